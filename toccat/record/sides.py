"""Who is meant: players' names for the sides, and a table with a column for each."""

import csv
import re
from typing import NamedTuple

from ..values.errors import NotationError
from ..values.position import Side
from ..values.text import quoted
from .tokens import Kind, Token, tokens_of, without_comments

_MAY_BE_TWO_NAMES = re.compile(r"[,;:/&]| (?:vs?\.?|versus|against|and|-|black|white) ", re.IGNORECASE)


class Players:
    """Finds a player's name among a line's tokens, whole or as its first or last word."""

    def __init__(self, names: tuple[str, str]) -> None:
        whole = [(side, without_comments(tokens_of(names[side]))) for side in Side]
        short = [(side, words[:1]) for side, words in whole]
        short += [(side, words[-1:]) for side, words in whole if not _MAY_BE_TWO_NAMES.search(names[side])]
        self._sides = _sides_by_name(short) | _sides_by_name(whole)
        self._longest_first = sorted(self._sides, key=len, reverse=True)

    def named_in(self, tokens: list[Token]) -> list[Token]:
        """The same tokens, with one of the kind SIDE for each name. Its `side` is None if both have it."""
        if not self._sides:
            return tokens
        texts, named, place = tuple(token.text for token in tokens), [], 0
        while place < len(tokens):
            name = next(
                (each for each in self._longest_first if texts[place : place + len(each)] == each), ()
            )
            if name and tokens[place].kind is not Kind.COMMENT:
                side, *others = self._sides[name]
                named.append(Token(Kind.SIDE, " ".join(name), None if others else side))
                place += len(name)
            else:
                named.append(tokens[place])
                place += 1
        return named


def _sides_by_name(names: list[tuple[Side, list[Token]]]) -> dict[tuple[str, ...], set[Side]]:
    sides: dict[tuple[str, ...], set[Side]] = {}
    for side, words in names:
        # A player who is called "Black" or "pass" must not change what those words mean.
        if any(word.kind is Kind.UNKNOWN for word in words):
            sides.setdefault(tuple(word.text for word in words), set()).add(side)
    return sides


def side_of(token: Token) -> Side:
    if token.side is None:
        raise NotationError(f"Both players are called {quoted(token.text)}. Write White or Black instead.")
    return token.side


class Columns(NamedTuple):
    """The columns of a table that are headed by a side."""

    delimiter: str
    sides: dict[int, Side]

    def tokens_in(self, row: str) -> list[Token]:
        """A row's tokens, with its column's side in front of each cell that is filled."""
        tokens: list[Token] = []
        for column, cell in enumerate(_cells(row, self.delimiter)):
            words = list(tokens_of(cell))
            is_filled = any(word.kind not in (Kind.BLANK, Kind.COMMENT) for word in words)
            if column in self.sides and is_filled:
                tokens.append(Token(Kind.SIDE, str(self.sides[column]).lower(), self.sides[column]))
            tokens += words
        return tokens


def columns_under(heading: str, players: Players) -> Columns | None:
    for delimiter in "\t;|,":
        sides: dict[int, Side] = {}
        for column, cell in enumerate(_cells(heading, delimiter)):
            words = players.named_in(list(tokens_of(cell)))
            if words and words[0].side is not None and words[0].side not in sides.values():
                sides[column] = words[0].side
        if len(sides) == len(Side):
            return Columns(delimiter, sides)
    return None


def _cells(row: str, delimiter: str) -> list[str]:
    """A delimiter inside a comment parts no cells."""
    escaped = re.sub(r"\{[^{}]*\}", lambda comment: comment[0].replace(delimiter, f"\\{delimiter}"), row)
    return next(csv.reader([escaped], delimiter=delimiter, escapechar="\\"), [])
