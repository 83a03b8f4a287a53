"""Throws and their sums."""

from collections.abc import Iterable
from math import gcd
from typing import NamedTuple

from ..values.throw import FACES

MOST_DICE = 6


class Chance(NamedTuple):
    """So many ways out of so many."""

    ways: int
    of: int

    @property
    def percent(self) -> str:
        share = 100 * self.ways / self.of
        is_near_an_end = 0 < share < 0.1 or 99.9 < share < 100
        return f"{share:.3f}%" if is_near_an_end else f"{share:.1f}%"

    @property
    def odds(self) -> str:
        """For and against, in lowest terms."""
        common = gcd(self.ways, self.of)
        return f"{self.ways // common:,} to {(self.of - self.ways) // common:,}"

    def __str__(self) -> str:
        return f"{self.ways:,} of {self.of:,}"


def sum_ways(dice: int) -> dict[int, int]:
    """Each sum of so many dice, and the ways in which it falls."""
    ways = {0: 1}
    for _ in range(dice):
        sums = range(min(ways) + FACES[0], max(ways) + FACES[-1] + 1)
        ways = {total: sum(ways.get(total - face, 0) for face in FACES) for total in sums}
    return ways


def chance_of_sums(dice: int, sums: Iterable[int]) -> Chance:
    ways = sum_ways(dice)
    return Chance(sum(ways.get(total, 0) for total in set(sums)), sum(ways.values()))


def falls_with_sum(total: int) -> list[tuple[int, int]]:
    """The first die and the second, each time that two dice make this sum."""
    return [(first, total - first) for first in FACES if total - first in FACES]


def mean_sum(dice: int) -> float:
    return dice * sum(FACES) / len(FACES)
