"""The numbers of the source text's passages, like §13.2 and L10, and their anchors."""

from typing import NamedTuple

CITATION = r"\[\[(.+?)\]\]"
"""In prose: one name or several, as in `[[§13.2, L10, H339]]`."""

_KINDS = {"T": "Table", "C": "Conclusion", "M": "Maxim", "L": "Law", "B": "Book"}


class Section(NamedTuple):
    """A paragraph of the source text, a list or a table."""

    name: str
    topic: str
    size: int | None
    """Its sentences or items. A table has none."""
    anchor: str
    label: str

    @property
    def is_paragraph(self) -> bool:
        return self.name.startswith("§")

    @property
    def passages(self) -> list[str]:
        if self.size is None:
            return [self.name]
        stem = f"{self.name}." if self.is_paragraph else self.name
        return [f"{stem}{number}" for number in range(1, self.size + 1)]


def names_in(text: str) -> list[str]:
    return [name.strip() for name in text.split(",") if name.strip()]


def anchor(name: str) -> str:
    """§13.2 is at p13-2, L10 at l10, and Mal-VIII at mal-viii."""
    return name.lower().replace("§", "p").replace(".", "-")


def in_words(passage: str) -> str:
    if passage.startswith("§"):
        paragraph, sentence = passage.removeprefix("§").split(".")
        return f"Paragraph {paragraph}, sentence {sentence}"
    return f"{_KINDS[passage[0]]} {passage[1:]}"
