"""The `example` block: a record that the engine replays, as a list of steps beside a board."""

import re
from html import escape

from toccat import Readings, Record, RecordError
from toccat.browser.frames import Frame, frame_json, frames
from toccat.diagram.geometry import View
from toccat.diagram.svg import svg
from toccat.explain.verdict import Json
from toccat.match.state import LENGTHS, Terms
from toccat.record.reader import read_lines, replay
from toccat.values.readings import DEFAULTS

from ..book import Book
from ..prose import inline
from ..source import BlockError, Fields, cause
from ..variants import variants, when
from .parts import anchor, element, stage

_OWN_LINE = re.compile(r"\s*(id|title)\s*:", re.IGNORECASE)


def render(source: str, book: Book) -> str:
    lines = source.split("\n")
    fields = Fields(
        "\n".join(line.strip() if _OWN_LINE.match(line) else "" for line in lines), ("title",), ("id",)
    )
    record = _replay([(number, line) for number, line in enumerate(lines, 1) if not _OWN_LINE.match(line)])
    name, written = anchor(fields, book, "example"), frames(record, View())

    def under(readings: Readings) -> tuple[list[Json], str]:
        """The frames, and a remark if these readings would make the example take another course."""
        found = written if readings == DEFAULTS else _frames_under(record, readings)
        if _course(found) != _course(written):
            return [
                frame_json(frame) for frame in written
            ], "Your readings would change how this ends, so it keeps its own."
        return [frame_json(frame) for frame in found], ""

    scripts = []
    for (steps, remark), numbers in variants(under):
        items = "".join(
            _item(step, f"{name}-{index}", 0 in numbers, book) for index, step in enumerate(steps)
        )
        aside = remark and f'<p class="tc-aside">{remark}</p>'
        keeps = (
            f' data-keeps="{record.terms.readings}"' if remark or record.terms.readings != DEFAULTS else ""
        )
        scripts.append(
            f'<section{when(numbers)}{keeps} data-frames="{book.ship_json({"frames": steps})}">'
            f'{aside}<ol class="tc-steps" start="0">{items}</ol></section>'
        )
    return element(
        "example",
        f'{stage(written[0].scene)}<div class="tc-panel"><p class="tc-title">{escape(fields["title"])}</p>'
        '<div class="tc-controls"></div><div class="tc-live"></div>'
        f'<div class="tc-given">{"".join(scripts)}</div></div>'
        f'<div class="tc-ending" data-search-exclude><p>At the end:</p>{svg(written[-1].scene)}</div>',
        f"Example: {fields['title']}",
        id=name,
    )


def _replay(lines: list[tuple[int, str]]) -> Record:
    try:
        record = read_lines(lines, Terms(lines=max(LENGTHS)))
    except RecordError as error:
        raise BlockError(cause(error).partition(": ")[2], error.line) from None
    if not record.entries:
        raise BlockError("The example has no turn. Write one like: White 6-5 1/7 1/6")
    return record


def _frames_under(record: Record, readings: Readings) -> list[Frame]:
    if record.terms.readings != DEFAULTS:  # An example about a reading keeps it.
        return []
    text = str(Record(record.terms._replace(readings=readings), record.entries, record.comments))
    try:
        return frames(replay(text), View())
    except RecordError:
        return []


def _course(found: list[Frame]) -> list[object]:
    """What the comments rely on: who wins which game, for how many lines, and who calls which school."""
    return [
        (frame.match.lines, frame.match.phase, [type(event) for event in frame.match.events])
        for frame in found
    ]


def _item(step: Json, name: str, is_default: bool, book: Book) -> str:
    first, *rest = step["notes"]
    details = "".join(
        f"<p>{escape(note['text'], quote=False)} {book.cite(note['rule'])}</p>" for note in rest
    )
    comment = inline(" ".join(step["comments"]), book)
    if comment:
        details += f'<p class="tc-comment">{comment}</p>'
    link = f'<a class="tc-step" href="#{name}">{escape(first["text"], quote=False)}</a>'
    identity = f' id="{name}"' if is_default else ""
    return f"<li{identity}><p>{link} {book.cite(first['rule'])}</p>{details}</li>"
