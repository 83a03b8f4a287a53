"""Each kind of fenced block is parsed and checked into a value that knows no markup."""

from collections.abc import Callable

from . import (
    board,
    course,
    difference,
    edition,
    example,
    exercise,
    glossary,
    legend,
    maxim,
    printed,
    reading,
    rule,
    tables,
    task,
    tool,
)

Parser = Callable[[str], object]

FOR_ANY_SITE: dict[str, Parser] = {"board": board.parse, "example": example.parse}
"""These work in any MkDocs project that uses the plugin, so their keys are public."""

FOR_THE_RULEBOOK: dict[str, Parser] = {
    "colophon": printed.parse_colophon,
    "course": course.parse,
    "difference": difference.parse,
    "edition": edition.parse,
    "exercise": exercise.parse,
    "glossary": glossary.parse,
    "legend": legend.parse,
    "maxim": maxim.parse,
    "printed": printed.parse,
    "reading": reading.parse,
    "rule": rule.parse,
    "table": tables.parse,
    "task": task.parse,
    "tool": tool.parse,
}

ALL = FOR_ANY_SITE | FOR_THE_RULEBOOK
