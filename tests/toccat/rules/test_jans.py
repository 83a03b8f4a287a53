"""Jans, and the count that guards a table."""

import pytest

from toccat import Position
from toccat.rules.jans import (
    BIG_JAN,
    RETURN_JAN,
    SMALL_JAN,
    bands,
    closed_jan,
    guarded_points,
    has_the_stones,
    stones_needed,
)


def stones(text):
    return Position.parse(f"W:{text} B:offx15").mine


@pytest.mark.parametrize(
    ("text", "jan"),
    [
        ("1x5,2x2,3x2,4x2,5x2,6x2", SMALL_JAN),
        ("1x3,7x2,8x2,9x2,10x2,11x2,12x2", BIG_JAN),
        ("19x2,20x2,21x2,22x2,23x2,24x2,offx3", RETURN_JAN),
        ("1x6,2x2,3x2,4x2,5x2,6", None),
    ],
)
def test_a_jan_is_closed_by_six_bands(text, jan):
    assert closed_jan(stones(text)) == jan


def test_neither_a_blot_nor_a_band_outside_the_table_counts():
    assert bands(stones("6x2,7x3,8,9,12x2,14x6"), BIG_JAN) == 2


@pytest.mark.parametrize(
    ("text", "enough"),
    [
        ("7x2,8x2,9x2,10x2,11x2,12x2,14x3", True),
        ("1x12,14x3", True),
        ("1x11,14x4", False),
        ("7,8x14", False),
        ("7x2,8x2,9x2,10x2,11,12x6", False),
    ],
)
def test_the_stones_for_a_jan_are_two_for_each_point_on_it_or_behind_it(text, enough):
    assert has_the_stones(stones(text), BIG_JAN) is enough
    assert all(each.held >= each.needed for each in stones_needed(stones(text), BIG_JAN)) is enough


def test_the_count_is_written_out_point_by_point():
    counts = stones_needed(stones("1x3,7,9x4,12x2,14x5"), BIG_JAN)
    assert counts == [(7, 2, 4), (8, 4, 4), (9, 6, 8), (10, 8, 8), (11, 10, 8), (12, 12, 10)]


@pytest.mark.parametrize(
    ("mine", "theirs", "guarded"),
    [
        ("1x15", "1x15", range(14, 25)),
        ("1x15", "7x15", range(14, 19)),
        ("1x15", "8x15", []),
        ("1x14,15", "7x15", [14, 16, 17, 18]),
    ],
)
def test_the_guarded_points_are_those_of_a_jan_that_can_still_be_closed(mine, theirs, guarded):
    assert guarded_points(stones(mine), stones(theirs)) == list(guarded)
