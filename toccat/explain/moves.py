"""Moves and places in words, for readers who have not learnt the notation."""

from collections import Counter
from collections.abc import Sequence

from ..rules.jans import BIG_JAN, RETURN_JAN, SMALL_JAN
from ..values.play import Play, moves_of
from ..values.position import Side
from ..values.stones import OFF, Move, point_name
from ..values.text import listed

JAN_NAMES = {SMALL_JAN: "small Jan", BIG_JAN: "big Jan", RETURN_JAN: "return Jan"}


def way(move: Move) -> str:
    start, end = move
    return f"from {start} off the board" if end == OFF else f"from {start} to {end}"


def in_words(moves: Sequence[Move]) -> str:
    """What follows the verb "to move", like "one stone from 1 to 7 and one from 1 to 6"."""
    parts: list[str] = []
    for move, count in Counter(moves).items():
        if count == 1:
            parts.append(f"one {way(move)}" if parts else f"one stone {way(move)}")
        else:
            parts.append(f"two stones {way(move)}" if count == 2 else f"{count} stones {way(move)}")
    return listed(parts)


def with_arrows(play: Play) -> str:
    """Short enough for a button, and plain without the notation."""
    moves = [f"{start}→{point_name(end)}" for start, end in moves_of(play.steps)]
    if len(moves) == 2 and moves[0] == moves[1]:
        return f"{moves[0]} twice"
    return " and ".join(moves) or "pass"


def two_stones(first: int, second: int) -> str:
    return f"two stones from {first}" if first == second else f"the stones on {first} and {second}"


def play_sentence(side: Side, moves: Sequence[Move]) -> str:
    return f"{side} moves {in_words(moves)}." if moves else f"{side} passes."
