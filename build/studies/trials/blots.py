"""The blots that a play leaves."""

from toccat.values.stones import OFF, POINTS, Stones, occupied

ONE_DIE, BOTH_DICE = 6, 12
"""The farthest that a stone can hit."""


def blots(stones: Stones) -> list[int]:
    return [point for point in POINTS if stones[point] == 1]


def blots_in_reach(stones: Stones, hitters: Stones, reach: int = BOTH_DICE) -> int:
    """The blots that stand at most `reach` steps ahead of one of the other side's stones."""
    starts = occupied(hitters)
    return sum(any(0 < OFF - blot - start <= reach for start in starts) for blot in blots(stones))
