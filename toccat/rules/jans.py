"""Jans, and the tables that are guarded for them."""

from typing import NamedTuple

from ..values.stones import CORNER, OFF, Stones

SMALL_JAN, BIG_JAN, RETURN_JAN = 1, 7, 19
"""Each Jan goes by its first point."""

JANS = SMALL_JAN, BIG_JAN, RETURN_JAN
TABLE = 6


def table(first: int) -> range:
    return range(first, first + TABLE)


def is_closed(stones: Stones, jan: int) -> bool:
    """`jan`: each of its six points holds a band."""
    return min(stones[jan : jan + TABLE]) >= 2


def closed_jan(stones: Stones) -> int | None:
    return next((jan for jan in JANS if is_closed(stones, jan)), None)


def bands(stones: Stones, jan: int) -> int:
    counts = stones[jan : jan + TABLE]
    return TABLE - counts.count(0) - counts.count(1)


def has_the_stones(stones: Stones, jan: int) -> bool:
    """`guarded`: enough stones stand on or behind each point of the table to close it one day."""
    spare = sum(stones[:jan])
    for count in stones[jan : jan + TABLE]:
        spare += count - 2
        if spare < 0:
            return False
    return True


class StoneCount(NamedTuple):
    """The stones that a Jan needs on or behind one of its points, and those that are there."""

    point: int
    needed: int
    held: int


def stones_needed(stones: Stones, jan: int) -> list[StoneCount]:
    """The count behind `has_the_stones`, written out for a reader."""
    return [
        StoneCount(point, 2 * place, sum(stones[: point + 1])) for place, point in enumerate(table(jan), 1)
    ]


def guarded_points(mine: Stones, theirs: Stones) -> list[int]:
    """`guarded`: my empty points in the tables where the opponent can still close a Jan."""
    return [
        OFF - point
        for jan in (BIG_JAN, SMALL_JAN)
        if has_the_stones(theirs, jan)
        for point in reversed(table(jan))
        if point != CORNER and not mine[OFF - point]
    ]
