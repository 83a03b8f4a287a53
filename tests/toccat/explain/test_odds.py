"""What is said about the arithmetic of the dice."""

import pytest

from tests.support.sentences import gist
from toccat import Side, Throw
from toccat.explain import odds
from toccat.odds.dice import Chance
from toccat.odds.hits import throws_by_shot
from toccat.values.rule_ids import RuleId
from toccat.values.throw import THROWS


@pytest.mark.parametrize(
    ("dice", "sums", "sentence", "working"),
    [
        (2, [], "", None),
        (2, [2], "2 1 36 2.8% 1 35", "1-1"),
        (2, [4], "4 3 36 8.3% 1 11", "1-3 2-2 3-1"),
        (2, [7, 6], "6 7 11 36 30.6% 11 25", "5 6 11"),
        (2, list(range(2, 13)), "36 36", "1 2 3 4 5 6 5 4 3 2 1 36"),
        (1, [3], "3 1 6 16.7% 1 5", None),
        (3, [10], "10 27 216 12.5% 1 7", None),
    ],
)
def test_how_often_sums_fall_and_for_two_dice_the_working(dice, sums, sentence, working):
    worked = odds.sums_working(dice, sums)
    assert (gist(odds.sums_sentence(dice, sums)), worked and gist(worked)) == (sentence, working)


def test_several_sums_are_alternatives():
    assert "6 or 7" in odds.sums_sentence(2, [6, 7])


def test_what_is_certain_or_impossible_has_no_odds():
    never, sometimes, always = (odds.shots_sentence(Chance(ways, 36)) for ways in (0, 16, 36))
    assert (gist(never), gist(sometimes), gist(always)) == ("", "16 36 44.4% 4 5", "")
    assert never.startswith("No ") and always.startswith("Every ")


@pytest.mark.parametrize(
    ("hitters", "bands", "working", "add_ten", "why"),
    [
        ([], [], "", "", "hitter"),
        ([1], [], "11", "1 10 11", "holds"),
        ([6], [], "11 5", "6 10 16", "holds"),
        ([6], [3], "11 4 1", "16", "bands"),
        ([8], [2, 4, 6], "2 3", "18", "no single die"),
        ([1, 2], [], "20", "", "one hitter"),
    ],
)
def test_the_working_of_a_shot_and_whether_add_ten_gets_it_right(hitters, bands, working, add_ten, why):
    found = throws_by_shot(hitters, bands)
    verdict = odds.add_ten_sentence(hitters, found)
    assert (gist(odds.shots_working(found)), gist(verdict), why in verdict) == (working, add_ten, True)


def test_backgammons_count():
    assert gist(odds.backgammon_sentence(Chance(17, 36))) == "17"


def test_each_sum_is_an_outcome_with_its_throws():
    outcomes = odds.outcomes_by_sum()
    assert [each.name for each in outcomes] == [gist(each.sentence) for each in outcomes]
    assert (len(outcomes), outcomes[2].name, set(outcomes[2].throws)) == (11, "4", {Throw(3, 1), Throw(2, 2)})


def test_a_shot_comes_to_a_hit_by_one_die_a_hit_by_the_sum_or_a_miss():
    outcomes = odds.outcomes_by_shot(throws_by_shot([4]))
    assert [sum(map(THROWS.get, each.throws)) for each in outcomes] == [11, 3, 22]
    for each, word in zip(outcomes, ["die", "sum", "miss"], strict=True):
        assert word in each.name and word in each.sentence


@pytest.mark.parametrize(("shown", "scorer"), [("all", "White"), (RuleId.UNPLAYED, "Black")])
def test_a_throw_map_names_who_scores(shown, scorer):
    points = dict.fromkeys(THROWS, 0) | {Throw(6, 5): 7, Throw(1, 1): 4}
    assert gist(odds.map_sentence(shown, points, Side.WHITE)) == f"3 36 {scorer} 8.3% 0.50"
