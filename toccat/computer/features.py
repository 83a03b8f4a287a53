"""What the computer sees of a position: a short list of small whole numbers."""

from functools import lru_cache

from ..rules.jans import BIG_JAN, JANS, SMALL_JAN, TABLE, bands, has_the_stones
from ..rules.points import corner_hit, hits, total
from ..values.position import GAME
from ..values.readings import DEFAULTS
from ..values.stones import CORNER, OFF, PILE, SIZE, THEIR_CORNER, Stones, facing
from ..values.throw import THROWS

_REACH = 12
_MOST_ON_A_POINT, _MOST_THREAT, _MOST_CORNER_THREAT, _MOST_PROGRESS = 6, 30, 10, 23
_CAPPED = bytes(min(count, _MOST_ON_A_POINT) for count in range(256))
_ANY = bytes(min(count, 1) for count in range(256))
_BAND = bytes(2 if count >= 2 else 0 for count in range(256))

HIGHEST = 2 * [
    *[_MOST_ON_A_POINT] * OFF,
    *[TABLE] * len(JANS),
    1,
    1,
    _MOST_PROGRESS,
    GAME - 1,
    _MOST_THREAT,
    _MOST_CORNER_THREAT,
]
"""The highest value of each feature."""


def features(waiting: Stones, throwing: Stones, waiting_marker: int, throwing_marker: int) -> bytes:
    """The position just after `waiting` has played."""
    return (
        _shape(waiting)
        + bytes((waiting_marker, *_threats(waiting, throwing)))
        + _shape(throwing)
        + bytes((throwing_marker, *_threats(throwing, waiting)))
    )


@lru_cache(maxsize=1024)
def _shape(stones: Stones) -> bytes:
    pips = sum([point * count for point, count in enumerate(stones)])
    return stones[PILE:].translate(_CAPPED) + bytes(
        (
            *[bands(stones, jan) for jan in JANS],
            has_the_stones(stones, SMALL_JAN),
            has_the_stones(stones, BIG_JAN),
            pips // 16,
        )
    )


def _threats(mine: Stones, theirs: Stones) -> tuple[int, int]:
    """What all 36 throws together would mark for me, by hits and on the corner, scaled down."""
    wall = facing(theirs)
    hitters = bytes(_REACH) + mine.translate(_ANY)
    barriers = bytes(_REACH) + wall.translate(_BAND)
    by_hits = 0
    blot = wall.find(1, PILE)
    while blot > 0:
        by_hits += _blot_threat(
            hitters[blot : blot + _REACH], barriers[blot + _REACH - TABLE : blot + _REACH]
        )
        blot = wall.find(1, blot + 1)
    on_corner = 0
    if mine[CORNER] and not wall[THEIR_CORNER]:
        on_corner = _corner_threat(mine[BIG_JAN:THEIR_CORNER])
    # Small threats matter most, so the scale is finer there.
    scaled = (by_hits + 1) // 2 if by_hits <= 24 else 12 + (by_hits - 24) // 6
    return min(scaled, _MOST_THREAT), min((on_corner + 5) // 6, _MOST_CORNER_THREAT)


@lru_cache(maxsize=1 << 17)
def _blot_threat(hitters: bytes, barriers: bytes) -> int:
    mine = (b"\0" + hitters).ljust(SIZE, b"\0")
    wall = (bytes(1 + _REACH - TABLE) + barriers + b"\1").ljust(SIZE, b"\0")
    return sum(ways * total(hits(mine, wall, throw, DEFAULTS)) for throw, ways in THROWS.items())


@lru_cache(maxsize=1 << 14)
def _corner_threat(second_table: bytes) -> int:
    mine, wall = (bytes(BIG_JAN) + second_table).ljust(SIZE, b"\0"), bytes(SIZE)
    scores = ((ways, corner_hit(mine, wall, throw, DEFAULTS)) for throw, ways in THROWS.items())
    return sum(ways * score.points for ways, score in scores if score)
