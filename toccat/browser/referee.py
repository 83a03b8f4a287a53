"""Operations for the referee: setting up, ruling on a play, links and pictures."""

from typing import TypedDict

from ..diagram.geometry import View
from ..diagram.picture import document
from ..diagram.scene import Board, Scene, at_waypoint, before_moving, gains_at, lay_out
from ..explain.outcome import outcome_notes
from ..match.outcome import outcome_of
from ..rules.checks import play_of, waypoint_of
from ..rules.judgement import judgement_of
from ..values.errors import ImpossiblePositionError
from ..values.link import Link
from ..values.play import moves_of, read_moves
from ..values.position import Position, read_parts, write_parts
from ..values.readings import Readings
from ..values.stones import Move
from ..values.throw import Throw
from . import board
from .answers import Dice, NoteJson, SceneJson, dice_json, notes_json, scene_json
from .editing import Edit, edited, with_both_trays


class DraftJson(TypedDict):
    """A position being set up. One that is impossible is still shown, with its fault."""

    position: str
    points: tuple[int, int]
    fault: NoteJson | None
    scene: SceneJson


class OutcomeJson(TypedDict):
    ruling: str
    notes: list[NoteJson]


class LinkJson(TypedDict):
    position: str
    dice: Dice | None
    play: str
    made: list[Move]
    readings: str
    flip: bool
    mirror: bool
    setup: bool


class PictureJson(TypedDict):
    svg: str


def _draft_scene(draft: Board, view: View) -> Scene:
    white, black = draft.points
    return lay_out(draft._replace(points=(max(white, 0), max(black, 0))), None, view)


def _draft_json(draft: Board, view: View) -> DraftJson:
    fault: NoteJson | None = None
    try:
        Position(*draft)
    except ImpossiblePositionError as error:
        fault = {"rule": error.rule, "text": str(error)}
    scene = scene_json(with_both_trays(_draft_scene(draft, view)))
    return {"position": write_parts(*draft), "points": draft.points, "fault": fault, "scene": scene}


def read(text: str, view: View) -> DraftJson:
    return _draft_json(Board(*read_parts(text)), view)


def edit(text: str, change: Edit, view: View) -> DraftJson:
    return _draft_json(edited(Board(*read_parts(text)), change), view)


def check(position: Position, throw: Throw, text: str, readings: Readings, view: View) -> board.WaypointJson:
    """The text is judged as a whole play."""
    play = play_of(judgement_of(position, throw, readings), read_moves(text))
    return board.waypoint(position, throw, moves_of(play.steps), readings, view)


def outcome(position: Position, throw: Throw, readings: Readings, made: list[Move]) -> OutcomeJson:
    play = play_of(judgement_of(position, throw, readings), made)
    notes = outcome_notes(outcome_of(position, throw, readings, play))
    return {"ruling": f"{play} is legal.", "notes": notes_json(notes)}


def read_link(text: str) -> LinkJson:
    link = Link.parse(text)
    return {
        "position": link.position,
        "dice": dice_json(link.throw) if link.throw else None,
        "play": link.play,
        "made": list(link.made),
        "readings": str(link.readings),
        "flip": link.flip,
        "mirror": link.mirror,
        "setup": link.setup,
    }


def picture(
    text: str, throw: Throw | None, readings: Readings, made: list[Move] | None, view: View
) -> PictureJson:
    """The scene that the referee shows, as a document. `made` is None until something is played."""
    if not throw:
        return {"svg": document(_draft_scene(Board(*read_parts(text)), view))}
    position = Position.parse(text)
    judgement = judgement_of(position, throw, readings)
    if made is None:
        scene = before_moving(position, judgement, view)
    else:
        here = waypoint_of(position, throw, made)
        scene = at_waypoint(position, throw, here, gains_at(judgement, here), view)
    return {"svg": document(scene)}


OPERATIONS = check, edit, outcome, picture, read, read_link
