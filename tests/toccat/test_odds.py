from itertools import combinations

import pytest

from toccat import Position, Readings, Throw
from toccat.browser import odds
from toccat.odds import dice, hits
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


def test_beyond_one_die_the_bands_are_not_blamed_for_add_ten():
    answer = odds.shots([8], [2, 4, 6])
    assert answer["add_ten"] == "“Add ten” fails: it gives 18, but no single die reaches so far."
    assert answer["working"] == "Only the sum hits, in 2 throws. Bands bar 3 throws."


@pytest.mark.parametrize("distance", hits.DISTANCES)
def test_add_ten_gets_the_true_verdict_and_reason_whatever_the_bands(distance):
    others = [each for each in hits.DISTANCES if each != distance]
    for bands in [(), *combinations(others, 1), *combinations(others, 2), others]:
        sentence = odds.shots([distance], list(bands))["add_ten"]
        is_right = hits.chance(hits.throws_that_hit([distance], bands)).ways == distance + 10
        assert ("holds" in sentence) == is_right
        assert ("no single die" in sentence) == (distance > 6)
        assert ("bands" in sentence) == (distance <= 6 and not is_right)


def test_what_is_certain_or_impossible_has_no_odds():
    assert (
        odds.sums(2, list(range(2, 13)))["text"] == "One of these sums falls every time: in 36 of 36 throws."
    )
    assert odds.shots([12], [6])["text"] == "No throw hits the blot."
    assert odds.shots([1, 2, 3, 4, 5, 6], [])["text"] == "Every throw hits the blot."


def test_the_working_of_sums_names_the_throws_or_adds_them_up():
    assert odds.sums(2, [2])["working"] == "The only one is 1-1."
    assert odds.sums(2, [4])["working"] == "They are 1-3, 2-2 and 3-1."
    assert odds.sums(2, [6, 7, 8])["working"] == "Add up their throws: 5 + 6 + 5 = 16."
    assert odds.sums(3, [10])["working"] is None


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
