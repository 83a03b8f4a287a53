"""What each throw marks in a position."""

from ..rules.points import scores_and_plays, unplayed_points
from ..values.position import Position
from ..values.readings import Readings
from ..values.throw import ALL_WAYS, THROWS, Throw

KINDS = "hit", "corner-hit", "jan", "march"
ThrowMap = dict[Throw, dict[str, int]]


def throw_map(position: Position, readings: Readings) -> ThrowMap:
    """The thrower's points by rule and under `all`. `unplayed` is the least that the opponent then marks."""
    cells = {}
    for throw in THROWS:
        marker = position.points[position.turn]
        scores, plays = scores_and_plays(position.mine, position.theirs, marker, throw, readings)
        cell = {kind: sum(score.points for score in scores if score.rule == kind) for kind in KINDS}
        cell["all"] = sum(cell.values())
        cell["unplayed"] = unplayed_points(min(play.unplayed for play in plays), readings)
        cells[throw] = cell
    return cells


def mean(cells: ThrowMap, kind: str) -> float:
    return sum(THROWS[throw] * cell[kind] for throw, cell in cells.items()) / ALL_WAYS
