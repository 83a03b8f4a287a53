"""Jans, and the tables that are guarded for them."""

from typing import NamedTuple

from ..values.stones import CORNER, OFF, SIZE, THEIR_CORNER, Stones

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


def _flags(*points: int) -> bytes:
    return bytes(point in points for point in range(SIZE))


_THIRD, _FOURTH = range(THEIR_CORNER + 1, RETURN_JAN), range(RETURN_JAN, OFF)
_NO_LONE_ENTRY = {
    (big, small): _flags(CORNER, THEIR_CORNER, *(_THIRD if big else ()), *(_FOURTH if small else ()))
    for big in (False, True)
    for small in (False, True)
}


def no_lone_entry(theirs: Stones) -> bytes:
    """A flag for each of my points that one stone may not open: the corners, and what is `guarded`."""
    return _NO_LONE_ENTRY[has_the_stones(theirs, BIG_JAN), has_the_stones(theirs, SMALL_JAN)]


def guarded_points(mine: Stones, theirs: Stones) -> list[int]:
    """The guarded points where I have no stone yet."""
    flags = no_lone_entry(theirs)
    return [point for point in range(THEIR_CORNER + 1, OFF) if flags[point] and not mine[point]]
