"""The terms of the match, as the lines at the top of a record state them."""

import re

from ..match.state import LENGTHS, ONE_GAME, Terms
from ..values.errors import NotationError
from ..values.position import Side
from ..values.readings import DEFAULTS
from ..values.text import check_length, quoted, tidy
from ..values.throw import DIE_BY_NAME

LENGTH_WORDS = {lines: "1 game" if lines == ONE_GAME else f"{lines} lines" for lines in LENGTHS}

# Version 1 of the format allows every other name. This must not grow, or old records would not open.
_FORBIDDEN_NAME = re.compile(
    r"[0-9] ?[-,]? ?[0-9]\b"
    r"|[0-9]{1,2} ?[-/→>]+ ?(?:[0-9]|off)"
    rf"|(?:{'|'.join(DIE_BY_NAME)})[ :,]+(?:[0-9]|pass|marks)"
)


def players_name(text: str) -> str:
    """A name as a record can hold it."""
    name = " ".join(text.split())
    check_length(name, "name")
    if _FORBIDDEN_NAME.match(tidy(name, "line")):
        raise NotationError(f"The name {quoted(name)} would be read as a turn. Choose another.")
    return name


def write_header(terms: Terms) -> list[str]:
    lines = [f"{side.written}: {terms.names[side]}" for side in Side if terms.names[side]]
    if terms.computer:
        lines.append(f"Computer: {terms.computer.side.written} level {terms.computer.level}")
    lines.append(f"Match: {LENGTH_WORDS[terms.lines]}")
    if terms.by_hand:
        lines.append("Marking: by hand")
    if terms.readings != DEFAULTS:
        lines.append(f"Readings: {terms.readings}")
    if terms.start:
        lines.append(f"Position: {terms.start}")
    return lines
