"""What looks as if it should score or be playable, and why it is not."""

import pytest

from toccat import judge
from toccat.rules import causes, misses
from toccat.rules.causes import CornerCause
from toccat.rules.jans import SMALL_JAN
from toccat.rules.misses import BarredSum, CornerMiss, JanBreaks, JanLacksBand, SecondWay
from toccat.values.play import read_moves

ONCE = "doublet-hit=once"

MISSES = {
    "nothing": ("W:1x15 B:1x15", "6-5", "", []),
    "two bands bar a sum": ("W:1x13,12x2 B:1x10,6,9x2,10x2", "4-3", "", [BarredSum(12, 19, [15, 16])]),
    "one band bars a doublet": ("W:1x13,12x2 B:1x12,7,10x2", "3-3", "", [BarredSum(12, 18, [15])]),
    "an empty point is not missed": ("W:1x13,12x2 B:1x11,9x2,10x2", "4-3", "", []),
    "a band is not missed": ("W:1x13,12x2 B:1x9,6x2,9x2,10x2", "4-3", "", []),
    "a stone that is off is not missed": ("W:18,offx14 B:3x2,4x2,23x10,off", "4-3", "", []),
    "a second way": ("W:1x12,9,12x2 B:1x14,10", "3-3", ONCE, [SecondWay(9, 15)]),
    "a second way that scores": ("W:1x12,9,12x2 B:1x14,10", "3-3", "", []),
    "a doublet's only way": ("W:1x14,9 B:1x14,10", "3-3", ONCE, []),
    "a simple throw's second way": ("W:1x12,8,12x2 B:1x14,10", "4-3", ONCE, []),
    "their corner is held": ("W:1x11,8,10,12x2 B:1x13,12x2", "5-3", "", [CornerMiss.THEIRS_IS_HELD]),
    "no spare for the ace": ("W:1x12,8,12x2 B:1x15", "5-1", "", [CornerMiss.NO_SPARE]),
    "my corner is empty": ("W:1x12,6,7,8 B:1x15", "6-5", "", [CornerMiss.MINE_IS_EMPTY]),
    "my corner by force": ("W:1x13,7,8 B:1x15", "6-5", "", [CornerMiss.TAKEN_BY_FORCE]),
    "a corner that is hit": ("W:1x11,8,10,12x2 B:1x15", "5-3", "", []),
    "a Jan that breaks": ("W:1x2,2x2,3x2,4x2,5x2,6x2,24x3 B:2x15", "6-6", "", [JanBreaks(SMALL_JAN)]),
    "a Jan that lacks a band": ("W:1x6,2x2,3x2,4x2,5x2,6 B:1x15", "6-6", "", [JanLacksBand(SMALL_JAN, 6)]),
    "a Jan that lacks two": ("W:1x7,2x2,3x2,4x2,5,6 B:1x15", "6-6", "", []),
    "a Jan that is closed": ("W:1x6,2x2,3x2,4x2,5x2,6 B:1x15", "5-4", "", []),
}


@pytest.mark.parametrize("name", MISSES)
def test_the_points_that_a_throw_misses(name):
    position, throw, readings, expected = MISSES[name]
    verdict = judge(position, throw, readings)
    assert repr(list(misses.score_misses(verdict))) == repr(expected)
    assert misses.barred_sums(verdict) == [each for each in expected if isinstance(each, BarredSum)]


@pytest.mark.parametrize(
    ("position", "throw", "expected"),
    [
        ("W:1x15 B:1x15", "5-4", {}),
        ("W:1x15 B:1x15", "6-5", {(1, 12): CornerCause.ARRIVES_ALONE}),
        ("W:1x15 B:1x14,20", "4-2", {(1, 5): causes.Blocked(5, 1)}),
        ("W:1x15 B:1x14,22", "4-2", {(1, 3): causes.Blocked(3, 1)}),
        ("W:1x14,19 B:23x15", "6-2", {(19, 25): causes.NotAllHome(1)}),
        ("W:1x14,20 B:23x15", "6-2", {(20, 25): causes.NotAllHome(1)}),
        ("W:1x14,20 B:23x15", "3-2", {}),
    ],
)
def test_the_moves_that_begin_no_play(position, throw, expected):
    assert dict(misses.forbidden_moves(judge(position, throw))) == expected


@pytest.mark.parametrize(
    ("position", "throw", "play", "blamed"),
    [
        ("W:1x14,11 B:1x15", "5-3", "11/16 1/4", "11/16"),
        ("W:4,11,15,24x12 B:7x15", "5-3", "11/16 4/7", "11/16"),
        ("W:1x15 B:1x15", "5-3", "1/6(2)", "1/6(2)"),
        ("W:1x14,2 B:1x15", "5-3", "2/7 2/5", "2/7 2/5"),
        ("W:1x13,6,7 B:1x15", "6-5", "6/12 1/6", "6/12"),
        ("W:1x13,11,14 B:1x15", "3-3", "11/14 14/17", "14/17"),
    ],
)
def test_the_moves_to_blame_for_an_illegal_play(position, throw, play, blamed):
    assert misses.moves_to_blame(judge(position, throw), read_moves(play)) == read_moves(blamed)


@pytest.mark.parametrize(
    ("position", "is_over"),
    [("W:offx15 B:1x15", True), ("W:1x15 B:offx15", True), ("W:24,offx14 B:23x15", False)],
)
def test_the_march_is_over_when_either_side_is_all_off(position, is_over):
    assert misses.march_is_over(judge(position, "2-1")) is is_over
