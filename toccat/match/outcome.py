"""What one turn does to the score, for a position that is no part of a match."""

from sys import maxsize
from typing import NamedTuple

from ..values.play import Play, moves_of
from ..values.position import Position
from ..values.readings import Readings
from ..values.throw import Throw
from . import flow
from .events import Event, Marched, WonGame
from .state import Match, Phase, Terms, new_match


class Outcome(NamedTuple):
    events: list[Event]
    """The games that the turn wins, and the end of a march."""
    after: Position
    """With the new score, and with any winner staying."""


def outcome_of(position: Position, throw: Throw, readings: Readings, play: Play) -> Outcome:
    events: list[Event] = []

    def stayed(match: Match) -> Match:
        events.extend(event for event in match.events if isinstance(event, WonGame | Marched))
        return stayed(flow.choose(match, match.actor, stay=True)) if match.phase is Phase.CHOOSE else match

    endless = new_match(Terms(lines=maxsize, readings=readings, start=position))
    marked = stayed(flow.throw(endless, position.turn, throw))
    played = stayed(flow.play(marked, position.turn, moves_of(play.steps)))
    return Outcome(events, played.position)
