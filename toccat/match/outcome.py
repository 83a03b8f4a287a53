"""What one turn does to the score, for a position that is no part of a match."""

from sys import maxsize
from typing import NamedTuple

from ..values.play import Play, moves_of
from ..values.position import Position
from ..values.readings import Readings
from ..values.throw import Throw
from . import flow
from .events import Marched, WonGame
from .state import Match, Phase, Terms, new_match


class Win(NamedTuple):
    game: WonGame
    winners_marker: int


class Outcome(NamedTuple):
    wins: list[Win]
    marched: Marched | None
    after: Position
    """With the new score, and with any winner staying."""


def outcome_of(position: Position, throw: Throw, readings: Readings, play: Play) -> Outcome:
    endless = new_match(Terms(lines=maxsize, readings=readings, start=position))
    marked, by_the_throw = _with_winners_staying(flow.throw(endless, position.turn, throw))
    played = flow.play(marked, position.turn, moves_of(play.steps))
    marched = next((event for event in played.events if isinstance(event, Marched)), None)
    after, by_unplayed_dice = _with_winners_staying(played)
    return Outcome(by_the_throw + by_unplayed_dice, marched, after.position)


def _with_winners_staying(match: Match) -> tuple[Match, list[Win]]:
    wins = []
    while match.phase is Phase.CHOOSE:
        (game,) = (event for event in match.events if isinstance(event, WonGame))
        wins.append(Win(game, match.markers[game.side]))
        match = flow.choose(match, game.side, stay=True)
    return match, wins
