"""The trials play and judge as the engine does, and their intervals are right."""

from random import Random

import pytest

from studies.trials.batch import winning_chances
from studies.trials.cases import turns_of_circuit
from studies.trials.rollout import difference, play_out
from studies.trials.turns import Table, chances_by_play, computers_play, roll, turn_of
from toccat import Position, Side, Throw, judge
from toccat.computer.network import winning_chance
from toccat.computer.player import chances
from toccat.match import flow
from toccat.match.state import Phase, Terms, new_match
from toccat.values.play import moves_of
from toccat_site.figures.estimate import Estimate, Finding, estimate, finding, is_close_call, signed


def table_of(text):
    position = Position.parse(text)
    return Table(position.mine, position.theirs, *position.points)


@pytest.mark.parametrize("circuit", range(8))
def test_many_plays_at_once_get_the_engines_own_chances(circuit):
    for turn in turns_of_circuit(0, circuit):
        mine, theirs, my_marker, their_marker, _ = turn.table
        verdict = judge(Position((mine, theirs), points=(my_marker, their_marker)), turn.throw)
        assert chances_by_play(turn) == pytest.approx(chances(verdict), abs=1e-12)


def test_so_do_scattered_stones_that_the_computer_would_never_leave():
    rng = Random(0)
    for _ in range(60):
        table = Table()
        for _ in range(rng.randrange(60)):
            turn = turn_of(table, roll(rng))
            table = turn.after(rng.choice(turn.plays))._replace(my_marker=0, their_marker=0)
        waiting = [play.stones for play in turn_of(table, roll(rng)).plays]
        mine, theirs = ([rng.randrange(12) for _ in waiting] for _ in range(2))
        one_by_one = list(map(winning_chance, waiting, [table.theirs] * len(waiting), mine, theirs))
        assert winning_chances(waiting, table.theirs, mine, theirs) == pytest.approx(one_by_one, abs=1e-12)


LAST_STONES = "W:23,24,offx13 B:22x2,offx13"


@pytest.mark.parametrize("start", ["W:1x15 B:1x15", "W:11x4,12x11 B:7x2,8x3,9x2,10x2,11x2,12x4", LAST_STONES])
@pytest.mark.parametrize("seed", range(10))
def test_a_trials_game_runs_as_a_match_does(start, seed):
    rng, table, match = Random(seed), table_of(start), new_match(Terms(start=Position.parse(start)))
    while table.winner is None:
        side = match.turn
        assert table == (match.stones[side], match.stones[side.other], *markers(match, side), side)
        turn = turn_of(table, roll(rng))
        play = computers_play(turn, 1, rng)
        table = turn.after(play)
        match = flow.play(flow.throw(match, side, turn.throw), side, moves_of(play.steps))
    assert (match.phase, match.actor) == (Phase.OVER, Side(table.winner))


def markers(match, side):
    return match.markers[side], match.markers[side.other]


def test_with_its_luck_taken_off_a_game_of_one_throw_gives_the_exact_chance():
    """White wins with a six, which hits. With any other throw White cannot move, and so loses."""
    table = table_of("W:12x15 B:7,8x2,9x2,10x2,11x2,12x6")._replace(my_marker=11, their_marker=11)
    games = [play_out(table, 0, Random(seed)) for seed in range(20)]
    assert {won for won, _ in games} == {True, False}
    assert [won - luck for won, luck in games] == pytest.approx([11 / 36] * len(games))


def test_both_games_of_a_pair_have_the_same_dice():
    turn = turn_of(Table(), Throw(4, 3))
    first, second = turn.plays
    assert difference(turn, first, first, "a seed") == 0
    assert difference(turn, first, second, "a seed") == -difference(turn, second, first, "a seed") != 0


def test_the_interval_of_a_known_sample():
    assert estimate([100] * 50 + [0] * 50) == pytest.approx((50, 40.151, 59.849, 100), abs=0.001)


@pytest.mark.parametrize(
    ("effect", "expected", "close"),
    [
        (Estimate(4, 3, 5, 100), Finding.HOLDS, False),
        (Estimate(1.2, 0.2, 2.2, 100), Finding.HOLDS, True),
        (Estimate(0.9, -0.1, 1.9, 100), Finding.NO_DIFFERENCE, False),
        (Estimate(-1.2, -2.2, -0.2, 100), Finding.BACKFIRES, True),
        (Estimate(4, 3, 5, 99), Finding.UNTESTED, False),
    ],
)
def test_the_finding_follows_from_the_interval(effect, expected, close):
    assert (finding(effect), is_close_call(effect, 18)) == (expected, close)


def test_rounding_never_hides_a_sign():
    assert [signed(each) for each in (2.44, -2.46, 0.04, -0.04)] == ["+2.4", "−2.5", "+0.04", "−0.04"]
