"""What a player can do in a match. A record, the match page and the computer all make these."""

from typing import NamedTuple, assert_never

from ..values.position import Side
from ..values.stones import Move
from ..values.throw import Throw
from . import flow, school
from .state import Match

MOST_POINTS = 99
"""The most that can be marked or called."""


class Draw(NamedTuple):
    white: int
    black: int


class ThrowDice(NamedTuple):
    side: Side
    throw: Throw


class MakePlay(NamedTuple):
    side: Side
    moves: tuple[Move, ...]
    """Empty for a pass."""


class Mark(NamedTuple):
    side: Side
    points: int


class Choose(NamedTuple):
    side: Side
    stay: bool


class CallSchool(NamedTuple):
    side: Side
    points: int


class Correct(NamedTuple):
    side: Side


class Accept(NamedTuple):
    side: Side


Action = Draw | ThrowDice | MakePlay | Mark | Choose | CallSchool | Correct | Accept


def carry_out(match: Match, action: Action) -> Match:
    """The next match. A forbidden action raises OutOfTurn, NothingToCall or IllegalMoves."""
    match action:
        case Draw(white, black):
            return flow.draw(match, white, black)
        case ThrowDice(side, throw):
            return flow.throw(match, side, throw)
        case MakePlay(side, moves):
            return flow.play(match, side, list(moves))
        case Mark(side, points):
            return flow.mark(match, side, points)
        case Choose(side, stay):
            return flow.choose(match, side, stay)
        case CallSchool(side, points):
            return school.call(match, side, points)
        case Correct(side):
            return school.correct(match, side)
        case Accept(side):
            return school.accept(match, side)
        case _:
            assert_never(action)
