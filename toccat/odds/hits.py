"""The chance that a blot is hit."""

from collections.abc import Collection, Iterable

from ..rules.points import corner_hit, hits
from ..values.readings import DEFAULTS
from ..values.stones import SIZE, Stones, facing
from ..values.throw import ALL_WAYS, THROWS, Throw
from .dice import Chance

DISTANCES = range(1, 13)
ADD_TEN = 10
"""The source text's rule of thumb: the throws that hit are the distance plus this."""

_BLOT = 24


def chance(throws: Iterable[Throw]) -> Chance:
    return Chance(sum(THROWS[throw] for throw in throws), ALL_WAYS)


def throws_that_hit(hitters: Collection[int], bands: Collection[int] = ()) -> list[Throw]:
    """Hitters, and the blot's own bands, are given by their distance from the blot."""
    mine = bytes(_BLOT - point in hitters for point in range(SIZE))
    wall = bytearray(SIZE)
    for distance in bands:
        wall[_BLOT - distance] = 2
    wall[_BLOT] = 1
    return [throw for throw in THROWS if hits(mine, bytes(wall), throw, DEFAULTS)]


def backgammon_throws_that_hit(hitters: Collection[int], bands: Collection[int] = ()) -> list[Throw]:
    """As above, where a doublet moves up to four times."""

    def runs_home(distance: int, die: int) -> bool:
        rests = range(die, distance, die)
        return distance % die == 0 and distance <= 4 * die and not any(rest in bands for rest in rests)

    ours = throws_that_hit(hitters, bands)
    return [
        throw
        for throw in THROWS
        if throw in ours or (throw.is_doublet and any(runs_home(each, throw.high) for each in hitters))
    ]


def hitting_throws(mine: Stones, theirs: Stones) -> Chance:
    """My throws that hit a blot or the corner."""
    wall = facing(theirs)
    return chance(
        throw
        for throw in THROWS
        if hits(mine, wall, throw, DEFAULTS) or corner_hit(mine, wall, throw, DEFAULTS)
    )
