"""A match as text that people can read and type."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from ..values.errors import NotationError, RecordError, ToccatError
from ..values.position import SIDE_WORDS, Position, Side
from ..values.text import check_length, decoded, tidy
from .actions import Action, act
from .header import read_header, with_header, write_header
from .state import Match, Phase, Terms, new_match

VERSION = 1
FIRST_LINE = f"Toccategli record {VERSION}"


@dataclass(frozen=True, slots=True)
class Record:
    """A match so far. It prints as its text form."""

    _terms: Terms
    _actions: tuple[Action, ...] = ()
    _comments: tuple[tuple[int, str], ...] = ()
    """Each comment, after so many actions."""

    @property
    def position(self) -> Position:
        return latest(self).position

    @property
    def lines(self) -> tuple[int, int]:
        """White's and Black's."""
        return latest(self).lines

    @property
    def winner(self) -> Side | None:
        match = latest(self)
        return match.actor if match.phase is Phase.OVER else None

    def __str__(self) -> str:
        comments = comments_by_count(self)
        lines = [FIRST_LINE, *write_header(self._terms), "", *(f"# {text}" for text in comments.get(0, []))]
        speaker = None
        for count, action in enumerate(self._actions, 1):
            if action.side is not None and action.side is speaker and action.kind != "throw":
                lines[-1] += f" {action.words}"
            else:
                lines.append(f"{'Draw' if action.side is None else action.side} {action.words}")
            remarks = comments.get(count, [])
            lines += [f"# {text}" for text in remarks]
            speaker = None if remarks else action.side
        return "\n".join(lines) + "\n"


def latest(record: Record) -> Match:
    return record._actions[-1].match if record._actions else new_match(record._terms)


def comments_by_count(record: Record) -> dict[int, list[str]]:
    comments: dict[int, list[str]] = {}
    for count, text in record._comments:
        comments.setdefault(count, []).append(text)
    return comments


def extended(record: Record, line: str) -> Record:
    return Record(record._terms, (*record._actions, *act(latest(record), line)), record._comments)


def shortened(record: Record, count: int) -> Record:
    """Only the first `count` actions."""
    comments = tuple(comment for comment in record._comments if comment[0] <= count)
    return Record(record._terms, record._actions[:count], comments)


def replay(source: str | bytes) -> Record:
    """Read a record and check every action. A fault raises a RecordError that names its line and rule."""
    text = decoded(source) if isinstance(source, bytes) else source
    check_length(text, "record")
    lines = enumerate(re.split(r"\r\n|\r|\n", text), 1)
    # Whatever stands above the version line is a title.
    for number, line in lines:
        if found := re.fullmatch(r"toccategli record v?([0-9]{1,4})", tidy(line[:200], "line")):
            if int(found[1]) != VERSION:
                raise RecordError(
                    number, f"This record has version {found[1]}, but this release reads {VERSION}."
                )
            return read_lines(lines, Terms())
    raise RecordError(1, f'This is not a match record: it lacks the line "{FIRST_LINE}".')


def read_lines(lines: Iterable[tuple[int, str]], terms: Terms) -> Record:
    """The numbered lines below the version line."""
    actions: list[Action] = []
    comments: list[tuple[int, str]] = []
    for number, line in lines:
        try:
            check_length(line, "line")
            if header := read_header(line):
                key, value = header
                if not actions:
                    terms = with_header(terms, key, value)
                    continue
                if key not in SIDE_WORDS:
                    raise NotationError(f"{key.capitalize()} belongs above the first turn.")
            turn, _, comment = line.partition("#")
            if tidy(turn, "line"):
                actions += act(actions[-1].match if actions else new_match(terms), turn)
            if comment.strip():
                comments.append((len(actions), " ".join(comment.split())))
        except ToccatError as error:
            raise RecordError(number, str(error), error.rule) from None
    return Record(terms, tuple(actions), tuple(comments))
