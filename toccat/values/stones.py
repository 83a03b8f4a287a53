"""One player's stones, as 26 bytes: `stones[n]` is the count on that player's point n."""

from collections.abc import Iterable

Stones = bytes
Move = tuple[int, int]
"""The point that a stone leaves and the point that it reaches."""

PILE = 1
DEVILS_POINT = 8
CORNER = 12
THEIR_CORNER = 13
HOME = 19
OFF = 25
ALL_STONES = 15
SIZE = OFF + 1
POINTS = range(PILE, OFF)

ON_THE_PILE: Stones = bytes([0, ALL_STONES]).ljust(SIZE, b"\0")


def facing(stones: Stones) -> Stones:
    """The same stones in the other player's numbering."""
    return stones[::-1]


def occupied(stones: Stones) -> list[int]:
    return [point for point in POINTS if stones[point]]


def blots(stones: Stones) -> list[int]:
    return [point for point in POINTS if stones[point] == 1]


def rearmost(stones: Stones) -> int:
    """OFF, once all are off."""
    return min(occupied(stones), default=OFF)


def all_off(stones: Stones) -> bool:
    return stones[OFF] == ALL_STONES


def moved(stones: Stones, moves: Iterable[Move]) -> Stones:
    """The stones after these moves, in any order. Each move must have a stone to take."""
    counts = list(stones)
    for start, end in moves:
        counts[start] -= 1
        counts[end] += 1
    return bytes(counts)


def has_stones_for(stones: Stones, moves: list[Move]) -> bool:
    """Whether each of these moves has a stone of its own to take."""
    starts = [start for start, _ in moves]
    return all(stones[start] >= starts.count(start) for start in starts)


def point_name(point: int) -> str:
    return "off" if point == OFF else str(point)
