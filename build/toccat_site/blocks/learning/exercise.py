"""The `exercise` block: a question about a position and a throw, with the engine's answer."""

from typing import NamedTuple, get_args

from toccat import Note, Position, Readings, Throw, judge
from toccat.diagram.scene import Board, Scene, lay_out
from toccat.explain.awards import award_notes, summary
from toccat.trainer.grading import Task, question, solution
from toccat.values.rule_ids import RuleId

from ...markdown import board_keys
from ...markdown.fields import Fields
from ...prose.inline import Prose
from .. import keys


class Answer(NamedTuple):
    text: str
    notes: list[Note]


class ExerciseBlock(NamedTuple):
    anchor: str
    task: Task
    position: Position
    throw: Throw
    question: str
    clue: Prose

    @property
    def scene(self) -> Scene:
        return lay_out(Board.of(self.position), self.throw)

    def answer(self, readings: Readings) -> Answer:
        verdict = judge(self.position, self.throw, readings)
        if self.task == "points":
            return Answer(summary(verdict), award_notes(verdict))
        return Answer(solution(self.task, verdict), [])


def parse(source: str) -> ExerciseBlock:
    fields = Fields(source, ("task", "position", "throw"), ("clue", "id"))
    position, throw = board_keys.position(fields), board_keys.throw(fields)
    task: Task = fields.one_of("task", get_args(Task))
    verdict = judge(position, throw)
    if task == "close" and not any(score.rule is RuleId.JAN for score in verdict.scores):
        raise fields.error("task", f"No play of {throw} closes a Jan here.")
    anchor, clue = keys.anchor(fields, "exercise"), keys.prose(fields, "clue")
    return ExerciseBlock(anchor, task, position, throw, question(task, verdict), clue)
