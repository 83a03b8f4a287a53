"""The `edition` block: one of the lists that are made from the edition's data. `lists/` has each."""

from typing import NamedTuple

from ...edition.model import Label, Remark
from ...markdown.fields import Fields


class EditionBlock(NamedTuple):
    name: str
    of: str
    """The work of the witnesses, the label of the parts, or the kind of the remarks."""


def parse(source: str) -> EditionBlock:
    fields = Fields(source, ("name",), ("of",))
    name = fields.one_of("name", ["passages", "bases", "citation", "witnesses", "parts", "remarks"])
    kinds: dict[str, list[str]] = {"parts": list(Label), "remarks": list(Remark)}
    return EditionBlock(name, fields.one_of("of", kinds[name]) if name in kinds else fields["of"])
