"""A match between two actions, as an immutable value."""

from enum import StrEnum
from typing import NamedTuple

from ..explain.verdict import Verdict
from ..values.play import Play
from ..values.position import GAME, Position, Side
from ..values.readings import DEFAULTS, Readings
from ..values.stones import Stones

MATCH_LINES = {"1 game": 1, "6 lines": 6, "8 lines": 8}
"""`match`: the lines that each length of match needs. Any one game brings at least one."""


class Terms(NamedTuple):
    """What the players agree on before the draw."""

    lines: int = 1
    readings: Readings = DEFAULTS
    by_hand: bool = False
    start: Position | None = None
    names: tuple[str, str] = ("", "")
    computer: tuple[Side, int] | None = None
    """The computer's side and level."""


class Phase(StrEnum):
    """What the match waits for."""

    DRAW = "draw"
    THROW = "throw"
    MARK = "mark"
    CALL = "call"
    CHOOSE = "choose"
    PLAY = "play"
    OVER = "over"


class Marking(NamedTuple):
    """Points that fell due, for a throw or for unplayed dice, and what the player marked for them."""

    side: Side
    due: int
    marked: int
    verdict: Verdict
    unplayed: int = 0


class Event(NamedTuple):
    """A fact for the log."""

    kind: str
    side: Side
    numbers: tuple[int, ...] = ()
    marking: Marking | None = None
    play: Play | None = None


class Match(NamedTuple):
    terms: Terms
    stones: tuple[Stones, Stones]
    turn: Side
    markers: tuple[int, int]
    phase: Phase
    actor: Side
    """Who must act next, or the winner once the match is over."""
    lines: tuple[int, int] = (0, 0)
    resume: Phase = Phase.THROW
    """Where the turn goes on after marking, calling and choosing."""
    verdict: Verdict | None = None
    """The throw that lies on the board."""
    marking: Marking | None = None
    """The latest points to fall due."""
    open_markings: tuple[Marking | None, Marking | None] = (None, None)
    """Each side's marking by hand that the other may still call."""
    events: tuple[Event, ...] = ()
    """What the last action brought about."""

    @property
    def position(self) -> Position:
        """The board, with a marker that has just passed 12 shown as its remainder."""
        return Position(self.stones, self.turn, (self.markers[0] % GAME, self.markers[1] % GAME))


def new_match(terms: Terms) -> Match:
    start = terms.start or Position()
    phase = Phase.THROW if terms.start else Phase.DRAW
    return Match(terms, start.stones, start.turn, start.points, phase, start.turn)
