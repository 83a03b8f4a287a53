"""Why a throw marks what it marks."""

from typing import assert_never

from ..rules.judgement import Judgement
from ..rules.points import MARCH, Score, unplayed_points
from ..rules.tables import JANS, is_closed
from ..values.position import GAME, Side
from ..values.readings import Readings
from ..values.rule_ids import RuleId
from ..values.text import counted
from .notes import Award, Note


def award(score: Score, judgement: Judgement) -> Award:
    text = f"{_reason(score, judgement)}: {counted(score.points, 'point')}"
    return Award(score.rule, score.points, text, score.stones, score.target)


def award_note(score: Score, judgement: Judgement) -> Note:
    return Note(score.rule, f"{award(score, judgement).text}.")


def award_notes(judgement: Judgement) -> list[Note]:
    return [award_note(score, judgement) for score in judgement.scores]


def _reason(score: Score, judgement: Judgement) -> str:
    side, throw, target = judgement.position.turn, judgement.throw, score.target
    match score.rule:
        case RuleId.HIT:
            (start,) = score.stones
            if target - start > throw.high:
                return (
                    f"{side}'s {throw.high} and {throw.low} together reach the blot on {target} from {start}"
                )
            return f"{side}'s {target - start} reaches the blot on {target} from {start}"
        case RuleId.CORNER_HIT:
            return (
                f"{side} holds the corner, and {two_stones(*score.stones)} reach {side.other}'s empty corner"
            )
        case RuleId.JAN:
            if is_closed(judgement.position.mine, target):
                return f"{side} keeps the {JANS[target]} closed"
            return f"{side} closes the {JANS[target]}"
        case RuleId.MARCH:
            if score.points > MARCH:
                return (
                    f"{side} bears off the last stone and wins the march with a doublet, "
                    f"which brings the marker to {GAME}"
                )
            return f"{side} bears off the last stone and wins the march"
        case _:
            assert_never(score.rule)


def two_stones(first: int, second: int) -> str:
    return f"two stones from {first}" if first == second else f"the stones on {first} and {second}"


def summary(judgement: Judgement) -> str:
    side, throw = judgement.position.turn, judgement.throw
    if not judgement.points:
        return f"{side} throws {throw} and marks nothing."
    return f"{side} throws {throw} and marks {counted(judgement.points, 'point')}."


def unplayed_note(mover: Side, dice: int, readings: Readings) -> Note:
    points = counted(unplayed_points(dice, readings), "point")
    if dice == 1:
        return Note(RuleId.UNPLAYED, f"{mover} leaves one die unplayed, so {mover.other} marks {points}.")
    return Note(RuleId.UNPLAYED, f"{mover} leaves both dice unplayed, so {mover.other} marks {points}.")
