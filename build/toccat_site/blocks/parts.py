"""The markup that the blocks with a board share."""

import json
import re
from collections.abc import Iterable
from html import escape

from toccat import Position, Throw, Verdict
from toccat.diagram.scene import Scene
from toccat.diagram.svg import svg
from toccat.explain.awards import award_notes, summary

from ..book import Book, short_hash
from ..source import Fields


def stage(scene: Scene, top: str | None = None) -> str:
    """The picture. Its data attributes tell the widget what the drawing alone does not."""
    data = json.dumps([scene.board.turn, scene.numbers[24:], scene.guarded], separators=(",", ":"))
    return f'<div class="tc-stage" data-scene="{data}">{svg(scene, top, " data-search-exclude")}</div>'


def marking(verdict: Verdict, book: Book) -> str:
    """What a throw marks, point by point."""
    words = summary(verdict)
    return f'<p class="tc-summary">{words}</p>{book.notes(award_notes(verdict))}'


def element(name: str, body: str, label: str, **attributes: object) -> str:
    given = "".join(f' {key}="{escape(str(value))}"' for key, value in attributes.items() if value)
    return (
        f'<toccat-{name} class="tc-widget" role="group" '
        f'aria-label="{escape(label)}"{given}>{body}</toccat-{name}>'
    )


def anchor(fields: Fields, book: Book, kind: str) -> str:
    """The author's id, or one that lasts as long as the position and the throw do."""
    if fields["id"] and not re.fullmatch(r"[a-z][a-z0-9-]*", fields["id"]):
        raise fields.error("id", "An id is made of small letters, digits and hyphens.")
    content = " ".join(fields[key] for key in ("title", "position", "throw"))
    return book.unique_id(fields["id"] or f"{kind}-{short_hash(content.encode())[:6]}")


def position_and_throw(fields: Fields) -> tuple[Position, Throw | None]:
    with fields.blame("position") as text:
        position = Position.parse(text)
    with fields.blame("throw") as text:
        return position, Throw.parse(text) if text else None


def table(label: str, head: Iterable[object], rows: Iterable[Iterable[object]], style: str = "") -> str:
    """Cells are markup. The first of each row is its heading."""
    body = "".join(
        f'<tr><th scope="row">{first}</th>{"".join(f"<td>{cell}</td>" for cell in rest)}</tr>'
        for first, *rest in rows
    )
    heads = "".join(f'<th scope="col">{cell}</th>' for cell in head)
    return (
        f'<div class="tc-scroll"><table class="tc-table {style}" aria-label="{escape(label)}">'
        f"<thead><tr>{heads}</tr></thead><tbody>{body}</tbody></table></div>"
    )
