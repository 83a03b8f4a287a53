"""The arithmetic of the dice."""

from itertools import combinations, islice

import pytest

from tests.support.samples import played
from tests.support.sentences import gist
from toccat import Position, Readings, Throw, judge
from toccat.browser import odds
from toccat.odds import dice, hits
from toccat.odds.prospects import prospects
from toccat.odds.throw_map import mean, throw_map
from toccat.values.throw import ALL_WAYS, THROWS


def test_throws_and_sums():
    assert (ALL_WAYS, len(THROWS)) == (36, 21)
    assert dice.sum_ways(2) == dict(zip(range(2, 13), [1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1], strict=True))
    assert (dice.mean_sum(2), dice.sum_ways(3)[10], dice.sum_ways(6)[21]) == (7, 27, 4332)


def test_a_chance_as_count_percentage_and_odds():
    chance = dice.chance_of_sums(2, [6, 7, 8])
    assert (str(chance), chance.percent, chance.odds) == ("16 of 36", "44.4%", "4 to 5")
    assert dice.chance_of_sums(6, [6]).percent == "0.002%"
    assert dice.chance_of_sums(6, range(7, 37)).percent == "99.998%"


def test_throws_that_hit_by_distance():
    def ways(count):
        return [hits.chance(count([distance])).ways for distance in hits.DISTANCES]

    assert ways(hits.throws_that_hit) == [11, 12, 13, 14, 15, 16, 6, 5, 4, 3, 2, 1]
    assert ways(hits.backgammon_throws_that_hit) == [11, 12, 14, 15, 15, 17, 6, 6, 5, 3, 2, 3]


def test_bands_bar_a_sum_only_on_both_resting_points():
    assert Throw(4, 3) in hits.throws_that_hit([7], bands=[3])
    assert set(map(str, hits.throws_that_hit([7], bands=[3, 4]))) == {"6-1", "5-2"}


def test_add_ten_is_eleven_direct_hits_and_one_sum_fewer_than_the_distance():
    for distance in range(1, 7):
        found = hits.throws_by_shot([distance])
        assert [hits.chance(found[shot]).ways for shot in (hits.Shot.DIE, hits.Shot.SUM)] == [
            11,
            distance - 1,
        ]


def test_each_throw_has_one_shot_and_a_die_comes_before_a_sum():
    throws = odds.shots([4, 8], [2, 6])["throws"]
    assert set(throws) == set(map(str, THROWS))
    expected = {"4-4": "die", "3-1": "sum", "6-2": "barred", "2-2": "barred", "6-5": "miss"}
    assert {throw: throws[throw] for throw in expected} == expected
    assert odds.shots([8], [])["throws"]["2-2"] == "backgammon"


@pytest.mark.parametrize(
    "distance",
    [each if each in (6, 7) else pytest.param(each, marks=pytest.mark.sweep) for each in hits.DISTANCES],
)
def test_add_ten_gets_the_true_verdict_and_reason_whatever_the_bands(distance):
    others = [each for each in hits.DISTANCES if each != distance]
    for bands in [(), *combinations(others, 1), *combinations(others, 2), others]:
        sentence = odds.shots([distance], list(bands))["add_ten"]
        is_right = hits.chance(hits.throws_that_hit([distance], bands)).ways == distance + 10
        assert ("holds" in sentence) == is_right
        assert ("no single die" in sentence) == (distance > 6)
        assert ("bands" in sentence) == (distance <= 6 and not is_right)


def test_the_page_is_given_each_sentence_in_its_place():
    sums, shots = odds.sums(2, [4]), odds.shots([8], [2, 4, 6])
    assert [gist(sums[key]) for key in ("text", "working")] == ["4 3 36 8.3% 1 11", "1-3 2-2 3-1"]
    assert [gist(shots[key]) for key in ("text", "working", "add_ten")] == ["2 36 5.6% 1 17", "2 3", "18"]


def test_the_outcomes_of_a_trial_share_out_every_throw():
    for answer in odds.sum_outcomes(), *map(odds.hit_outcomes, hits.DISTANCES):
        assert sorted(throw for each in answer["outcomes"] for throw in each["throws"]) == sorted(
            map(str, THROWS)
        )
        assert sum(each["share"] for each in answer["outcomes"]) == pytest.approx(1)
    assert [each["percent"] for each in odds.hit_outcomes(4)["outcomes"]] == ["30.6%", "8.3%", "61.1%"]


def test_the_throw_map():
    cells = throw_map(Position.parse("W:1x13,12x2 B:1x14,7"), Readings())
    assert [cells["hit"][Throw.parse(throw)] for throw in ("6-1", "3-3", "4-2", "4-3")] == [1, 2, 1, 0]
    assert mean(cells["all"]) == (16 + 2) / 36
    stuck = throw_map(Position.parse("W:18x15 B:1x15"), Readings(unplayed_die="2"))
    assert (stuck["unplayed"][Throw(2, 1)], stuck["unplayed"][Throw(2, 2)]) == (4, 0)


def test_the_prospects_are_those_of_judging_all_36_throws():
    for position, _ in islice(played(1), 0, 120, 5):
        verdicts = [judge(position, Throw(a, b)) for a in range(1, 7) for b in range(1, 7)]
        rules = [{award.rule for award in each.awards} for each in verdicts]
        counted = prospects(position.mine, position.theirs, 0, Readings())
        assert counted.points == sum(each.points for each in verdicts)
        assert counted.hit == sum(bool(each & {"hit", "corner-hit"}) for each in rules)
        assert counted.score_jan == sum("jan" in each for each in rules)
        takers = sum(any(play.stones[12] for play in each.plays) for each in verdicts)
        assert counted.take_corner == (0 if position.mine[12] else takers)
