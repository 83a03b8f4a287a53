"""The `tool` block: the referee, the match, the trainer or the embedded board, on its opening position."""

from toccat import Position
from toccat.diagram.scene import Board, lay_out
from toccat.values.text import listed

from ..book import Book
from ..source import Fields
from .parts import element, stage

TOOLS = {"referee": "The referee", "match": "The match", "school": "The trainer", "embed": "Board"}


def render(source: str, book: Book) -> str:
    fields = Fields(source, ("name",))
    name, opening = fields["name"], Position()
    if name not in TOOLS:
        raise fields.error("name", f"The tools are {listed(list(TOOLS))}.")
    return element(
        name,
        f'{stage(lay_out(Board.of(opening)))}<div class="tc-panel"><div class="tc-controls"></div>'
        '<div class="tc-live"></div>'
        "<noscript><p>This needs JavaScript. The rules, examples and tables read without "
        "it.</p></noscript></div>"
        '<div class="tc-wide"></div>',
        TOOLS[name],
        position=opening,
        answers=book.ship_answers([{"op": "referee.read", "text": str(opening), "view": ""}]),
    )
