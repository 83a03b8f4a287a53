"""Answers for the trainer and for the exercises in the chapters."""

from ..diagram.geometry import View
from ..diagram.picture import board_of
from ..diagram.scene import lay_out
from ..explain.notes import Json
from ..explain.verdict import Verdict, judge
from ..trainer import deals, marking
from ..values.play import moves_of
from .wire import scene_json


def deal(topic: str, level: int, seed: int, seen: list[str]) -> Json:
    task, verdict = deals.TOPICS[topic].task, deals.deal(topic, level, seed, seen)
    return {
        "task": task,
        "position": str(verdict.position),
        "throw": str(verdict.throw),
        "question": marking.question(task, verdict),
        "scene": scene_json(lay_out(board_of(verdict.position), verdict.throw)),
    }


def _marked(marked: marking.Marked, verdict: Verdict, play: str | None = None) -> Json:
    """With the board that shows the answer: the hits, or `play` if it is right and else a legal one."""
    shown = verdict.check(play) if play and marked.right else verdict.plays[0]
    scene = lay_out(
        board_of(verdict.position),
        verdict.throw,
        View(),
        awards=verdict.awards if play is None else (),
        to_move=moves_of(shown.steps) if play is not None else (),
    )
    remarks = [remark._asdict() for remark in marked.remarks]
    return {"right": marked.right, "text": marked.text, "remarks": remarks, "scene": scene_json(scene)}


def claim(position: str, throw: str, readings: str, points: int, ways: list[int], rules: list[str]) -> Json:
    verdict = judge(position, throw, readings)
    return _marked(marking.mark_points(verdict, points, ways, rules), verdict)


def play(position: str, throw: str, readings: str, text: str) -> Json:
    verdict = judge(position, throw, readings)
    return _marked(marking.mark_play(verdict, text), verdict, text)
