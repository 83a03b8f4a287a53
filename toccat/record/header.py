"""The lines at the top of a record, which state the terms of the match."""

import re

from ..match.state import LENGTHS, LEVELS, ONE_GAME, Computer, Terms
from ..values.errors import NotationError
from ..values.position import SIDE_WORDS, Position, Side, with_side
from ..values.readings import DEFAULTS, Readings
from ..values.rule_ids import RuleId
from ..values.stones import all_off
from ..values.text import check_length, listed, quoted, tidy
from ..values.throw import DIE_BY_NAME

_LENGTH_WORDS = {lines: "1 game" if lines == ONE_GAME else f"{lines} lines" for lines in LENGTHS}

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


def players_name(text: str) -> str:
    """A name as a record can hold it."""
    name = " ".join(text.split())
    check_length(name, "name")
    if _LIKE_A_TURN.match(tidy(name, "line")):
        raise NotationError(f"The name {quoted(name)} would be read as a turn. Choose another.")
    return name


def with_header(terms: Terms, key: str, value: str) -> Terms:
    if key in SIDE_WORDS:
        return terms._replace(names=with_side(terms.names, SIDE_WORDS[key], players_name(value)))
    words = tidy(value.partition("#")[0], "line")
    if key == "readings":
        return terms._replace(readings=Readings.parse(words))
    if key == "position":
        start = Position.parse(words)
        if any(map(all_off, start.stones)):
            raise NotationError("A match cannot start with one side all off.", RuleId.AFTER_MARCH)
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
        return terms._replace(computer=Computer(SIDE_WORDS[found[1]], int(found[2])))
    in_figures = words.replace("one", "1").replace("six", "6").replace("eight", "8")
    for lines, written in _LENGTH_WORDS.items():
        if in_figures == written:
            return terms._replace(lines=lines)
    lengths = listed(list(_LENGTH_WORDS.values()), "or")
    raise NotationError(f"A match is {lengths}, not {quoted(words)}.", RuleId.MATCH)


def write_header(terms: Terms) -> list[str]:
    lines = [f"{side}: {terms.names[side]}" for side in Side if terms.names[side]]
    if terms.computer:
        lines.append(f"Computer: {terms.computer.side} level {terms.computer.level}")
    lines.append(f"Match: {_LENGTH_WORDS[terms.lines]}")
    if terms.by_hand:
        lines.append("Marking: by hand")
    if terms.readings != DEFAULTS:
        lines.append(f"Readings: {terms.readings}")
    if terms.start:
        lines.append(f"Position: {terms.start}")
    return lines
