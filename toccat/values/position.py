"""A position: the stones, who throws next, and the two markers."""

import re
from dataclasses import dataclass
from enum import IntEnum
from typing import TypeVar

from .errors import ImpossiblePositionError, NotationError
from .rule_ids import RuleId
from .stones import (
    ALL_STONES,
    CORNER,
    OFF,
    ON_THE_PILE,
    POINTS,
    SIZE,
    THEIR_CORNER,
    Stones,
    all_off,
    facing,
    point_name,
)
from .text import counted, quoted, tidy

GAME = 12
"""The points that win a game."""

T = TypeVar("T")

_EXAMPLE = "W:1x13,6,7 B:1x15"
_LABEL = re.compile(r"(white|black|turn|points|w|b) ?:")
_STACK = re.compile(r"(off|[0-9]{1,3})(?:x([0-9]{1,3}))?")


class Side(IntEnum):
    """A player. It prints as "White" or "Black", and indexes any (White, Black) pair."""

    WHITE = 0
    BLACK = 1

    def __str__(self) -> str:
        """The word for a sentence. Nothing may be stored or found by it."""
        return ("White", "Black")[self]

    @property
    def written(self) -> str:
        """The spelling in records and in JSON, which never changes."""
        return ("White", "Black")[self]

    @property
    def letter(self) -> str:
        return "WB"[self]

    @property
    def other(self) -> "Side":
        return Side.BLACK if self is Side.WHITE else Side.WHITE


SIDE_WORDS = {"w": Side.WHITE, "white": Side.WHITE, "b": Side.BLACK, "black": Side.BLACK}


def with_side(pair: tuple[T, T], side: Side, value: T) -> tuple[T, T]:
    """A (White, Black) pair with one side's value replaced."""
    return (value, pair[1]) if side is Side.WHITE else (pair[0], value)


@dataclass(frozen=True, slots=True, repr=False)
class Position:
    """`Position()` is the opening. Each side's stones are in its own numbering, White first."""

    stones: tuple[Stones, Stones] = (ON_THE_PILE, ON_THE_PILE)
    turn: Side = Side.WHITE
    points: tuple[int, int] = (0, 0)

    def __post_init__(self) -> None:
        for side in Side:
            _check_side(side, self.stones[side], self.points[side])
        white, black = self.stones
        for point in POINTS:
            if white[point] and black[OFF - point]:
                raise ImpossiblePositionError(
                    f"Both colours share a point: White's {point} is Black's {OFF - point}.", RuleId.BLOCKED
                )
        if all_off(white) and all_off(black):
            raise ImpossiblePositionError(
                "Both sides are all off, but the march ends when the first one is.", RuleId.AFTER_MARCH
            )

    @classmethod
    def parse(cls, text: str) -> "Position":
        """Read `W:1x13,6,7 B:1x15 turn:B points:3-5`."""
        return cls(*read_parts(text))

    @property
    def mine(self) -> Stones:
        """The stones of the side to throw."""
        return self.stones[self.turn]

    @property
    def theirs(self) -> Stones:
        """The other side's stones, in that side's own numbering."""
        return self.stones[self.turn.other]

    @property
    def wall(self) -> Stones:
        """The other side's stones as the side to throw meets them, in its own numbering."""
        return facing(self.theirs)

    def __str__(self) -> str:
        return write_parts(self.stones, self.turn, self.points)

    def __repr__(self) -> str:
        return f"Position.parse({str(self)!r})"


def _check_side(side: Side, stones: Stones, marker: int) -> None:
    if len(stones) != SIZE or stones[0]:
        raise ImpossiblePositionError(f"{side}'s stones need one count for each point from 1 to {OFF}.")
    if sum(stones) != ALL_STONES:
        raise ImpossiblePositionError(
            f"{side} has {counted(sum(stones), 'stone')}, but each side has {ALL_STONES}.", RuleId.SETUP
        )
    if stones[CORNER] == 1:
        raise ImpossiblePositionError(
            f"{side} has one stone on the corner ({CORNER}), which holds two or more, or none.",
            RuleId.CORNER_PAIR,
        )
    if stones[THEIR_CORNER]:
        raise ImpossiblePositionError(
            f"{side} has a stone on {THEIR_CORNER}, the opponent's corner.", RuleId.THEIR_CORNER
        )
    if not 0 <= marker < GAME:
        raise ImpossiblePositionError(
            f"{side}'s marker is on {marker}, but a marker stands on 0 to {GAME - 1}.", RuleId.GAME
        )


def write_parts(stones: tuple[Stones, Stones], turn: Side, points: tuple[int, int]) -> str:
    """The text form, also of a position that is still being set up."""
    words = [f"{side.letter}:{_write_stones(stones[side])}" for side in Side]
    if turn is Side.BLACK:
        words.append("turn:B")
    if any(points):
        words.append(f"points:{points[0]}-{points[1]}")
    return " ".join(words)


def _write_stones(stones: Stones) -> str:
    stacks = [(point_name(point), count) for point, count in enumerate(stones) if count]
    return ",".join(f"{point}x{count}" if count > 1 else point for point, count in stacks)


def read_parts(text: str) -> tuple[tuple[Stones, Stones], Side, tuple[int, int]]:
    """Read the text form without asking whether the position is possible."""
    before, *rest = _LABEL.split(tidy(text, "position"))
    if before or not rest:
        raise NotationError(f"Cannot read {quoted(text.strip())} as a position. Write it like {_EXAMPLE}.")
    fields: dict[Side | str, str] = {}
    for label, value in zip(rest[::2], rest[1::2], strict=True):
        key = SIDE_WORDS.get(label, label)
        if key in fields:
            raise NotationError(f"The position gives {key} twice.")
        fields[key] = value.strip(" ,;")
    turn = SIDE_WORDS.get(fields.get("turn", "w"))
    if turn is None:
        raise NotationError(f"The turn is W or B, not {quoted(fields['turn'])}.")
    points = re.fullmatch(r"(-?[0-9]{1,3}) ?- ?(-?[0-9]{1,3})", fields.get("points", "0-0"))
    if not points:
        raise NotationError(f"Write the points like points:3-5, White first, not {quoted(fields['points'])}.")
    stones = _read_stones(Side.WHITE, fields), _read_stones(Side.BLACK, fields)
    return stones, turn, (int(points[1]), int(points[2]))


def _read_stones(side: Side, fields: dict[Side | str, str]) -> Stones:
    if side not in fields:
        raise NotationError(f"The position lacks {side}'s stones ({side.letter}:). Write it like {_EXAMPLE}.")
    counts = [0] * SIZE
    for word in re.sub(r" ?x ?", "x", fields[side]).replace(",", " ").split():
        if word.startswith("bar"):
            raise NotationError("There is no bar in Toccategli: a stone is never sent back.", RuleId.BLOCKED)
        stack = _STACK.fullmatch(word)
        if not stack:
            raise NotationError(f"Cannot read {quoted(word)} among {side}'s stones. Write 6, 6x2 or offx3.")
        point = OFF if stack[1] == "off" else int(stack[1])
        if not 1 <= point <= OFF:
            raise NotationError(f"{side} has a stone on {point}, but the points run from 1 to 24, then off.")
        counts[point] += int(stack[2] or 1)
    if max(counts) > ALL_STONES:
        raise ImpossiblePositionError(
            f"{side} has {sum(counts)} stones, but each side has {ALL_STONES}.", RuleId.SETUP
        )
    return bytes(counts)
