"""Answers for a live board. `made` is the half-made play so far, in the engine's own notation."""

from functools import lru_cache

from ..diagram.scene import Board, lay_out
from ..explain.awards import award_notes, summary, unplayed_note
from ..explain.notes import Note
from ..explain.refusals import refusal_note
from ..explain.verdict import Json, judge
from ..odds import throw_map
from ..odds.hits import chance
from ..rules.judgement import in_written_order
from ..rules.objections import Objector
from ..rules.waypoints import Waypoint, waypoints
from ..values.errors import IllegalPlayError
from ..values.play import joined, moves_of, read_moves, write_moves
from ..values.position import Position, with_side
from ..values.readings import Readings
from ..values.rule_ids import RuleId
from ..values.stones import CORNER, THEIR_CORNER, Move, moved
from ..values.text import counted
from ..values.throw import Throw
from .wire import notes_json, scene_json, view_of

_position = lru_cache(maxsize=16)(Position.parse)


def show(position: str, view: str) -> Json:
    """A board before the throw."""
    return {"scene": scene_json(lay_out(Board.of(_position(position)), None, view_of(view)))}


def verdict(position: str, throw: str, readings: str, view: str) -> Json:
    found = judge(_position(position), throw, readings)
    side = found.position.turn
    return {
        "throw": str(found.throw),
        "summary": summary(found),
        "awards": notes_json(award_notes(found)),
        "unplayed": notes_json(unplayed_note(side, dice, found.readings) for dice in (1, 2)),
        "scene": scene_json(
            lay_out(Board.of(found.position), found.throw, view_of(view), scores=found.scores)
        ),
    }


def details(position: str, throw: str, readings: str) -> Json:
    found = judge(_position(position), throw, readings)
    other = found.position.turn.other
    return {
        "heading": counted(len(found.plays), "legal play"),
        "plays": [
            {
                "play": str(play),
                "cost": f"{other} marks {found.opponent_points(play)}" if play.unplayed else "",
            }
            for play in in_written_order(found.plays)
        ],
        "misses": notes_json(found.near_misses),
    }


def _moves(made: str) -> list[Move]:
    return read_moves(made) if made else []


def step(position: str, throw: str, made: str, view: str) -> Json:
    """A stage of the play, and for each move that may follow, the next `made`."""
    start, dice = _position(position), Throw.parse(throw)
    every = waypoints(start.mine, start.theirs, dice)
    stones = moved(start.mine, _moves(made))
    stage = every[stones]
    steps = stage.play.steps if stage.play else stage.steps
    board = Board.of(start)._replace(stones=with_side(start.stones, start.turn, stones))
    scene = lay_out(board, dice, view_of(view), made=moves_of(steps), played=[each.die for each in steps])
    return {
        "made": made,
        "scene": scene_json(scene),
        "onward": [[*move, _token(every[there])] for move, there in sorted(stage.onward.items())],
        "play": str(stage.play) if stage.play else None,
        "unplayed": stage.play.unplayed if stage.play else 0,
        "note": _progress(start, stage)._asdict(),
    }


def _token(stage: Waypoint) -> str:
    return write_moves(moves_of(stage.steps)) if stage.steps else ""


def _progress(position: Position, stage: Waypoint) -> Note:
    side = position.turn
    if not stage.steps:
        if not stage.play:
            return Note(None, "")
        if stage.onward:
            return Note(RuleId.PAIR_ENTRY, f"{side} may enter with two stones together, or pass.")
        return Note(RuleId.PLAY_BOTH, f"{side} cannot play either die.")
    if stage.play:
        forced = any(end == CORNER and end - start < die for start, end, die in stage.play.steps)
        if forced:
            return Note(RuleId.CORNER_BY_FORCE, f"{side} plays {stage.play} and takes the corner by force.")
        more = " That is a whole play, but the other die may still move." if stage.onward else ""
        return Note(None, f"{side} plays {stage.play}.{more}")
    start, end, _ = stage.steps[0]
    stones = moved(position.mine, [(start, end)])
    so_far = f"{_token(stage)} so far."
    if end == THEIR_CORNER:
        return Note(RuleId.THEIR_CORNER, f"{so_far} The stone only rests on {end}, and must go on.")
    if stones[CORNER] == 1:
        return Note(
            RuleId.CORNER_PAIR, f"{so_far} The other die must not leave one stone alone on the corner."
        )
    return Note(None, f"{so_far} Now play the other die.")


def typed(position: str, throw: str, text: str) -> Json:
    """The stage that a typed play, or the first half of one, reaches."""
    start, dice, moves = _position(position), Throw.parse(throw), read_moves(text)
    every = waypoints(start.mine, start.theirs, dice)
    try:
        return {"made": _token(every[judge(start, dice).check(text).stones])}
    except IllegalPlayError:
        half = every[start.mine].onward.get(moves[0]) if len(moves) == 1 else None
        if half and not Objector(start, dice).ending(half):
            return {"made": _token(every[half])}
        raise


def refusal(position: str, throw: str, made: str, move: list[int]) -> Json:
    """Why a move may not follow those made."""
    start, dice = _position(position), Throw.parse(throw)
    earlier = _moves(made)
    stage = waypoints(start.mine, start.theirs, dice)[moved(start.mine, earlier)]
    objector, tried = Objector(start, dice), (move[0], move[1])
    if stage.steps and not stage.onward:
        return Note(None, "The play is complete. Undo it to try another.")._asdict()
    if tried[1] <= tried[0]:
        return refusal_note(objector.to_play([tried]), start.turn, dice)._asdict()
    cause = objector.to_play([*earlier, tried]) if earlier else objector.to_move([tried])
    return refusal_note(cause, start.turn, dice)._asdict()


def free(position: str, throw: str, made: str, move: list[int] | None, view: str) -> Json:
    """Move a stone without judging the play, as on a wooden board."""
    start, dice = _position(position), Throw.parse(throw)
    objector = Objector(start, dice)
    added = [(move[0], move[1])] if move else []
    backward = added and added[0][1] <= added[0][0]
    moves = added if backward else joined([*_moves(made), *added])
    if cause := objector.unplaceable(moves):
        note = refusal_note(cause, start.turn, dice)
        raise IllegalPlayError(note.text, note.rule)
    board = Board.of(start)._replace(stones=with_side(start.stones, start.turn, moved(start.mine, moves)))
    scene = lay_out(board, dice, view_of(view), made=moves)
    return {"made": write_moves(moves) if moves else "", "scene": scene_json(scene)}


def rehearse() -> Json:
    """The worker asks this while idle, so that the browser has compiled what a first tap runs."""
    position = "W:1x9,6,7,8x2,12x2 B:1x12,7,8,10"
    return {
        throw: [verdict(position, throw, "", ""), step(position, throw, "", "")] for throw in ("6-5", "4-4")
    }


def throws(position: str, readings: str, other: bool) -> Json:
    """The throw map, for the side to throw or for the `other`."""
    start = _position(position)
    thrower = Position(start.stones, start.turn.other if other else start.turn, start.points)
    cells = throw_map.throw_map(thrower, Readings.parse(readings))
    summaries = {}
    for kind, points in cells.items():
        marking = chance(throw for throw in points if points[throw])
        verb = f"give {thrower.turn.other} points" if kind is RuleId.UNPLAYED else f"mark for {thrower.turn}"
        summaries[kind] = (
            f"{marking} throws {verb} ({marking.percent}). The mean is {throw_map.mean(points):.2f} a throw."
        )
    return {
        "position": str(thrower),
        "side": thrower.turn,
        "cells": {str(throw): {kind: cells[kind][throw] for kind in cells} for throw in cells["all"]},
        "summaries": summaries,
    }
