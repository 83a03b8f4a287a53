"""The `reading` block: the question that one reading settles, and its two answers."""

from typing import NamedTuple

from toccat.values.readings import CHOICES

from ...markdown.fields import Fields
from ...prose.inline import Prose
from .. import keys


class ReadingBlock(NamedTuple):
    name: str
    question: str
    answers: dict[str, Prose]
    """By the reading's values, the default first."""


def parse(source: str) -> ReadingBlock:
    fields = Fields(source, ("id", "question", "default", "other"))
    name = fields.one_of("id", CHOICES)
    default, other = CHOICES[name]
    answers = {default: keys.prose(fields, "default"), other: keys.prose(fields, "other")}
    return ReadingBlock(name, fields["question"], answers)
