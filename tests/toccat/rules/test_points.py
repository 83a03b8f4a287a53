"""Each way to mark, and each reading, by example."""

import pytest

from toccat import judge
from toccat.rules.judgement import judgement_of
from toccat.rules.points import lines_won

BIG_JAN = "W:1x3,7x2,8x2,9x2,10x2,11x2,12x2 B:1x13,12x2"
LAST_TWO = "W:23,24,offx13 B:19x15"

AWARDS = {
    "hit: two stones are one way": ("W:1x13,12x2 B:1x14,7", "6-3", "hit 1"),
    "hit: each die and the sum": ("W:1x11,8,11,12x2 B:1x12,10,12x2", "4-3", "hit 1, hit 1, hit 1"),
    "hit: from the pile": ("W:1x15 B:1x14,20", "4-2", "hit 1"),
    "hit: barred": ("W:1x13,12x2 B:1x10,6,9x2,10x2", "4-3", ""),
    "hit: a blot bars nothing": ("W:1x13,12x2 B:1x11,6,9x2,10", "4-3", "hit 1, hit 1"),
    "hit: nor does a blot on the higher die": ("W:1x13,12x2 B:1x11,6,9,10x2", "4-3", "hit 1, hit 1"),
    "hit: a doublet has two ways": ("W:1x12,9,12x2 B:1x14,10", "3-3", "hit 2, hit 2"),
    "hit: a doublet has one resting point": ("W:1x13,12x2 B:1x12,7,10x2", "3-3", ""),
    "hit: one stone off is no blot": ("W:19x2,20x13 B:23x14,off", "6-5", ""),
    "corner-hit": ("W:1x11,8,10,12x2 B:1x15", "5-3", "corner-hit 2"),
    "corner-hit: a doublet": ("W:1x11,9x2,12x2 B:1x15", "4-4", "corner-hit 4"),
    "corner-hit: one stone is not two": ("W:1x12,9,12x2 B:1x15", "4-4", ""),
    "corner-hit: an ace with no spare": ("W:1x12,8,12x2 B:1x15", "5-1", ""),
    "corner-hit: an ace with a spare": ("W:1x11,8,12x3 B:1x15", "5-1", "corner-hit 2"),
    "corner-hit: aces with one spare": ("W:1x12,12x3 B:1x15", "1-1", ""),
    "corner-hit: aces with two spares": ("W:1x11,12x4 B:1x15", "1-1", "corner-hit 4"),
    "corner-hit: not by force": ("W:1x13,7,8 B:1x15", "6-5", ""),
    "jan: closing": ("W:1x6,2x2,3x2,4x2,5x2,6 B:1x15", "5-4", "jan 2"),
    "jan: holding, with a doublet": (BIG_JAN, "2-2", "jan 2"),
    "jan: nothing can move": ("W:7x2,8x2,9x2,10x2,11x2,12x5 B:7x2,8x2,9x2,10x2,11x2,12x5", "6-6", "jan 2"),
    "jan: the third table is none": ("W:1x3,12x2,14x2,15x2,16x2,17x2,18x2 B:1x15", "2-1", ""),
    "march": (LAST_TWO, "6-5", "march 2"),
    "march: a doublet wins": (f"{LAST_TWO} points:3-5", "4-4", "march 9"),
    "march: a doublet is never less": (f"{LAST_TWO} points:11-5", "4-4", "march 2"),
    "march: not once it is over": ("W:offx15 B:19x15", "6-5", ""),
    "march: not while a die plays inside": (LAST_TWO, "6-1", ""),
}


@pytest.mark.parametrize("name", AWARDS)
def test_the_awards(name):
    position, throw, expected = AWARDS[name]
    verdict = judge(position, throw)
    assert ", ".join(f"{award.rule} {award.points}" for award in verdict.awards) == expected
    assert verdict.points == sum(award.points for award in verdict.awards)


@pytest.mark.parametrize(
    ("position", "throw", "stones", "target"),
    [
        ("W:1x13,12x2 B:1x14,7", "6-3", (12,), 18),
        ("W:1x11,8,10,12x2 B:1x15", "5-3", (8, 10), 13),
        (BIG_JAN, "2-1", (7, 8, 9, 10, 11, 12), 7),
        (LAST_TWO, "6-5", (23, 24), 25),
    ],
)
def test_an_award_points_at_the_stones_that_earn_it_and_at_what_they_reach(position, throw, stones, target):
    (award,) = judge(position, throw).awards
    assert (award.stones, award.target) == (stones, target)


def test_a_judgement_is_a_verdict_without_its_sentences():
    verdict = judge(BIG_JAN, "2-2", "jan-doublet=4")
    found = judgement_of(verdict.position, verdict.throw, verdict.readings)
    assert (found.position, found.throw, found.readings) == (
        verdict.position,
        verdict.throw,
        verdict.readings,
    )


def test_lines_go_by_the_losers_marker():
    assert [lines_won(marker) for marker in range(12)] == [4, 3, 3, 2, 2, 2, 2, 1, 1, 1, 1, 1]


def costs(*arguments):
    verdict = judge(*arguments)
    return sorted(map(verdict.opponent_points, verdict.plays))


def test_the_opponent_marks_for_unplayed_dice():
    assert costs("W:19x2,20x13 B:1x15", "6-5") == [1]
    assert costs("W:11x7,12x8 B:1x13,12x2", "5-4") == [0, 2]
    assert costs("W:24,offx14 B:19x15", "6-5") == costs("W:offx15 B:19x15", "6-5") == [0]
    assert costs("W:11x7,12x8 B:1x13,12x2", "5-4", "unplayed-die=2") == [0, 4]


@pytest.mark.parametrize(
    ("reading", "position", "throw", "default", "other"),
    [
        ("doublet-hit=once", "W:1x12,9,12x2 B:1x11,7,10,12x2", "3-3", 6, 4),
        ("doublet-hit=once", "W:1x11,8,11,12x2 B:1x12,10,12x2", "4-3", 3, 3),
        ("corner-doublet=2", "W:1x11,9x2,12x2 B:1x15", "4-4", 4, 2),
        ("jan-doublet=4", BIG_JAN, "2-2", 2, 4),
        ("jan-doublet=4", BIG_JAN, "2-1", 2, 2),
        ("march-doublet=2", LAST_TWO, "4-4", 12, 2),
    ],
)
def test_a_reading(reading, position, throw, default, other):
    assert (judge(position, throw).points, judge(position, throw, reading).points) == (default, other)
