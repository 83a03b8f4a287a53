"""A spreadsheet's rows, read by their headings."""

import csv
import re
from typing import NamedTuple

from ...values.position import Side
from .sense import holds_a_turn
from .sides import Players
from .tokens import SPEAKERS, Kind, Token, plain

_NUMBER = "#", "no", "no.", "number", "turn"
_SIDE = "side", "player", "colour", "color", "who"
_THROW = "throw", "dice", "roll"
_NOTE = "note", "notes", "comment", "comments", "remark", "remarks"


class ColumnForEachSide(NamedTuple):
    delimiter: str
    sides: dict[int, Side]

    def tokens_in(self, row: str, players: Players) -> list[Token]:
        """With its column's side in front of each cell that is filled and names none."""
        tokens: list[Token] = []
        for column, cell in enumerate(_cells(row, self.delimiter)):
            words = players.tokens_of(cell)
            is_filled = any(word.kind not in (Kind.BLANK, Kind.COMMENT) for word in words)
            if column in self.sides and is_filled and words[0].kind not in SPEAKERS:
                tokens.append(Token(Kind.SIDE, self.sides[column].written.lower(), self.sides[column]))
            tokens += words
        return tokens


class RowForEachTurn(NamedTuple):
    delimiter: str
    headings: dict[int, str]

    def tokens_in(self, row: str, players: Players) -> list[Token]:
        """In the order of a turn, whatever the order of the columns."""
        cells = [
            (self.headings.get(column, ""), cell) for column, cell in enumerate(_cells(row, self.delimiter))
        ]
        tokens: list[Token] = []
        for heading, cell in sorted(cells, key=lambda each: _place_in_a_turn(each[0])):
            words = players.tokens_of(cell)
            if heading in _NOTE and words and not holds_a_turn(words):
                words = [Token(Kind.COMMENT, " ".join(cell.split()))]
            tokens += words
        return tokens


Spreadsheet = ColumnForEachSide | RowForEachTurn


def spreadsheet_under(heading: str, players: Players) -> Spreadsheet | None:
    for delimiter in "\t;|,":
        cells = _cells(heading, delimiter)
        sides: dict[int, Side] = {}
        for column, cell in enumerate(cells):
            words = players.tokens_of(cell)
            if words and words[0].side is not None and words[0].side not in sides.values():
                sides[column] = words[0].side
        if len(sides) == len(Side):
            return ColumnForEachSide(delimiter, sides)
        headings = [plain(cell) for cell in cells]
        if all(sum(each in names for each in headings) == 1 for names in (_SIDE, _THROW)):
            return RowForEachTurn(delimiter, dict(enumerate(headings)))
    return None


def _place_in_a_turn(heading: str) -> int:
    first = _NUMBER, _SIDE, _THROW
    return next((place for place, names in enumerate(first) if heading in names), len(first))


def _cells(row: str, delimiter: str) -> list[str]:
    """A delimiter inside a comment parts no cells."""
    escaped = re.sub(r"\{[^{}]*\}", lambda comment: comment[0].replace(delimiter, f"\\{delimiter}"), row)
    return next(csv.reader([escaped], delimiter=delimiter, escapechar="\\"), [])
