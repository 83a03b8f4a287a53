"""Reading a record, and checking every action in it."""

import re
from collections.abc import Iterable

from ..explain.errors import refusals_explained
from ..match.history import Entry
from ..match.state import Terms, new_match
from ..values.errors import NotationError, RecordError, ToccatError
from ..values.position import SIDE_WORDS
from ..values.text import check_length, decoded, tidy
from .header import read_header, with_header
from .record import FIRST_LINE, VERSION, Record
from .turn_line import read_turn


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
    entries: list[Entry] = []
    source_lines: list[int] = []
    comments: list[tuple[int, str]] = []
    for number, line in lines:
        try:
            check_length(line, "line")
            if header := read_header(line):
                key, value = header
                if not entries:
                    terms = with_header(terms, key, value)
                    continue
                if key not in SIDE_WORDS:
                    raise NotationError(f"{key.capitalize()} belongs above the first turn.")
            turn, _, comment = line.partition("#")
            if tidy(turn, "line"):
                with refusals_explained():
                    entries += read_turn(entries[-1].after if entries else new_match(terms), turn)
                source_lines += [number] * (len(entries) - len(source_lines))
            if comment.strip():
                comments.append((len(entries), " ".join(comment.split())))
        except ToccatError as error:
            raise RecordError(number, str(error), error.rule) from None
    return Record(terms, tuple(entries), tuple(comments), tuple(source_lines))
