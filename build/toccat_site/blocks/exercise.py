"""The `exercise` block: a question with a board, and the engine's answer for readers without scripts."""

from typing import get_args

from toccat import Readings, judge
from toccat.diagram.scene import Board, lay_out
from toccat.trainer.marking import Task, question, solution
from toccat.values.text import listed

from ..book import Book
from ..prose import inline
from ..source import Fields
from ..variants import by_reading
from .parts import anchor, element, marking, position_and_throw, stage


def render(source: str, book: Book) -> str:
    fields = Fields(source, ("task", "position", "throw"), ("clue", "id"))
    task, (position, throw) = fields["task"], position_and_throw(fields)
    assert throw
    if task not in get_args(Task):
        raise fields.error("task", f"The task is {listed(list(get_args(Task)), 'or')}.")
    verdict = judge(position, throw)
    if task == "close" and not any(award.rule == "jan" for award in verdict.awards):
        raise fields.error("task", f"No play of {throw} closes a Jan here.")

    def answer(readings: Readings) -> str:
        found = judge(position, throw, readings)
        return marking(found, book) if task == "points" else f"<p>{solution(found)}</p>"

    asked = question(task, verdict)
    return element(
        "exercise",
        f'{stage(lay_out(Board.of(position), throw))}<div class="tc-panel"><p class="tc-title">{asked}</p>'
        f'<p class="tc-caption">{inline(fields["clue"], book)}</p><div class="tc-live"></div>'
        '<details class="tc-answer" data-search-exclude>'
        f"<summary>Show the answer</summary>{by_reading(answer, 'div')}</details></div>",
        f"Exercise: {asked}",
        id=anchor(fields, book, "exercise"),
        task=task,
        position=position,
        throw=throw,
    )
