"""Answers for the referee: setting up, links and pictures."""

from ..diagram.picture import draw
from ..diagram.scene import Board, lay_out
from ..explain.verdict import Json, judge
from ..values.errors import ImpossiblePositionError
from ..values.link import Link
from ..values.position import Position, Side, read_parts, with_side, write_parts
from ..values.readings import Readings
from ..values.rule_ids import RuleId
from ..values.stones import OFF, PILE, moved, occupied
from ..values.throw import Throw
from .wire import scene_json, view_of


def _draft(board: Board, view: str) -> Json:
    """A position being set up. One that is impossible is still shown, with its fault."""
    fault = None
    try:
        Position(*board)
    except ImpossiblePositionError as error:
        fault = {"rule": error.rule or "", "text": str(error)}
    shown = board._replace(points=(max(board.points[0], 0), max(board.points[1], 0)))
    return {
        "position": write_parts(*board),
        "points": board.points,
        "fault": fault,
        "scene": scene_json(lay_out(shown, None, view_of(view))),
    }


def read(text: str, view: str, turn: int | None = None, points: list[int] | None = None) -> Json:
    board = Board(*read_parts(text))
    if turn is not None:
        board = board._replace(turn=Side(turn))
    if points is not None:
        board = board._replace(points=(points[0], points[1]))
    return _draft(board, view)


def edit(text: str, view: str, side: int | None, start: int | None, end: int | None) -> Json:
    """Move a stone between two of the points as the board numbers them.

    Without `start`, a stone of `side` is fetched from its pile. Without `end`, the stone goes back there.
    """
    board = Board(*read_parts(text))

    def own(colour: Side, point: int) -> int:
        return point if colour is board.turn or point == OFF else OFF - point

    if start is not None:
        owners = [each for each in (board.turn, board.turn.other) if board.stones[each][own(each, start)]]
        if not owners:
            raise ImpossiblePositionError("There is no stone there to take.")
        colour = owners[0]
    else:
        colour = Side(side or 0)
    stones, others = board.stones[colour], board.stones[colour.other]
    spare_place = OFF if others[OFF - PILE] else PILE
    target = own(colour, end) if end is not None else spare_place
    if start is not None:
        source = own(colour, start)
        target = OFF if end is None and source == target else target
    else:
        source = next(
            (each for each in (PILE, OFF, *occupied(stones)) if stones[each] and each != target), target
        )
    if target < OFF and others[OFF - target]:
        raise ImpossiblePositionError(
            f"{colour.other} is on that point, and the colours never share one.", RuleId.BLOCKED
        )
    if stones[source]:
        board = board._replace(stones=with_side(board.stones, colour, moved(stones, [(source, target)])))
    return _draft(board, view)


def check(position: str, throw: str, readings: str, text: str) -> Json:
    verdict = judge(position, throw, readings)
    play = verdict.check(text)
    return {"play": str(play), "text": f"{play} is legal. It leaves {verdict.after(play)}."}


def write_link(position: str, throw: str, play: str, readings: str, view: str) -> Json:
    dice = Throw.parse(throw) if throw else None
    return {"link": str(Link(Position.parse(position), dice, play, Readings.parse(readings), *view_of(view)))}


def read_link(text: str) -> Json:
    link = Link.parse(text)
    return {
        "position": str(link.position),
        "throw": str(link.throw or ""),
        "play": link.play,
        "readings": str(link.readings),
        "view": " ".join(["flip"] * link.flip + ["mirror"] * link.mirror),
    }


def picture(position: str, throw: str, readings: str, view: str) -> Json:
    flip, mirror = view_of(view)
    return {"svg": draw(position, throw, readings, flip=flip, mirror=mirror)}
