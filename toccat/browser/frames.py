"""A record as the frames that a reader steps through."""

from typing import NamedTuple

from ..diagram.geometry import View
from ..diagram.scene import Board, Scene, lay_out
from ..explain import log
from ..explain.notes import Note
from ..explain.verdict import Json
from ..match import actions, events
from ..match.state import Match, Phase, new_match
from ..record.record import Record, comments_by_count
from ..values.play import moves_of
from ..values.position import with_side
from .wire import notes_json, scene_json


class Frame(NamedTuple):
    scene: Scene
    match: Match
    notes: list[Note]
    comments: list[str]
    trial: Match
    """Where a reader's own move starts from."""


def match_scene(before: Match, match: Match, view: View) -> Scene:
    """The board after an action: a play with its arrows, or the throw on the board with what it marks."""
    play = next((event.play for event in match.events if isinstance(event, events.Played)), None)
    if play and before.judgement:
        board = Board(with_side(before.stones, before.turn, play.stones), before.turn, match.markers)
        played = [step.die for step in play.steps]
        return lay_out(board, before.judgement.throw, view, made=moves_of(play.steps), played=played)
    verdict = match.judgement
    awards = verdict.scores if verdict and not match.terms.by_hand else ()
    board = Board(match.stones, match.turn, match.markers)
    return lay_out(board, verdict.throw if verdict else None, view, scores=awards)


def frames(record: Record, view: View) -> list[Frame]:
    """One frame for each action, but a throw that marks nothing shares the frame of its play."""
    comments, before = comments_by_count(record), new_match(record.terms)
    opening = [Note(None, "The start.")]
    found = [Frame(match_scene(before, before, view), before, opening, comments.get(0, []), before)]
    notes: list[Note] = []
    for count, entry in enumerate(record.entries, 1):
        match, remarks = entry.after, comments.get(count, [])
        notes += log.notes(match)
        quiet = (
            isinstance(entry.action, actions.ThrowDice)
            and match.marking
            and not match.marking.due
            and not remarks
        )
        if not quiet or count == len(record.entries):
            trial = before if entry.play else match
            found.append(Frame(match_scene(before, match, view), match, notes, remarks, trial))
            notes = []
        before = match
    return found


def score_json(match: Match) -> Json:
    return {"markers": match.markers, "lines": match.lines}


def frame_json(frame: Frame) -> Json:
    trial = frame.trial
    verdict = trial.judgement if trial.phase is not Phase.OVER else None
    return {
        "scene": scene_json(frame.scene),
        "notes": notes_json(frame.notes),
        "comments": frame.comments,
        "score": score_json(frame.match),
        "position": str(verdict.position if verdict else trial.position),
        "throw": str(verdict.throw) if verdict else "",
    }
