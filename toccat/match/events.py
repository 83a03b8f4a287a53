"""What an action brings about, as facts for the log."""

from typing import NamedTuple

from ..rules.judgement import Judgement
from ..values.play import Play
from ..values.position import Side
from ..values.throw import Throw


class Marking(NamedTuple):
    """Points that fell due, for a throw or for unplayed dice, and what the player marked for them."""

    side: Side
    due: int
    marked: int
    judgement: Judgement
    unplayed: int = 0


class Drew(NamedTuple):
    white: int
    black: int
    starter: Side | None
    """None after a tie."""


class Threw(NamedTuple):
    side: Side
    throw: Throw


class Played(NamedTuple):
    side: Side
    play: Play


class MarkedByHand(NamedTuple):
    side: Side
    points: int


class FellDue(NamedTuple):
    """Where marking is by hand, this waits until the marking can no longer be called."""

    marking: Marking


class Marched(NamedTuple):
    side: Side


class WonGame(NamedTuple):
    side: Side
    lines: int
    losers_marker: int


class WonMatch(NamedTuple):
    side: Side
    lines: int
    losers_lines: int


class Stayed(NamedTuple):
    side: Side
    remainder: int


class Went(NamedTuple):
    side: Side


class SentToSchool(NamedTuple):
    caller: Side
    excess: int
    """Below zero where too few points were marked."""


class CalledWrongly(NamedTuple):
    caller: Side
    points: int


class Corrected(NamedTuple):
    caller: Side
    change: int


class LetStand(NamedTuple):
    caller: Side


Event = (
    Drew
    | Threw
    | Played
    | MarkedByHand
    | FellDue
    | Marched
    | WonGame
    | WonMatch
    | Stayed
    | Went
    | SentToSchool
    | CalledWrongly
    | Corrected
    | LetStand
)
