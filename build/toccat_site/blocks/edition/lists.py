"""The `edition` block: one of the lists that are made from the edition's data."""

from typing import NamedTuple

from ...edition.model import Label, Remark
from ...markdown.fields import Fields


class PassagesBlock(NamedTuple):
    """Every passage of the source text."""


class BasesBlock(NamedTuple):
    """Every rule, with all that it cites."""


class CitationBlock(NamedTuple):
    """A citation of the edition or of a rule, to copy."""


class WitnessesBlock(NamedTuple):
    work: str


class LabelledBlock(NamedTuple):
    label: Label


class RemarksBlock(NamedTuple):
    remark: Remark


EditionBlock = PassagesBlock | BasesBlock | CitationBlock | WitnessesBlock | LabelledBlock | RemarksBlock


def parse(source: str) -> EditionBlock:
    fields = Fields(source, ("name",), ("of",))
    match fields.one_of("name", ["passages", "bases", "citation", "witnesses", "parts", "remarks"]):
        case "passages":
            return PassagesBlock()
        case "bases":
            return BasesBlock()
        case "citation":
            return CitationBlock()
        case "witnesses":
            return WitnessesBlock(fields["of"])
        case "parts":
            return LabelledBlock(fields.one_of("of", list(Label)))
        case _:
            return RemarksBlock(fields.one_of("of", list(Remark)))
