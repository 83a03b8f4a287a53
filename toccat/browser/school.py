"""Answers for the trainer and for the exercises in the chapters."""

from ..diagram.geometry import View
from ..diagram.scene import Board, lay_out
from ..explain.verdict import Json, Verdict, judge
from ..rules.points import ScoringRule
from ..trainer import deals, marking
from ..values.play import moves_of, read_moves
from ..values.rule_ids import RuleId
from .wire import scene_json


def deal(topic: str, level: int, seed: int, seen: list[str]) -> Json:
    task, verdict = deals.TOPICS[topic].task, deals.deal(topic, level, seed, seen)
    return {
        "task": task,
        "position": str(verdict.position),
        "throw": str(verdict.throw),
        "question": marking.question(task, verdict),
        "scene": scene_json(lay_out(Board.of(verdict.position), verdict.throw)),
    }


def _marked(marked: marking.Marked, verdict: Verdict, play: str | None = None) -> Json:
    """With the board that shows the answer: the hits, or `play` if it is right and else a legal one."""
    shown = verdict.check(play) if play and marked.right else verdict.plays[0]
    scene = lay_out(
        Board.of(verdict.position),
        verdict.throw,
        View(),
        scores=verdict.scores if play is None else (),
        to_move=moves_of(shown.steps) if play is not None else (),
    )
    remarks = [{"status": finding, **note._asdict()} for finding, note in marked.remarks]
    return {
        "right": marked.right,
        "text": marked.text.removeprefix("Not quite. "),
        "remarks": remarks,
        "scene": scene_json(scene),
    }


def claim(
    position: str, throw: str, readings: str, points: int, ways: list[int], rules: list[ScoringRule]
) -> Json:
    verdict = judge(position, throw, readings)
    claims = [*(marking.Claim(RuleId.HIT, blot) for blot in ways), *map(marking.Claim, rules)]
    return _marked(marking.mark_points(verdict, points, claims), verdict)


def play(position: str, throw: str, readings: str, text: str) -> Json:
    verdict = judge(position, throw, readings)
    return _marked(marking.mark_play(verdict, read_moves(text)), verdict, text)
