"""What holds for every position, on seeded samples."""

from itertools import islice
from random import Random

import pytest

from tests.samples import built, played, random_match
from toccat import IllegalPlayError, Position, Throw, judge, replay
from toccat.match.state import Terms
from toccat.rules.catalog import RULES
from toccat.rules.inside import inside_plays
from toccat.rules.steps import ending_fault, is_pair_entry, sequences
from toccat.rules.tables import guarded_points, no_lone_entry
from toccat.values.play import write_moves
from toccat.values.stones import OFF, facing, moved, occupied

TURNS = [*islice(played(1), 600), *islice(built(2), 1200)]
VERDICTS = [judge(*turn) for turn in TURNS]


def test_the_samples_reach_every_kind_of_award():
    assert {award.rule for each in VERDICTS for award in each.awards} == {"hit", "corner-hit", "jan", "march"}


def test_stones_are_conserved_and_positions_stay_valid():
    for verdict in VERDICTS:
        assert len({play.stones for play in verdict.plays}) == len(verdict.plays) > 0
        for play in verdict.plays:
            after = verdict.after(play)  # A Position checks itself.
            assert (sum(after.theirs), after.mine) == (15, verdict.position.theirs)
            assert moved(verdict.position.mine, [step[:2] for step in play.steps]) == play.stones


def test_the_colours_are_symmetric():
    for (position, throw), verdict in zip(TURNS, VERDICTS, strict=True):
        other = judge(Position(position.stones[::-1], position.turn.other, position.points[::-1]), throw)
        assert (other.points, other.plays) == (verdict.points, verdict.plays)


def test_text_round_trips():
    for verdict in VERDICTS:
        assert Position.parse(str(verdict.position)) == verdict.position
        assert Throw.parse(str(verdict.throw)) == verdict.throw
        assert tuple(verdict.check(str(play)) for play in verdict.plays) == verdict.plays


def test_the_fast_search_finds_what_trying_every_order_does():
    for position, throw in TURNS:
        mine, wall = position.mine, facing(position.theirs)
        guarded = guarded_points(mine, position.theirs)
        slow = {
            (play.stones, is_pair_entry(play.stones, guarded))
            for play in sequences(mine, wall, throw)
            if len(play.steps) == 2 and play.stones[OFF] == mine[OFF]
            if not ending_fault(play.stones, guarded)
        }
        plays, entries = inside_plays(mine, wall, no_lone_entry(position.theirs), throw)
        assert {(play.stones, play in entries) for play in plays + entries} == slow


def test_half_made_plays_reach_every_legal_play_and_no_dead_end():
    def reached(verdict, made):
        text = " ".join(write_moves([move]) for move in made)
        onward = verdict.next_moves(text)
        try:
            yield verdict.check(text or "pass")
        except IllegalPlayError:
            assert onward
        for move in onward:
            yield from reached(verdict, [*made, move])

    for verdict in VERDICTS[::3]:
        assert set(reached(verdict, [])) == set(verdict.plays)


def test_every_refusal_and_near_miss_cites_a_known_rule():
    cited = set()
    for verdict in VERDICTS[::3]:
        cited |= {miss.rule for miss in verdict.near_misses}
        for start in occupied(verdict.position.mine):
            try:
                verdict.check(write_moves([(start, min(start + verdict.throw.low, OFF))]))
            except IllegalPlayError as error:
                cited.add(error.rule)
    assert {"bear-off", "blocked", "guarded", "must-close", "play-both"} <= cited <= RULES.keys()


@pytest.mark.parametrize("lines", [1, 6, 8])
@pytest.mark.parametrize("by_hand", [False, True])
def test_random_matches_end_and_their_records_round_trip(lines, by_hand):
    for seed in range(8):
        record = random_match(Random(seed), Terms(lines=lines, by_hand=by_hand))
        assert record.lines[record.winner] >= lines > record.lines[record.winner.other]
        assert replay(str(record)) == record
