"""The `table` blocks that a reader can play with: sums, the throws that hit, and throwing to test both."""

from itertools import combinations, permutations, product
from typing import NamedTuple

from toccat.browser import odds, request_for
from toccat.explain.verdict import Json
from toccat.odds import hits
from toccat.odds.dice import MOST_DICE, Chance, falls_with_sum, mean_sum, sum_ways
from toccat.values.text import counted
from toccat.values.throw import FACES, Throw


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


class SumsBlock(NamedTuple):
    charts: list[Chart]

    @property
    def cells(self) -> dict[tuple[int, int], int]:
        """The sum of each first die and second die."""
        return {fall: total for total in sum_ways(2) for fall in falls_with_sum(total)}

    @property
    def given(self) -> odds.SumsJson:
        return odds.sums(2, [])

    def requests(self) -> list[Json]:
        """Every choice of sums with two dice, and up to one sum with any other number."""
        requests = []
        for chart in self.charts:
            most = len(chart.chances) if chart.dice == 2 else 1
            for size in range(most + 1):
                choices = combinations(chart.chances, size)
                requests += [request_for(odds.sums, dice=chart.dice, chosen=list(each)) for each in choices]
        return requests


class ShotsBlock(NamedTuple):
    id: str
    hitter: int
    """Its distance from the blot at first."""
    lone: bool
    """Whether the reader only moves that hitter, and places nothing else."""
    distances: range = hits.DISTANCES

    @property
    def cells(self) -> dict[tuple[int, int], hits.Shot]:
        """What each first die and second die do at first."""
        shots = self.given["throws"]
        return {fall: shots[str(Throw(*fall))] for fall in product(FACES, FACES)}

    @property
    def given(self) -> odds.ShotsJson:
        return odds.shots([self.hitter], [])

    def requests(self) -> list[Json]:
        """One hitter anywhere. Where the reader places stones, also every other placing of up to two."""
        requests = [request_for(odds.shots, hitters=[each], bands=[]) for each in self.distances]
        if self.lone:
            return requests
        placings: list[tuple[list[int], list[int]]] = [([], [])]
        placings += [([], [band]) for band in self.distances]
        placings += [([hitter], [band]) for hitter, band in permutations(self.distances, 2)]
        placings += [(list(pair), []) for pair in combinations(self.distances, 2)]
        return requests + [request_for(odds.shots, hitters, bands) for hitters, bands in placings]


class TrialsBlock(NamedTuple):
    id: str
    distance: int | None
    """A hitter's distance from the blot at first, or None to count sums."""

    @property
    def rows(self) -> int:
        found = odds.sum_outcomes() if self.distance is None else odds.hit_outcomes(self.distance)
        return len(found["outcomes"])

    def requests(self) -> list[Json]:
        if self.distance is None:
            return [request_for(odds.sum_outcomes)]
        return [request_for(odds.hit_outcomes, distance=each) for each in hits.DISTANCES]


def sums() -> SumsBlock:
    return SumsBlock([_chart(dice) for dice in range(1, MOST_DICE + 1)])


def _chart(dice: int) -> Chart:
    ways = sum_ways(dice)
    throws = sum(ways.values())
    chances = {total: Chance(count, throws) for total, count in ways.items()}
    return Chart(dice, counted(dice, "die", "dice"), throws, mean_sum(dice), chances)
