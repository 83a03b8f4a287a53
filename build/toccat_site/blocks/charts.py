"""The two `table` blocks that a reader can play with: the sums of the dice, and the throws that hit."""

from dataclasses import dataclass
from typing import NamedTuple

from toccat.browser import request_for, tables
from toccat.explain.verdict import Json
from toccat.odds import hits
from toccat.odds.dice import MOST_DICE, Chance, mean_sum, sum_ways
from toccat.values.text import counted


class Chart(NamedTuple):
    """Each sum of so many dice."""

    dice: int
    name: str
    throws: int
    mean: float
    chances: dict[int, Chance]

    @property
    def rows(self) -> list[tuple[int, str, str, str]]:
        return [(total, f"{each.ways:,}", each.percent, each.odds) for total, each in self.chances.items()]


@dataclass(frozen=True)
class SumsBlock:
    charts: list[Chart]

    def requests(self) -> list[Json]:
        """With two dice: every run of neighbouring sums, and each pair that falls equally often."""
        totals = list(sum_ways(2))
        runs = [totals[first:last] for last in range(1, len(totals) + 1) for first in range(last)]
        pairs = [[low, high] for low, high in zip(totals, reversed(totals), strict=True) if low < high]
        return [request_for(tables.sums, dice=2, chosen=chosen) for chosen in runs + pairs]


@dataclass(frozen=True)
class ShotsBlock:
    def requests(self) -> list[Json]:
        return [request_for(tables.shots, hitters=[each], bands=[]) for each in hits.DISTANCES]


def sums() -> SumsBlock:
    return SumsBlock([_chart(dice) for dice in range(1, MOST_DICE + 1)])


def _chart(dice: int) -> Chart:
    ways = sum_ways(dice)
    throws = sum(ways.values())
    chances = {total: Chance(count, throws) for total, count in ways.items()}
    return Chart(dice, counted(dice, "die", "dice"), throws, mean_sum(dice), chances)
