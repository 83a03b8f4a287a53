"""What the computer sees of a position: a short list of small whole numbers."""

from functools import lru_cache

from ..rules.jans import BIG_JAN, JANS, SMALL_JAN, TABLE, bands, has_the_stones
from ..rules.points import corner_hit, hits, total
from ..values.position import GAME
from ..values.readings import DEFAULTS
from ..values.stones import CORNER, OFF, PILE, SIZE, THEIR_CORNER, Stones, blots, facing
from ..values.throw import THROWS

_REACH = 12
"""The farthest that a throw can hit."""

_MOST_ON_A_POINT = 6
_MOST_PROGRESS = 23
_MOST_THREAT = 30
_MOST_CORNER_THREAT = 10

# Translation tables that keep only what matters to a hit, so that like cases share an answer.
_ANY = bytes(min(count, 1) for count in range(256))
_BAND = bytes(2 if count >= 2 else 0 for count in range(256))

HIGHEST = 2 * [
    *[_MOST_ON_A_POINT] * OFF,
    *[TABLE] * len(JANS),
    1,  # The stones for a small Jan,
    1,  # and for a big one.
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


# A review rates thousands of plays, which mostly share their stones and their blots' surroundings.
@lru_cache(maxsize=1024)
def _shape(stones: Stones) -> bytes:
    on_each_point = [min(count, _MOST_ON_A_POINT) for count in stones[PILE:]]
    in_each_jan = [bands(stones, jan) for jan in JANS]
    can_close = [has_the_stones(stones, jan) for jan in (SMALL_JAN, BIG_JAN)]
    progress = sum(point * count for point, count in enumerate(stones)) // 16
    return bytes([*on_each_point, *in_each_jan, *can_close, progress])


def _threats(mine: Stones, theirs: Stones) -> tuple[int, int]:
    """What all 36 throws together would mark for me, by hits and on the corner, scaled down."""
    wall = facing(theirs)
    by_hits = sum(
        _blot_threat(_behind(blot, mine, _REACH).translate(_ANY), _behind(blot, wall, TABLE).translate(_BAND))
        for blot in blots(wall)
    )
    on_corner = 0
    if mine[CORNER] and not wall[THEIR_CORNER]:
        on_corner = _corner_threat(mine[BIG_JAN:THEIR_CORNER])
    # Small threats matter most: the first 24 points count in steps of 2, and the rest in steps of 6.
    scaled = (by_hits + 1) // 2 if by_hits <= 24 else 12 + (by_hits - 24) // 6
    return min(scaled, _MOST_THREAT), min((on_corner + 5) // 6, _MOST_CORNER_THREAT)


def _behind(blot: int, stones: Stones, points: int) -> bytes:
    """The counts on so many points behind a blot, with 0 for those before the pile."""
    return (bytes(points) + stones[:blot])[-points:]


@lru_cache(maxsize=2**17)
def _blot_threat(hitters: bytes, barriers: bytes) -> int:
    """On a board with nothing but one blot and what stands behind it."""
    mine = (b"\0" + hitters).ljust(SIZE, b"\0")
    blot = len(hitters) + 1
    wall = (barriers.rjust(blot, b"\0") + b"\1").ljust(SIZE, b"\0")
    return sum(ways * total(hits(mine, wall, throw, DEFAULTS)) for throw, ways in THROWS.items())


@lru_cache(maxsize=2**14)
def _corner_threat(second_table: bytes) -> int:
    mine = (bytes(BIG_JAN) + second_table).ljust(SIZE, b"\0")
    wall = bytes(SIZE)
    scores = ((ways, corner_hit(mine, wall, throw, DEFAULTS)) for throw, ways in THROWS.items())
    return sum(ways * score.points for ways, score in scores if score)
