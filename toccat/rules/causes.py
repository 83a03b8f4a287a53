"""Why moves are not allowed, as facts. Points are in the mover's numbering."""

from enum import Enum, auto
from typing import NamedTuple

from ..values.play import Play
from ..values.stones import Move


class Backward(NamedTuple):
    start: int
    end: int


class TooFewStones(NamedTuple):
    point: int
    stones: int


class Blocked(NamedTuple):
    point: int
    opposing_stones: int


class NoRestingPoint(NamedTuple):
    start: int
    rests: tuple[int, ...]


class WrongDistance(NamedTuple):
    start: int
    end: int


class WrongDice(NamedTuple):
    """Several moves that do not fit the throw, or a stone that it cannot take off."""

    moves: tuple[Move, ...]


class CornerCause(Enum):
    ON_THEIR_CORNER = auto()
    ARRIVES_ALONE = auto()
    LEFT_ALONE = auto()
    FORCE_WHILE_HELD = auto()
    FORCE_WHILE_THEIRS_IS_HELD = auto()
    FORCE_NOT_NEEDED = auto()


class DoubletFourTimes(NamedTuple):
    die: int


class Guarded(NamedTuple):
    point: int
    jan: int


class NotAllHome(NamedTuple):
    straggler: int


class NotRearmost(NamedTuple):
    leaving: int
    rearmost: int


class NoLongerRearmost(NamedTuple):
    """The stone was the rearmost, but is not after its first die."""

    leaving: int


class Duty(Enum):
    EDGE = auto()
    CLOSE = auto()
    KEEP_CLOSED = auto()
    BOTH_DICE = auto()
    HIGHER_DIE = auto()
    A_DIE = auto()
    BEAR_OFF_ONLY_ONE = auto()
    BEAR_OFF_NONE = auto()


class Outranked(NamedTuple):
    """The play is sound in itself, but a duty calls for one like `better`, which leaves `jan` closed."""

    duty: Duty
    better: Play
    jan: int | None


Cause = (
    Backward
    | TooFewStones
    | Blocked
    | NoRestingPoint
    | WrongDistance
    | WrongDice
    | CornerCause
    | DoubletFourTimes
    | Guarded
    | NotAllHome
    | NotRearmost
    | NoLongerRearmost
    | Outranked
)
