"""The terms of the match, as the lines at the top of a record state them."""

import re

from ..match.state import LENGTHS, LEVELS, ONE_GAME, Computer, Terms
from ..values.errors import NotationError
from ..values.position import SIDE_WORDS, Position, Side, with_side
from ..values.readings import DEFAULTS, Readings, named_values
from ..values.rule_ids import RuleId
from ..values.stones import all_off
from ..values.text import check_length, listed, quoted, tidy
from ..values.throw import DIE_BY_NAME

_LENGTH_WORDS = {lines: "1 game" if lines == ONE_GAME else f"{lines} lines" for lines in LENGTHS}

# Version 1 of the format allows every other name. This must not grow, or old records would not open.
_FORBIDDEN_NAME = re.compile(
    r"[0-9] ?[-,]? ?[0-9]\b"
    r"|[0-9]{1,2} ?[-/→>]+ ?(?:[0-9]|off)"
    rf"|(?:{'|'.join(DIE_BY_NAME)})[ :,]+(?:[0-9]|pass|marks)"
)
_AS_WRITTEN = re.compile(
    r"(?:White: (?P<white>.+)\n)?(?:Black: (?P<black>.+)\n)?(?:Computer: .+\n)?Match: .+\n"
    r"(?:Marking: .+\n)?(?:Readings: .+\n)?(?:Position: .+\n)?(?:\n|\Z)"
)


def players_name(text: str) -> str:
    """A name as a record can hold it."""
    name = " ".join(text.split())
    check_length(name, "name")
    if _FORBIDDEN_NAME.match(tidy(name, "line")):
        raise NotationError(f"The name {quoted(name)} would be read as a turn. Choose another.")
    return name


def written_names(lines: list[str]) -> list[tuple[str, str]]:
    """The sides and their names, if these lines begin just as `write_header` lays them out.

    There a name is taken as it stands, even one like "Anna, Black: Ben".
    """
    found = _AS_WRITTEN.match("".join(f"{line}\n" for line in lines))
    return [(side, name) for side, name in found.groupdict().items() if name] if found else []


class Header:
    """The terms so far. One may be stated twice, but not in two ways."""

    def __init__(self, terms: Terms) -> None:
        self.terms = terms
        self._stated: set[str] = set()
        self._readings: dict[str, str] = {}

    def state(self, key: str, value: str) -> None:
        if key == "readings":
            self._add_readings(tidy(value, "line"))
            return
        terms = _with_term(self.terms, key, value)
        if key in self._stated and terms != self.terms:
            raise NotationError(f"{key.capitalize()} is given twice, in two different ways.")
        self.terms = terms
        self._stated.add(key)

    def _add_readings(self, words: str) -> None:
        if words in ("default", "defaults", "none"):
            words = ""
        for name, value in named_values(words.replace(";", " ")):
            if self._readings.setdefault(name, value) != value:
                raise NotationError(f"The reading {name} is given twice, in two different ways.")
        chosen = " ".join(f"{name}={value}" for name, value in self._readings.items())
        self.terms = self.terms._replace(readings=Readings.parse(chosen))


def _with_term(terms: Terms, key: str, value: str) -> Terms:
    if key in SIDE_WORDS:
        return terms._replace(names=with_side(terms.names, SIDE_WORDS[key], players_name(value)))
    words = tidy(value, "line").removesuffix(".")
    if key == "position":
        return terms._replace(start=_start(words))
    if key == "marking":
        if words not in ("automatic", "by hand"):
            raise NotationError(f'Marking is "automatic" or "by hand", not {quoted(words)}.')
        return terms._replace(by_hand=words == "by hand")
    if key == "computer":
        return terms._replace(computer=_computer(words))
    return terms._replace(lines=_length(words))


def _start(words: str) -> Position:
    start = Position.parse(words)
    if any(map(all_off, start.stones)):
        raise NotationError("A match cannot start with one side all off.", RuleId.AFTER_MARCH)
    return start


def _computer(words: str) -> Computer:
    found = re.fullmatch(r"(white|black),? (?:level )?([0-9])", words)
    if not found or int(found[2]) not in LEVELS:
        raise NotationError(f'Name the computer like "Black level 2", with a level from 1 to {LEVELS[-1]}.')
    return Computer(SIDE_WORDS[found[1]], int(found[2]))


def _length(words: str) -> int:
    in_figures = words.removeprefix("to ").replace("one", "1").replace("six", "6").replace("eight", "8")
    for lines, written in _LENGTH_WORDS.items():
        if in_figures == written:
            return lines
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
