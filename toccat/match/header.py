"""The lines at the top of a record, which state the terms of the match."""

import re

from ..values.errors import NotationError
from ..values.position import SIDE_WORDS, Position, Side, with_side
from ..values.readings import Readings
from ..values.stones import all_off
from ..values.text import check_length, listed, quoted, tidy
from ..values.throw import DIE_BY_NAME
from .state import MATCH_LINES, Terms

LEVELS = 1, 2, 3

# "White: 6-5 1/12" is a turn, so a name may not begin like a throw.
_THROW = rf"[1-6]\s*[-–,]?\s*[1-6]\b|(?:{'|'.join(DIE_BY_NAME)})[\s:,]+(?:[0-9]|pass|marks)"
HEADER = re.compile(
    rf"(match|marking|readings|position|computer|(?:white|black)(?!\s*:\s*(?:{_THROW})))\s*:(.*)",
    re.IGNORECASE | re.ASCII,
)


def with_header(terms: Terms, key: str, value: str) -> Terms:
    key = key.lower()
    if key in SIDE_WORDS:
        name = " ".join(value.split())
        check_length(name, "name")
        if not HEADER.fullmatch(f"{key}: {name}"):
            raise NotationError(f"The name {quoted(name)} would be read as a throw. Choose another.")
        return terms._replace(names=with_side(terms.names, SIDE_WORDS[key], name))
    words = tidy(value.partition("#")[0], "line")
    if key == "readings":
        return terms._replace(readings=Readings.parse(words))
    if key == "position":
        start = Position.parse(words)
        if any(map(all_off, start.stones)):
            raise NotationError("A match cannot start with one side all off.", "after-march")
        return terms._replace(start=start)
    if key == "marking":
        if words not in ("automatic", "by hand"):
            raise NotationError(f'Marking is "automatic" or "by hand", not {quoted(words)}.')
        return terms._replace(by_hand=words == "by hand")
    if key == "computer":
        found = re.fullmatch(r"(white|black),? (?:level )?([0-9])", words)
        if not found or int(found[2]) not in LEVELS:
            raise NotationError(
                f'Name the computer like "Black level 2", with a level from 1 to {LEVELS[-1]}.'
            )
        return terms._replace(computer=(SIDE_WORDS[found[1]], int(found[2])))
    lines = MATCH_LINES.get(words.replace("one", "1").replace("six", "6").replace("eight", "8"))
    if not lines:
        raise NotationError(f"A match is {listed(list(MATCH_LINES), 'or')}, not {quoted(words)}.", "match")
    return terms._replace(lines=lines)


def write_header(terms: Terms) -> list[str]:
    fields = {
        **{str(side): terms.names[side] for side in Side},
        "Computer": terms.computer and "{} level {}".format(*terms.computer),
        "Match": next(name for name, lines in MATCH_LINES.items() if lines == terms.lines),
        "Marking": terms.by_hand and "by hand",
        "Readings": str(terms.readings),
        "Position": terms.start,
    }
    return [f"{key}: {value}" for key, value in fields.items() if value]
