"""The `difference` block: what each of three sources says on one matter, and what we play."""

from typing import NamedTuple

from toccat.values.readings import CHOICES

from ...markdown.fields import Fields
from ...prose.inline import Prose
from .. import keys

_SOURCES = {"text": "The source text", "handbook": "The handbook's Toccategli", "trictrac": "Modern trictrac"}


class DifferenceBlock(NamedTuple):
    accounts: list[tuple[str, Prose]]
    ours: Prose
    reading: str | None
    """The reading that can change what we play."""


def parse(source: str) -> DifferenceBlock:
    fields = Fields(source, (*_SOURCES, "ours"), ("reading",))
    accounts = [(title, keys.prose(fields, key)) for key, title in _SOURCES.items()]
    reading = fields.one_of("reading", CHOICES) if fields["reading"] else None
    return DifferenceBlock(accounts, keys.prose(fields, "ours"), reading)
