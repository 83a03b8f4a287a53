"""Each maxim's test, and each habit of the plan, on positions made for it."""

import pytest

from studies.trials.habits import HABITS, plays_by_habit
from studies.trials.maxims import MAXIMS
from studies.trials.turns import State, turn_of
from toccat import Position, Throw, judge
from toccat_site.figures import advice

ON_THE_PILE = "B:1x15"
CLOSED = "B:7x2,8x3,9x2,10x2,11x2,12x4"
LACKING_9 = "B:1,2,5,6,7x3,8x2,10x2,11x2,12x2"


def verdict_and_turn(position, throw):
    verdict = judge(Position.parse(position), Throw.parse(throw))
    return verdict, turn_of(State(verdict.position.mine, verdict.position.theirs), verdict.throw)


def test_the_site_has_words_for_each_maxim_and_habit():
    assert (list(advice.MAXIMS), list(advice.HABITS)) == (list(MAXIMS), list(HABITS))


DECIDED = {
    1: (f"W:1x14,3 {ON_THE_PILE}", "4-3", "1/5 3/6", "1/8"),
    2: (f"W:1x13,6,7 {ON_THE_PILE}", "6-5", "6/12 7/12", "1/7 1/6"),
    3: (f"W:1x14,9 {ON_THE_PILE}", "6-2", "1/9", "1/7 1/3"),
    4: (f"W:1x9,10x4,12x2 {LACKING_9}", "6-6", "10/16(2)", "1/7(2)"),
    5: ("W:5x3,7x3,8x3,9x2,17x2,18x2 B:1x2,9x2,10x2,11x2,12x4,14x2,19", "6-5", "7/18", "17/23 17/22"),
    6: ("W:1x13,9,10 B:1x13,12x2", "2-1", "9/11 10/11", "1/3 1/2"),
    7: ("W:11x4,12x11 B:7,9x2,10x2,11x2,12x3,19,21,22x2,24", "6-5", "11/17 12/17", "12/23"),
    8: ("W:5x2,20x13 B:14x2,17,19x12", "4-2", "20/24 20/22", "5/9 20/22"),
    9: (f"W:1x14,5 {ON_THE_PILE}", "5-2", "1/6 5/7", "1/3 5/10"),
    10: (f"W:1x14,5 {ON_THE_PILE}", "6-3", "1/7 5/8", "1/4 5/11"),
    11: ("W:1x15 B:1x11,2x2,3,4", "4-3", "1/8", "1/5 1/4"),
    12: (f"W:1x11,3,6,7,10 {ON_THE_PILE}", "5-1", "3/8 7/8", "1/6 6/7"),
    13: ("W:1x9,5x2,6,9x3 B:6,7x2,8x2,9x2,10x2,11x2,12x4", "2-1", "5/7 6/7", "5/7 5/6"),
    14: ("W:1,8x2,9x2,10x2,11x6,12x2 B:7x2,8x5,9x2,10x2,11x2,12x2", "6-4", "1/11", "1/7 8/12"),
    15: (f"W:5,7x2,8x2,9x3,10x2,11x3,12x2 {CLOSED}", "2-1", "5/7 11/12", "5/6 9/11"),
    16: (f"W:7x3,9x2,10x2,11x5,12x3 {CLOSED}", "6-1", "7/8", "11/12"),
    17: (f"W:1x11,7x2,8x2 {CLOSED}", "5-4", "7/12 8/12", "1/6 1/5"),
    18: ("W:12x2,19x13 B:1x2,20x13", "4-3", "12/16 12/15", "19/23 19/22"),
}

UNDECIDED = {
    1: (f"W:1x14,3 {ON_THE_PILE}", "5-3", "the throw is over seven"),
    2: (f"W:1x13,6,7 {ON_THE_PILE}", "6-1", "the throw is seven"),
    3: (f"W:1x15 {ON_THE_PILE}", "6-2", "no play makes a band"),
    4: ("W:1x9,10x4,12x2 B:1x11,7x2,8x2", "6-6", "Black is far from closing"),
    5: (f"W:1x13,6,7 {ON_THE_PILE}", "6-5", "no stone has crossed"),
    6: (f"W:1x15 {ON_THE_PILE}", "2-1", "every blot is out of reach"),
    7: (f"W:1x9,10x4,12x2 {LACKING_9}", "6-6", "White can still close"),
    8: ("W:4x2,5x2,20x11 B:14x2,17,19x12", "4-2", "White has a second band there"),
    9: (f"W:1x14,5 {ON_THE_PILE}", "2-2", "neither die is higher"),
    10: (f"W:1x13,6,7 {ON_THE_PILE}", "6-5", "the six takes the corner"),
    11: ("W:1x15 B:1x11,2x2,3,9", "4-3", "Black has left the first table"),
    12: (f"W:1x13,6,10 {ON_THE_PILE}", "6-1", "no play makes the band on 8"),
    13: ("W:1x13,9,10 B:1x13,12x2", "2-1", "no throw troubles Black"),
    14: (f"W:1x9,10x4,12x2 {LACKING_9}", "6-4", "Black has not closed"),
    15: (f"W:5,7x2,9x5,10x2,11x3,12x2 {CLOSED}", "2-1", "White has not closed"),
    16: (f"W:1x2,7x3,9x2,10x2,11x3,12x3 {CLOSED}", "6-1", "White can still close"),
    17: (f"W:1x11,7x2,8x2 {LACKING_9}", "5-4", "Black has not closed"),
    18: ("W:3x8,12x2,19x5 B:1x2,20x13", "4-3", "too few stones are home"),
}


@pytest.mark.parametrize("maxim", MAXIMS)
def test_a_maxim_tells_a_play_that_follows_it_from_one_that_ignores_it(maxim):
    position, throw, following, ignoring = DECIDED[maxim]
    verdict, turn = verdict_and_turn(position, throw)
    sides = MAXIMS[maxim].sides(turn)
    assert verdict.check(following) in sides.following
    assert verdict.check(ignoring) in sides.ignoring


@pytest.mark.parametrize("maxim", MAXIMS)
def test_a_maxim_decides_nothing_outside_its_case(maxim):
    position, throw, reason = UNDECIDED[maxim]
    _, turn = verdict_and_turn(position, throw)
    assert len(turn.plays) > 1
    assert MAXIMS[maxim].sides(turn) is None, reason


BY_HABIT = {
    "corner": (f"W:1x13,6,7 {ON_THE_PILE}", "6-5", "6/12 7/12", "1/7 1/6"),
    "no-blots": (f"W:1x13,6,7 {ON_THE_PILE}", "6-5", "1/7 1/6", "1/7 6/11"),
    "out-of-reach": ("W:1x15 B:1x13,8x2", "3-2", "1/4 1/3", "1/6"),
    "out-of-close-reach": ("W:1x15 B:1x13,11x2", "5-4", "1/6 1/5", "1/10"),
    "aim": ("W:1x15 B:1x14,10", "5-4", "1/10", "1/6 1/5"),
    "small-bands": (f"W:1x15 {ON_THE_PILE}", "4-4", "1/5(2)", "1/9"),
    "big-bands": (f"W:1x14,9 {ON_THE_PILE}", "6-2", "1/9", "1/7 1/3"),
    "spread": (f"W:1x14,9 {ON_THE_PILE}", "6-2", "1/7 1/3", "1/9"),
    "keep-stones": (f"W:1x2,8x2,9x2,10x2,11x2,12x5 {ON_THE_PILE}", "2-1", "1/3 1/2", "1/3 8/9"),
    "pile-first": (f"W:1x15 {ON_THE_PILE}", "5-4", "1/6 1/5", "1/10"),
    "own-side": (f"W:1x9,10x4,12x2 {LACKING_9}", "6-6", "1/7(2)", "10/16(2)"),
}


@pytest.mark.parametrize("habit", HABITS)
def test_a_habit_keeps_one_play_and_drops_another(habit):
    position, throw, kept, dropped = BY_HABIT[habit]
    verdict, turn = verdict_and_turn(position, throw)
    plays = plays_by_habit([habit], turn)
    assert verdict.check(kept) in plays
    assert verdict.check(dropped) not in plays


def test_an_earlier_habit_outranks_a_later_one():
    verdict, turn = verdict_and_turn(f"W:1x13,6,7 {ON_THE_PILE}", "6-5")
    assert plays_by_habit(["corner", "pile-first"], turn) == [verdict.check("6/12 7/12")]
    assert plays_by_habit(["pile-first", "corner"], turn) == [verdict.check("1/7 1/6")]
