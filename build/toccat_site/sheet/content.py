"""The text of a `sheet` block.

`# Title` opens a section. `id: text` is a sentence that cites a rule. `id: a | b` is a table's row, and `-`
stands for no rule. `@lines` and `@shots` are tables from the engine.
"""

import re
from html import escape
from typing import NamedTuple

from toccat import Readings
from toccat.rules.catalog import RULES

from ..blocks.tables import line_rows, shot_rows
from ..figures import figure
from ..prose import FIGURE
from ..source import BlockError


class Section(NamedTuple):
    """Its text is markup with <b> alone, which browsers and ReportLab both read."""

    title: str
    rows: list[list[str]]
    sentences: list[tuple[str, str]]


def _engine_rows(name: str) -> list[list[str]]:
    if name == "@lines":
        return [
            ["Loser's points", *(span for span, _ in line_rows())],
            ["Winner's lines", *(str(n) for _, n in line_rows())],
        ]
    return [
        ["Away", *(str(row[0]) for row in shot_rows())],
        ["Hits", *(str(row[1].ways) for row in shot_rows())],
    ]


def sections(source: str, readings: Readings) -> list[Section]:
    found: list[Section] = []
    for number, line in enumerate(source.split("\n"), 1):
        line = re.sub(FIGURE, lambda name: figure(name[1], readings), escape(line, quote=False))
        rule, _, text = re.sub(r"\*\*(.*?)\*\*", r"<b>\1</b>", line).partition(": ")
        if line.startswith("# "):
            found.append(Section(line[2:], [], []))
        elif found and line in ("@lines", "@shots"):
            found[-1].rows.extend(_engine_rows(line))
        elif found and (rule in RULES or rule == "-"):
            cited = RULES[rule].number if rule in RULES else ""
            if " | " in text:
                found[-1].rows.append([*text.split(" | "), cited or "Rule"])
            else:
                found[-1].sentences.append((cited, text))
        elif line.strip():
            raise BlockError(
                "A line of the sheet is a # title, a rule's id and a colon, @lines or @shots.", number
            )
    return found
