"""The `sheet` block: the text of the one-page sheet.

`# Title` opens a section. `id: text` is a sentence that cites a rule. `id: a | b` is a table's row, and `-`
stands for no rule. `@lines` and `@shots` are tables from the engine.
"""

from dataclasses import dataclass
from typing import NamedTuple

from toccat import __version__
from toccat.rules.catalog import RULES
from toccat.values.rule_ids import RuleId

from ..figures import losers_scores
from ..prose import Prose, read_prose
from ..source import BlockError
from .tables import shot_rows

_RULE_NUMBERS = {str(rule): RULES[rule].number for rule in RuleId} | {"-": ""}


class Sentence(NamedTuple):
    rule_number: str
    text: Prose


class Section(NamedTuple):
    title: Prose
    rows: list[list[Prose]]
    """Its table, if it has one, with the head first."""
    sentences: list[Sentence]


@dataclass(frozen=True)
class SheetBlock:
    sections: list[Section]
    title: str = "Toccategli on one page"
    edition: str = f"toccat {__version__} · CC BY-SA 4.0"


def _engine_tables() -> dict[str, list[list[object]]]:
    return {
        "@lines": [
            ["Loser's points", *losers_scores().values()],
            ["Winner's lines", *losers_scores()],
        ],
        "@shots": [
            ["Away", *(distance for distance, _, _ in shot_rows())],
            ["Hits", *(chance.ways for _, chance, _ in shot_rows())],
        ],
    }


def parse(source: str) -> SheetBlock:
    sections: list[Section] = []
    tables = _engine_tables()
    for number, line in enumerate(source.split("\n"), 1):
        rule, _, text = line.partition(": ")
        if line.startswith("# "):
            sections.append(Section(read_prose(line.removeprefix("# ")), [], []))
        elif sections and line in tables:
            sections[-1].rows.extend([read_prose(str(cell)) for cell in row] for row in tables[line])
        elif sections and rule in _RULE_NUMBERS and " | " in text:
            cells = [*text.split(" | "), _RULE_NUMBERS[rule] or "Rule"]
            sections[-1].rows.append([read_prose(cell) for cell in cells])
        elif sections and rule in _RULE_NUMBERS:
            sections[-1].sentences.append(Sentence(_RULE_NUMBERS[rule], read_prose(text)))
        elif line.strip():
            raise BlockError(
                "A line of the sheet is a # title, a rule's id and a colon, @lines or @shots.", number
            )
    return SheetBlock(sections)
