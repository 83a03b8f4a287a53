"""The `sheet` block: the reference sheet in the page, and its PDFs beside it."""

from toccat import __version__
from toccat.values.readings import DEFAULTS

from ..blocks.parts import table
from ..blocks.reading import chosen_readings
from ..book import Book
from ..variants import by_reading
from . import content, diagram, pdf

TITLE = "Toccategli on one page"
EDITION = f"toccat {__version__} · CC BY-SA 4.0"


def _section(section: content.Section) -> str:
    rows = table(section.title, section.rows[0], section.rows[1:]) if section.rows else ""
    sentences = "".join(
        f"<p><span>{number}</span> <span>{text}</span></p>" for number, text in section.sentences
    )
    return f"<h2>{section.title}</h2>{rows}{sentences}"


def render(source: str, book: Book) -> str:
    sections, links = content.sections(source, DEFAULTS), ""
    for paper in pdf.PAPERS:
        path = f"toccategli-sheet-{paper.lower()}.pdf"
        book.files[path] = pdf.write(TITLE, f"{EDITION} · default readings", sections, paper)
        links += f'<a class="tc-button" href="{book.url(path)}" download>PDF, {paper}</a>'

    def section(index: int) -> str:
        return by_reading(lambda readings: _section(content.sections(source, readings)[index]), "div")

    body = "".join(f"<section>{section(index)}</section>" for index in range(len(sections)))
    readings = f'<span data-when="0">default readings</span> {chosen_readings()}'
    return (
        '<p class="tc-row tc-no-print">'
        f'<button type="button" class="tc-button tc-primary" data-print>Print</button>{links}</p>'
        '<div class="tc-sheet" data-search-exclude><header>'
        f"<b>{TITLE}</b> <span>{EDITION} · {readings}</span></header>"
        f'<div class="tc-columns">{diagram.svg()}{body}</div></div>'
    )
