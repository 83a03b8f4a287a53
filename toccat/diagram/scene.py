"""A board laid out: every stone, die, marker and arrow with its coordinates."""

from collections.abc import Iterable
from functools import cache, lru_cache
from typing import NamedTuple

from ..explain.notes import Award
from ..rules.tables import guarded_points
from ..values.position import Side
from ..values.stones import ALL_STONES, OFF, Move, Stones, point_name
from ..values.text import listed
from ..values.throw import FACES, Throw
from .geometry import FULL_STACK, SLOTS, TRAYS, View, stone_xy

XY = tuple[int, int]


class Board(NamedTuple):
    """What is on the board. Unlike a Position, it may be half-played or half set up."""

    stones: tuple[Stones, Stones]
    turn: Side
    points: tuple[int, int]


class Stone(NamedTuple):
    side: Side
    slot: int
    x: int
    y: int


class Arrow(NamedTuple):
    kind: str
    """move, hit or refused."""
    start: XY
    end: XY


class Scene(NamedTuple):
    board: Board
    view: View
    stones: list[Stone]
    counts: list[tuple[Stone, int]]
    numbers: list[int]
    """The mover's number for each slot, or 0."""
    guarded: list[int]
    dice: list[tuple[int, bool]]
    """Each die, and whether it has been played."""
    arrows: list[Arrow]
    badges: list[tuple[XY, int]]
    jans: list[tuple[int, int]]
    """The first point of each Jan that marks, and its points."""


# A reader's next scene shares most of these with the last, and an answer has to fit in one frame.
@lru_cache(maxsize=64)
def _stacks(side: Side, stones: Stones, view: View) -> list[list[Stone]]:
    held = [(view.slot(side, point), count) for point, count in enumerate(stones) if count]
    return [
        [Stone(side, slot, *stone_xy(slot, index, count)) for index in range(count)] for slot, count in held
    ]


@cache
def _numbers(turn: Side, view: View) -> list[int]:
    points = {view.slot(turn, point): point for point in range(1, OFF + 1)}
    return [points.get(slot, 0) for slot in range(SLOTS)]


def lay_out(
    board: Board,
    throw: Throw | None = None,
    view: View = View(),  # noqa: B008 (immutable)
    *,
    awards: Iterable[Award] = (),
    to_move: Iterable[Move] = (),
    moved: Iterable[Move] = (),
    refused: Iterable[Move] = (),
    played: Iterable[int] = (),
) -> Scene:
    """`to_move` and `refused` are moves still to be made from this board. `moved` led to it."""
    turn, mine, theirs = board.turn, board.stones[board.turn], board.stones[board.turn.other]
    white, black = (_stacks(side, board.stones[side], view) for side in Side)
    stacks = white + black
    stones = [stone for stack in stacks for stone in stack]
    counts = [(each[-1], len(each)) for each in stacks if len(each) > FULL_STACK or each[0].slot >= TRAYS]
    numbers = _numbers(turn, view)

    def top(point: int, extra: int = 0) -> XY:
        """The outermost stone on one of the mover's points, after `extra` more come or go."""
        count = max(mine[point] + theirs[OFF - point] * (point < OFF) + extra, 1)
        return stone_xy(view.slot(turn, point), count - 1, count)

    arrows = []
    for kind, moves, made in ("move", moved, True), ("move", to_move, False), ("refused", refused, False):
        starts: list[int] = []
        ends: list[int] = []
        for start, end in moves:
            gone, come = starts.count(start), ends.count(end)
            shift = (gone + 1, -come) if made else (-gone, come + 1)
            arrows.append(Arrow(kind, top(start, shift[0]), top(end, shift[1])))
            starts.append(start)
            ends.append(end)

    badges: dict[XY, int] = {}
    jans = []
    for award in awards:
        if award.rule == "jan":
            jans.append((award.target, award.points))
            continue
        # The march's badge goes past the end of a full tray, clear of its count.
        target = top(OFF, ALL_STONES + 1 - mine[OFF]) if award.target == OFF else top(award.target)
        badges[target] = badges.get(target, 0) + award.points
        arrows += [Arrow("hit", top(start), target) for start in dict.fromkeys(award.stones)]

    unused = list(played)
    dice = []
    for die in (throw.high, throw.low) if throw else ():
        dice.append((die, die in unused))
        unused = unused[1:] if unused[:1] == [die] else unused
    in_reach = [point for point in guarded_points(mine, theirs) if any(mine[point - FACES[-1] : point])]
    guarded = [point for point in in_reach if not theirs[OFF - point]]
    return Scene(board, view, stones, counts, numbers, guarded, dice, arrows, list(badges.items()), jans)


def describe(scene: Scene) -> str:
    """The board in words, with the numbers that the picture shows."""
    stones, turn, points = scene.board
    sentences = [f"Board, in {turn}'s numbers."]
    for side in turn, turn.other:
        held = sorted(
            (point if side is turn or point == OFF else OFF - point, count)
            for point, count in enumerate(stones[side])
            if count
        )
        places = [f"{count} {'on ' * (point < OFF)}{point_name(point)}" for point, count in held]
        sentences.append(f"{side} has {listed(places) or 'no stones'}.")
    if any(points):
        sentences.append(f"Markers: White {points[0]}, Black {points[1]}.")
    if scene.dice:
        sentences.append(f"Dice: {scene.dice[0][0]} and {scene.dice[1][0]}.")
    return " ".join(sentences)
