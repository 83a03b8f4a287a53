"""The `printed` block, which offers one of the PDFs, and the `colophon` block, which says whose they are."""

from typing import NamedTuple

from ...book import FOLDER
from ...markdown.fields import Fields
from ...prose.inline import Prose

PAPERS = "A4", "Letter"

COLOPHON = Prose(
    "Edition {{version}} of toccat, with {{readings}}. Licence "
    "[CC BY-SA 4.0](https://creativecommons.org/licenses/by-sa/4.0/), adapted from the German Wikipedia's "
    "[Toccateglispiel](https://de.wikipedia.org/wiki/Toccateglispiel)."
)


class Preview(NamedTuple):
    page: int
    description: str


_PRINTED = {
    "sheet": (
        "The sheet",
        [Preview(1, "The sheet: three columns of rules, with two boards and two tables.")],
    ),
    "rules": (
        "The rulebook",
        [
            Preview(1, "The rulebook's cover."),
            Preview(7, "A page of the rulebook: each rule stands in a shaded box, with a board below it."),
        ],
    ),
    "kit": (
        "The club kit",
        [
            Preview(3, "The left half of the paper board."),
            Preview(4, "The right half of the paper board."),
        ],
    ),
}


class PrintedBlock(NamedTuple):
    name: str
    title: str
    previews: list[Preview]
    shows_previews: bool
    print_button: str
    """The label of a button that prints the page itself, if it has one."""

    def path(self, paper: str) -> str:
        return f"toccategli-{self.name}-{paper.lower()}.pdf"

    def preview_path(self, preview: Preview) -> str:
        return f"{FOLDER}/previews/{self.name}-{preview.page}.png"


def parse(source: str) -> PrintedBlock:
    fields = Fields(source, ("name",), ("show", "button"))
    name = fields.one_of("name", _PRINTED)
    shows_previews = bool(fields["show"] and fields.one_of("show", ["previews"]))
    return PrintedBlock(name, *_PRINTED[name], shows_previews, fields["button"])


class ColophonBlock(NamedTuple):
    text: Prose = COLOPHON


def parse_colophon(source: str) -> ColophonBlock:
    Fields(source, ())
    return ColophonBlock()
