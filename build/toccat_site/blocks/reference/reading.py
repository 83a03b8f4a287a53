"""The `reading` block: the question that one reading settles, and its two answers."""

from typing import NamedTuple

from toccat.values.readings import CHOICES

from ...markdown.fields import Fields
from ...prose.inline import Prose
from .. import keys


class Option(NamedTuple):
    value: str
    text: Prose
    is_default: bool


class ReadingBlock(NamedTuple):
    name: str
    question: str
    options: list[Option]


def parse(source: str) -> ReadingBlock:
    fields = Fields(source, ("id", "question", "default", "other"))
    name = fields.one_of("id", CHOICES)
    default, other = CHOICES[name]
    options = [
        Option(default, keys.prose(fields, "default"), is_default=True),
        Option(other, keys.prose(fields, "other"), is_default=False),
    ]
    return ReadingBlock(name, fields["question"], options)
