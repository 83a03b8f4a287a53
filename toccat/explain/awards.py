"""Why a throw marks what it marks."""

from ..rules.points import MARCH, Score, unplayed_points
from ..rules.tables import JANS, is_closed, table
from ..values.position import GAME, Position, Side
from ..values.readings import Readings
from ..values.stones import occupied
from ..values.text import counted
from ..values.throw import Throw
from .notes import Award, Note


def award(score: Score, position: Position, throw: Throw) -> Award:
    side, stones = position.turn, score.starts
    if score.rule == "hit":
        reason = f"{reach(side, throw, score.target - stones[0])} the blot on {score.target} from {stones[0]}"
    elif score.rule == "corner-hit":
        reason = f"{side} holds the corner, and {two_stones(*stones)} reach {side.other}'s empty corner"
    elif score.rule == "jan":
        held, stones = is_closed(position.mine, score.target), tuple(table(score.target))
        reason = f"{side} {'keeps' if held else 'closes'} the {JANS[score.target]}{' closed' * held}"
    else:
        stones = tuple(occupied(position.mine))
        reason = f"{side} bears off the last stone and wins the march"
        if score.points > MARCH:
            reason += f" with a doublet, which brings the marker to {GAME}"
    return Award(
        score.rule, score.points, f"{reason}: {counted(score.points, 'point')}", stones, score.target
    )


def reach(side: Side, throw: Throw, distance: int) -> str:
    if distance > throw.high:
        return f"{side}'s {throw.high} and {throw.low} together reach"
    return f"{side}'s {distance} reaches"


def two_stones(first: int, second: int) -> str:
    return f"two stones from {first}" if first == second else f"the stones on {first} and {second}"


def summary(side: Side, throw: Throw, points: int) -> str:
    return f"{side} throws {throw} and marks {counted(points, 'point') if points else 'nothing'}."


def unplayed_note(mover: Side, dice: int, readings: Readings) -> Note:
    points = counted(unplayed_points(dice, readings), "point")
    left = "one die" if dice == 1 else "both dice"
    return Note("unplayed", f"{mover} leaves {left} unplayed, so {mover.other} marks {points}.")
