"""The end of a game, announced."""

from typing import NamedTuple

from ..match.events import WonGame
from ..match.state import ONE_GAME, Match, Phase
from ..values.position import Side
from ..values.text import counted


class Result(NamedTuple):
    heading: str
    text: str


def result_of(match: Match, reader: Side | None) -> Result | None:
    """None unless a game has just been won."""
    if match.phase not in (Phase.CHOOSE, Phase.OVER):
        return None
    winner, loser = match.actor, match.actor.other
    wins = "You win" if winner is reader else f"{match.terms.names[winner] or winner} wins"
    if match.phase is Phase.CHOOSE:
        (game,) = (event for event in match.events if isinstance(event, WonGame))
        text = (
            f"The score is {match.markers[winner]} to {game.losers_marker}, which earns "
            f"{counted(game.lines, 'line')}. The match goes on to {match.terms.lines} lines."
        )
        return Result(f"{wins} this game", text)
    score = f"{match.markers[winner]} to {match.markers[loser]}"
    if match.terms.lines == ONE_GAME:
        return Result(f"{wins} the game", f"The score is {score}.")
    lines = f"{counted(match.lines[winner], 'line')} to {match.lines[loser]}"
    return Result(f"{wins} the match", f"The last game ends {score}, and the match {lines}.")
