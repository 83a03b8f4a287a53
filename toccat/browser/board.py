"""Answers for a live board. `made` is the half-made play so far, in the engine's own notation."""

from functools import lru_cache

from ..diagram.picture import board_of
from ..diagram.scene import lay_out
from ..explain.awards import summary, unplayed_note
from ..explain.notes import Json, Note
from ..explain.refusals import Objector
from ..explain.verdict import in_written_order, judge
from ..odds import throw_map
from ..odds.hits import chance
from ..rules.routes import Stage, stages
from ..values.errors import IllegalPlayError
from ..values.play import joined, moves_of, read_moves, write_moves
from ..values.position import Position, with_side
from ..values.readings import Readings
from ..values.stones import CORNER, THEIR_CORNER, Move, moved
from ..values.text import counted
from ..values.throw import Throw
from .wire import award_notes, notes_json, scene_json, view_of

_position = lru_cache(maxsize=16)(Position.parse)


def show(position: str, view: str) -> Json:
    """A board before the throw."""
    return {"scene": scene_json(lay_out(board_of(_position(position)), None, view_of(view)))}


def verdict(position: str, throw: str, readings: str, view: str) -> Json:
    found = judge(_position(position), throw, readings)
    side, awards = found.position.turn, found.awards
    return {
        "throw": str(found.throw),
        "summary": summary(side, found.throw, found.points),
        "awards": notes_json(award_notes(awards)),
        "unplayed": notes_json(unplayed_note(side, dice, found.readings) for dice in (1, 2)),
        "scene": scene_json(lay_out(board_of(found.position), found.throw, view_of(view), awards=awards)),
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
    every = stages(start.mine, start.theirs, dice)
    stones = moved(start.mine, _moves(made))
    stage = every[stones]
    steps = stage.play.steps if stage.play else stage.steps
    board = board_of(start)._replace(stones=with_side(start.stones, start.turn, stones))
    scene = lay_out(board, dice, view_of(view), moved=moves_of(steps), played=[each.die for each in steps])
    return {
        "made": made,
        "scene": scene_json(scene),
        "onward": [[*move, _token(every[there])] for move, there in sorted(stage.onward.items())],
        "play": str(stage.play) if stage.play else None,
        "unplayed": stage.play.unplayed if stage.play else 0,
        "note": _progress(start, stage)._asdict(),
    }


def _token(stage: Stage) -> str:
    return write_moves(moves_of(stage.steps)) if stage.steps else ""


def _progress(position: Position, stage: Stage) -> Note:
    side = position.turn
    if not stage.steps:
        if not stage.play:
            return Note("", "")
        if stage.onward:
            return Note("pair-entry", f"{side} may enter with two stones together, or pass.")
        return Note("play-both", f"{side} cannot play either die.")
    if stage.play:
        forced = any(end == CORNER and end - start < die for start, end, die in stage.play.steps)
        if forced:
            return Note("corner-by-force", f"{side} plays {stage.play} and takes the corner by force.")
        more = " That is a whole play, but the other die may still move." if stage.onward else ""
        return Note("", f"{side} plays {stage.play}.{more}")
    start, end, _ = stage.steps[0]
    stones = moved(position.mine, [(start, end)])
    so_far = f"{_token(stage)} so far."
    if end == THEIR_CORNER:
        return Note("their-corner", f"{so_far} The stone only rests on {end}, and must go on.")
    if stones[CORNER] == 1:
        return Note("corner-pair", f"{so_far} The other die must not leave one stone alone on the corner.")
    return Note("", f"{so_far} Now play the other die.")


def typed(position: str, throw: str, text: str) -> Json:
    """The stage that a typed play, or the first half of one, reaches."""
    start, dice, moves = _position(position), Throw.parse(throw), read_moves(text)
    every = stages(start.mine, start.theirs, dice)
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
    stage = stages(start.mine, start.theirs, dice)[moved(start.mine, earlier)]
    objector, tried = Objector(start, dice), (move[0], move[1])
    if stage.steps and not stage.onward:
        return Note("", "The play is complete. Undo it to try another.")._asdict()
    if tried[1] <= tried[0]:
        return objector.to_play([tried])._asdict()
    return (objector.to_play([*earlier, tried]) if earlier else objector.to_move([tried]))._asdict()


def free(position: str, throw: str, made: str, move: list[int] | None, view: str) -> Json:
    """Move a stone without judging the play, as on a wooden board."""
    start, dice = _position(position), Throw.parse(throw)
    objector = Objector(start, dice)
    added = [(move[0], move[1])] if move else []
    backward = added and added[0][1] <= added[0][0]
    moves = added if backward else joined([*_moves(made), *added])
    if note := objector.unplaceable(moves):
        raise IllegalPlayError(note.text, note.rule)
    board = board_of(start)._replace(stones=with_side(start.stones, start.turn, moved(start.mine, moves)))
    scene = lay_out(board, dice, view_of(view), moved=moves)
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
    for kind in next(iter(cells.values())):
        marking = chance(throw for throw, cell in cells.items() if cell[kind])
        verb = f"give {thrower.turn.other} points" if kind == "unplayed" else f"mark for {thrower.turn}"
        summaries[kind] = (
            f"{marking} throws {verb} ({marking.percent}). The mean is "
            f"{throw_map.mean(cells, kind):.2f} a throw."
        )
    return {
        "position": str(thrower),
        "side": thrower.turn,
        "cells": {str(throw): cell for throw, cell in cells.items()},
        "summaries": summaries,
    }
