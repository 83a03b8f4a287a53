"""Half-made plays: which moves may follow."""

import pytest

from toccat import Position, judge
from toccat.rules.checks import waypoint_of
from toccat.values.play import moves_of, read_moves

HOME = "19x2,20x2,21x2,22x2,23x2,24x2"


def waypoint(position, throw, made):
    verdict = judge(position, throw)
    return waypoint_of(verdict.position, verdict.throw, read_moves(made))


ONWARD = {
    "each die, or both": ("W:1x15 B:1x15", "5-4", "pass", "1/5 1/6 1/10"),
    "the other die": ("W:1x15 B:1x15", "5-4", "1/6", "1/5 6/10"),
    "a whole play": ("W:1x15 B:1x15", "5-4", "1/10", "pass"),
    "no dead end": ("W:1x14,11 B:1x15", "5-3", "pass", "1/4 1/6 1/9"),
    "the corner's second stone": ("W:1x13,6,7 B:1x15", "6-5", "6/12", "7/12"),
    "by force, in either order": ("W:7,8,24x13 B:6,7,23x13", "6-5", "pass", "7/12 8/12"),
    "by force, the second stone": ("W:1x13,7,8 B:1x15", "6-5", "8/12", "7/12"),
    "by force, among other plays": ("W:1x13,7,8 B:1x15", "6-5", "1/7", "1/6"),
    "the edge": (f"W:{HOME},22,23,24 B:23x15", "3-2", "pass", "22/off 23/off"),
    "a pair entry after a legal pass": ("W:11x7,12x8 B:1x13,12x2", "5-4", "pass", "11/16 12/16"),
    "no way that leaves a die unplayed": ("W:22,24,offx13 B:23x15", "3-2", "pass", "22/24 22/off"),
}


@pytest.mark.parametrize("name", ONWARD)
def test_the_moves_that_may_follow(name):
    position, throw, made, onward = ONWARD[name]
    assert sorted(waypoint(position, throw, made).onward) == read_moves(onward)


@pytest.mark.parametrize(("made", "play"), [("pass", "None"), ("1/6", "None"), ("1/6 1/5", "1/6 1/5")])
def test_a_waypoint_knows_its_steps_and_whether_they_are_a_whole_play(made, play):
    found = waypoint("W:1x15 B:1x15", "5-4", made)
    assert (moves_of(found.steps), str(found.play)) == (read_moves(made), play)


def test_a_stone_that_must_take_both_dice_on_its_way_off_has_spent_both():
    assert [step.die for step in waypoint("W:22,24,offx13 B:23x15", "3-2", "22/off").steps] == [2, 3]


def test_a_legal_pass_is_a_whole_play():
    assert str(waypoint("W:11x7,12x8 B:1x13,12x2", "5-4", "pass").play) == "pass"


@pytest.mark.parametrize("move", ["1/6", "1/10"])
def test_a_move_leads_to_the_stones_of_its_waypoint(move):
    start, reached = (waypoint("W:1x15 B:7x15", "5-4", made) for made in ("pass", move))
    assert start.onward[read_moves(move)[0]] == reached.stones
    assert start.stones == Position().mine
