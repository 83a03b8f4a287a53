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

_HEADER = re.compile(
    r"(match|marking|readings|position|computer|white|black)\s*:(.*)", re.IGNORECASE | re.ASCII
)
# Wider than a turn that can be read, so that a mistyped one is refused and not taken for a name.
_LIKE_A_TURN = re.compile(
    r"[0-9] ?[-,]? ?[0-9]\b"
    r"|[0-9]{1,2} ?[-/→>]+ ?(?:[0-9]|off)"
    rf"|(?:{'|'.join(DIE_BY_NAME)})[ :,]+(?:[0-9]|pass|marks)"
)


def read_header(line: str) -> tuple[str, str] | None:
    """The key and the value. `White: Anna` is a header, but `White: 6-5 1/12` is a turn."""
    found = _HEADER.fullmatch(line.strip())
    if not found or (found[1].lower() in SIDE_WORDS and _LIKE_A_TURN.match(tidy(found[2], "line"))):
        return None
    return found[1].lower(), found[2]


def with_header(terms: Terms, key: str, value: str) -> Terms:
    key = key.lower()
    if key in SIDE_WORDS:
        name = " ".join(value.split())
        check_length(name, "name")
        if not read_header(f"{key}: {name}"):
            raise NotationError(f"The name {quoted(name)} would be read as a turn. Choose another.")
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
