"""Changes to a position that is being set up. Points are in the numbers that the board shows."""

from typing import NamedTuple, assert_never

from ..diagram.scene import Board
from ..values.errors import ImpossiblePositionError
from ..values.position import Side, with_side
from ..values.rule_ids import RuleId
from ..values.stones import OFF, PILE, moved, occupied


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


def edited(board: Board, edit: Edit) -> Board:
    match edit:
        case MoveStone(start, end):
            side = _owner(board, start)
            return _with_stone_moved(board, side, board.renumbered(side, start), board.renumbered(side, end))
        case AddStone(side, point):
            end, stones = board.renumbered(side, point), board.stones[side]
            sources = [each for each in (PILE, OFF, *occupied(stones)) if stones[each] and each != end]
            return _with_stone_moved(board, side, sources[0], end) if sources else board
        case RemoveStone(point):
            side = _owner(board, point)
            start, pile_is_taken = board.renumbered(side, point), board.stones[side.other][OFF - PILE] > 0
            return _with_stone_moved(board, side, start, OFF if start == PILE or pile_is_taken else PILE)
        case SetTurn(side):
            return board._replace(turn=side)
        case SetMarker(side, points):
            return board._replace(points=with_side(board.points, side, points))
        case _:
            assert_never(edit)


def _owner(board: Board, point: int) -> Side:
    for side in board.turn, board.turn.other:
        if board.stones[side][board.renumbered(side, point)]:
            return side
    raise ImpossiblePositionError("There is no stone there to take.")


def _with_stone_moved(board: Board, side: Side, start: int, end: int) -> Board:
    """Here the points are in the side's own numbers."""
    if end < OFF and board.stones[side.other][OFF - end]:
        raise ImpossiblePositionError(
            f"{side.other} is on that point, and the colours never share one.", RuleId.BLOCKED
        )
    return board.with_stones(side, moved(board.stones[side], [(start, end)]))
