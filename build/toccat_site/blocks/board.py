"""The `board` block: a position, a throw and a caption, drawn as SVG and ready to come alive."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache
from html import escape

from toccat import Note, Play, Position, Readings, Throw, ToccatError, Verdict, judge
from toccat.browser import answer
from toccat.diagram.scene import Board, Scene, lay_out
from toccat.diagram.svg import over, table_names
from toccat.explain.awards import unplayed_note
from toccat.explain.verdict import Json
from toccat.rules.points import unplayed_points
from toccat.values.link import Link
from toccat.values.play import moves_of, read_moves
from toccat.values.readings import DEFAULTS
from toccat.values.stones import Move
from toccat.values.text import counted

from ..book import Book
from ..figures import Figure
from ..prose import inline
from ..source import BlockError, Fields
from ..variants import by_reading
from . import comparison, expectations
from .parts import anchor, element, marking, position_and_throw, stage

Judge = Callable[[Readings], Verdict]


def render(source: str, book: Book) -> str:
    needs_throw = (*expectations.KEYS, *comparison.KEYS)
    fields = Fields(source, ("position",), ("throw", "caption", "id", *needs_throw))
    position, throw = position_and_throw(fields)
    if throw:
        picture, caption, verdict = _with_throw(fields, book, position, throw)
    else:
        if key := next((key for key in needs_throw if fields[key]), None):
            raise fields.error(key, f"{key} needs a throw.")
        scene = lay_out(Board.of(position))
        picture, caption, verdict = (
            stage(scene, over(scene) + table_names(scene)),
            _caption(fields, book, {}),
            "",
        )

    name = anchor(fields, book, "board")
    links = f'<a href="#{name}">Link to this board</a>'
    if "referee" in book.pages:
        link = Link(position, throw, fields["illegal"] or fields["play"])
        links += f'<a href="{book.url(book.pages["referee"])}#{escape(str(link))}">Open in the referee</a>'
    return element(
        "board",
        f'{picture}<div class="tc-panel"><p class="tc-caption">{caption}</p>'
        '<div class="tc-controls"></div><div class="tc-said"></div>'
        f'<div class="tc-given" data-search-exclude>{verdict}</div>'
        f'<div class="tc-live"></div><p class="tc-links" data-search-exclude>{links}</p></div>',
        f"Board with {position.turn} to play {throw}" if throw else "Board",
        id=name,
        position=position,
        throw=throw,
        answers=book.ship_answers(first_requests(position, throw)),
    )


def _with_throw(fields: Fields, book: Book, position: Position, throw: Throw) -> tuple[str, str, str]:
    verdict_by: Judge = cache(lambda readings: judge(position, throw, readings))
    verdict, side = verdict_by(DEFAULTS), position.turn
    play = expectations.legal_play(fields, "play", verdict)
    refusal = expectations.refusal(fields, verdict)
    expectations.check_counts(fields, verdict, play)
    unplayed = (play or min(verdict.plays, key=lambda each: each.unplayed)).unplayed

    def scene(readings: Readings) -> Scene:
        # Hits and moves together would be a tangle, so a board that shows a play draws only that and a Jan.
        shown = [each for each in verdict_by(readings).scores if each.rule == "jan" or not (play or refusal)]
        moves = moves_of(play.steps) if play else ()
        return lay_out(Board.of(position), throw, scores=shown, to_move=moves, refused=_refused(fields, play))

    def text(readings: Readings) -> str:
        found = verdict_by(readings)
        notes = []
        if refusal:
            notes.append(Note(refusal.rule, f"Not {fields['illegal']}. {refusal.text}"))
        if play and not fields["worse"]:
            notes.append(
                Note(
                    "",
                    f"{side} {'must' if len(found.plays) == 1 else 'may'} "
                    f"{'play ' * bool(play.steps)}{play}.",
                )
            )
        if unplayed:
            notes.append(unplayed_note(side, unplayed, readings))
        # What is said of the play shown gives way to the reader's own play.
        shown = f'<div class="tc-shown">{book.notes(notes)}</div>' if notes else ""
        return marking(found, book) + shown

    figures: dict[str, Figure] = {
        "points": lambda readings, _: counted(verdict_by(readings).points, "point"),
        "opponent": lambda readings, _: counted(unplayed_points(unplayed, readings), "point"),
        "plays": lambda *_: counted(len(verdict.plays), "legal play"),
    }
    caption = _caption(fields, book, figures)
    if _typed_score(fields):
        same = text(DEFAULTS)
        caption = (
            by_reading(lambda readings: "With the default readings: " * (text(readings) != same)) + caption
        )
    picture = stage(scene(DEFAULTS), by_reading(lambda readings: over(scene(readings)), "g"))
    return picture, caption, by_reading(text, "div") + comparison.compare(fields, verdict, play)


def _typed_score(fields: Fields) -> bool:
    """Whether the caption states a score of its own, which other readings could make false."""
    number = r"(\d+|one|two|three|four|five|six|seven|eight)"
    return bool(
        re.search(
            rf"\b((marks?|scores?|costs?) {number}|{number} points?)\b", fields["caption"], re.IGNORECASE
        )
    )


def _caption(fields: Fields, book: Book, figures: dict[str, Figure]) -> str:
    try:
        return inline(fields["caption"], book, figures)
    except BlockError as error:
        raise fields.error("caption", str(error)) from None


def _refused(fields: Fields, play: Play | None) -> list[Move]:
    """The arrows of the illegal play, where it can be drawn and differs from the legal one."""
    with suppress(ToccatError):
        shown = moves_of(play.steps) if play else []
        return [move for move in read_moves(fields["illegal"]) if move not in shown]
    return []


def first_requests(position: Position, throw: Throw | None) -> Iterator[Json]:
    """All that a reader can ask of the throw shown, apart from refusals and typed plays."""
    if not throw:
        yield {"op": "board.show", "position": str(position), "view": ""}
        return
    turn = {"position": str(position), "throw": str(throw)}
    yield {"op": "board.verdict", **turn, "readings": "", "view": ""}
    yield {"op": "board.details", **turn, "readings": ""}
    stages = [""]
    for made in stages:
        request = {"op": "board.step", **turn, "made": made, "view": ""}
        yield request
        for *_, following in answer(request)["onward"]:
            if following not in stages:
                stages.append(following)
