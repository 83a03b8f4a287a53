"""The chance that a blot is hit."""

from collections.abc import Collection, Iterable
from enum import StrEnum

from ..rules.points import Score, hits
from ..values.readings import DEFAULTS
from ..values.stones import SIZE
from ..values.throw import ALL_WAYS, THROWS, Throw
from .dice import Chance

DISTANCES = range(1, 13)
ADD_TEN = 10
"""The source text's rule of thumb: the throws that hit are the distance plus this."""

_BLOT = 24
"""Where the blot is put, so that every distance has room behind it."""


class Shot(StrEnum):
    """What a throw does to a blot. A throw that could have several of these has the first."""

    DIE = "die"
    SUM = "sum"
    BARRED = "barred"
    BACKGAMMON = "backgammon"
    MISS = "miss"


def chance(throws: Iterable[Throw]) -> Chance:
    return Chance(sum(THROWS[throw] for throw in throws), ALL_WAYS)


def _scores(hitters: Collection[int], bands: Collection[int]) -> dict[Throw, list[Score]]:
    mine = bytes(_BLOT - point in hitters for point in range(SIZE))
    wall = bytearray(SIZE)
    for distance in bands:
        wall[_BLOT - distance] = 2
    wall[_BLOT] = 1
    return {throw: hits(mine, bytes(wall), throw, DEFAULTS) for throw in THROWS}


def throws_that_hit(hitters: Collection[int], bands: Collection[int] = ()) -> list[Throw]:
    """Hitters, and the blot's own bands, are given by their distance from the blot."""
    return [throw for throw, scores in _scores(hitters, bands).items() if scores]


def backgammon_throws_that_hit(hitters: Collection[int], bands: Collection[int] = ()) -> list[Throw]:
    """Like `throws_that_hit`, but a doublet moves up to four times."""

    def reaches(distance: int, die: int) -> bool:
        rests = range(die, distance, die)
        return distance % die == 0 and distance <= 4 * die and not any(rest in bands for rest in rests)

    ours = throws_that_hit(hitters, bands)
    return [
        throw
        for throw in THROWS
        if throw in ours or (throw.is_doublet and any(reaches(each, throw.high) for each in hitters))
    ]


def throws_by_shot(hitters: Collection[int], bands: Collection[int] = ()) -> dict[Shot, list[Throw]]:
    """Every throw, under what it does to the blot."""
    without_bands = throws_that_hit(hitters)
    backgammons = backgammon_throws_that_hit(hitters, bands)

    def shot_of(throw: Throw, scores: list[Score]) -> Shot:
        distances = {score.target - score.stones[0] for score in scores}
        if throw.high in distances or throw.low in distances:
            return Shot.DIE
        if distances:
            return Shot.SUM
        if throw in without_bands:
            return Shot.BARRED
        return Shot.BACKGAMMON if throw in backgammons else Shot.MISS

    found: dict[Shot, list[Throw]] = {shot: [] for shot in Shot}
    for throw, scores in _scores(hitters, bands).items():
        found[shot_of(throw, scores)].append(throw)
    return found
