"""Changes to a position that is being set up. Points are in the numbers that the board shows."""

from typing import NamedTuple, assert_never

from ..diagram.scene import Board, Scene
from ..values.errors import ImpossiblePositionError
from ..values.position import Side, with_side
from ..values.rule_ids import RuleId
from ..values.stones import OFF, PILE, moved

THEIR_TRAY = OFF + 1
"""The number for the tray of the side that is not to throw. The mover's tray is `OFF`."""


class MoveStone(NamedTuple):
    start: int
    end: int


class AddStone(NamedTuple):
    side: Side
    point: int


class RemoveStone(NamedTuple):
    point: int


class SetTurn(NamedTuple):
    side: Side


class SetMarker(NamedTuple):
    side: Side
    points: int


Edit = MoveStone | AddStone | RemoveStone | SetTurn | SetMarker


def with_both_trays(scene: Scene) -> Scene:
    """In play only the mover's tray has a number, and so only that one can be touched."""
    numbers = list(scene.numbers)
    numbers[scene.view.slot(scene.board.turn.other, OFF)] = THEIR_TRAY
    return scene._replace(numbers=numbers)


def edited(board: Board, edit: Edit) -> Board:
    match edit:
        case MoveStone(start, end):
            side = _owner(board, start)
            return _with_stone_moved(
                board, side, _own_point(board, side, start), _own_point(board, side, end)
            )
        case AddStone(side, point):
            end = _own_point(board, side, point)
            return _with_stone_moved(board, side, _spare_stone(board, side, end), end)
        case RemoveStone(point):
            side = _owner(board, point)
            start = _own_point(board, side, point)
            return _with_stone_moved(board, side, start, _place_for_removed(board, side, start))
        case SetTurn(side):
            return board._replace(turn=side)
        case SetMarker(side, points):
            return board._replace(points=with_side(board.points, side, points))
        case _:
            assert_never(edit)


def _trays(board: Board) -> dict[int, Side]:
    return {OFF: board.turn, THEIR_TRAY: board.turn.other}


def _owner(board: Board, point: int) -> Side:
    trays = _trays(board)
    for side in [trays[point]] if point in trays else Side:
        if board.stones[side][_own_point(board, side, point)]:
            return side
    raise ImpossiblePositionError("There is no stone there to take.")


def _own_point(board: Board, side: Side, point: int) -> int:
    """A place that the board shows, in the side's own numbers."""
    trays = _trays(board)
    if point not in trays:
        return board.renumbered(side, point)
    if trays[point] is not side:
        raise ImpossiblePositionError(
            f"That tray is for {side.other}'s stones. {side}'s is across the board."
        )
    return OFF


def _spare_stone(board: Board, side: Side, end: int) -> int:
    """Where a stone that is added to `end` comes from. One that stands on a point is never taken."""
    for start in PILE, OFF:
        if start != end and board.stones[side][start]:
            return start
    raise ImpossiblePositionError(
        f"{side} has no spare stone to add there. Choose Move to bring one from another point."
    )


def _place_for_removed(board: Board, side: Side, start: int) -> int:
    """The pile, or the tray for a stone that cannot go there."""
    pile_is_taken = board.stones[side.other][OFF - PILE] > 0
    if start == PILE or (pile_is_taken and start != OFF):
        return OFF
    return PILE


def _with_stone_moved(board: Board, side: Side, start: int, end: int) -> Board:
    """Here the points are in the side's own numbers."""
    if end < OFF and board.stones[side.other][OFF - end]:
        raise ImpossiblePositionError(
            f"{side.other} is on that point, and the colours never share one.", RuleId.BLOCKED
        )
    return board.with_stones(side, moved(board.stones[side], [(start, end)]))
