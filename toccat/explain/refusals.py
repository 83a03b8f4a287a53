"""Why a play, or the first half of one, is not allowed."""

from typing import assert_never

from ..rules import causes
from ..rules.causes import Cause, CornerCause, Duty
from ..values.play import moves_of
from ..values.position import Side
from ..values.rule_ids import RuleId
from ..values.stones import CORNER, HOME, OFF, THEIR_CORNER, point_name
from ..values.text import counted, listed
from ..values.throw import Throw
from .moves import JAN_NAMES, in_words, two_stones
from .notes import Note

_MOST_MOVES_QUOTED = 4


def refusal_note(cause: Cause, side: Side, throw: Throw) -> Note:
    other = side.other
    match cause:
        case causes.Backward(start, end):
            return Note(
                RuleId.MOVE,
                "A stone only moves forward, to a higher number. "
                f"Point {point_name(end)} is behind point {start}.",
            )
        case causes.TooFewStones(point, 0):
            return Note(RuleId.MOVE, f"{side} has no stone on point {point}.")
        case causes.TooFewStones(point, stones):
            return Note(RuleId.MOVE, f"{side} has only {counted(stones, 'stone')} on point {point}.")
        case causes.Blocked(point, 1):
            text = f"Point {point} is blocked. {other} has a stone on it, and one is enough."
            return Note(RuleId.BLOCKED, text)
        case causes.Blocked(point):
            return Note(RuleId.BLOCKED, f"Point {point} is blocked, because {other} has stones on it.")
        case causes.NoRestingPoint(start, rests):
            points = listed([str(rest) for rest in rests], "or")
            return Note(
                RuleId.BLOCKED,
                f"To take both dice, the stone from {start} must rest on point {points} on its way. "
                f"{other}'s stones block that.",
            )
        case causes.WrongDistance(start, end):
            distances = sorted({throw.low, throw.high, throw.high + throw.low})
            numbers = listed([str(distance) for distance in distances], "or")
            return Note(
                RuleId.MOVE,
                f"From point {start} to point {end} is {counted(end - start, 'step')}. "
                f"With {_the_dice(throw)}, a stone moves {numbers}.",
            )
        case causes.WrongDice(moves):
            return Note(
                RuleId.MOVE,
                f"Each die is used once, for exactly its number. "
                f"So {_the_dice(throw)} cannot move {in_words(moves[:_MOST_MOVES_QUOTED])}.",
            )
        case causes.DoubletFourTimes(die):
            return Note(RuleId.DOUBLET, f"A doublet is played twice, not four times: two moves of {die}.")
        case causes.Guarded(point, jan):
            return Note(
                RuleId.GUARDED,
                f"Point {point} is guarded, because {other} can still close the {JAN_NAMES[jan]} there. "
                "One stone may not enter it alone.",
            )
        case causes.NotAllHome(straggler):
            return Note(
                RuleId.BEAR_OFF,
                f"No stone may come off until all are on points {HOME}–{OFF - 1}. "
                f"{side} still has one on point {straggler}.",
            )
        case causes.NotRearmost(leaving, rearmost):
            return Note(
                RuleId.BEAR_OFF,
                "Only the rearmost stone may come off. "
                f"The stone on {rearmost} is behind the one on {leaving}.",
            )
        case causes.NoLongerRearmost(leaving):
            return Note(
                RuleId.BEAR_OFF,
                "Only the rearmost stone may come off. "
                f"After its first die, the stone from {leaving} is no longer the rearmost.",
            )
        case CornerCause():
            return _corner_note(cause, side, throw)
        case causes.Outranked():
            return _duty_note(cause, side)
        case _:
            assert_never(cause)


def _the_dice(throw: Throw) -> str:
    return f"two {throw.high}s" if throw.is_doublet else f"a {throw.high} and a {throw.low}"


def _corner_note(cause: CornerCause, side: Side, throw: Throw) -> Note:
    match cause:
        case CornerCause.ON_THEIR_CORNER:
            return Note(
                RuleId.THEIR_CORNER,
                f"Point {THEIR_CORNER} is {side.other}'s corner. No stone of {side}'s may ever stay there.",
            )
        case CornerCause.ARRIVES_ALONE:
            return Note(
                RuleId.CORNER_PAIR,
                f"Point {CORNER} is {side}'s corner, where one stone may never stand alone. "
                "Two must arrive on the same throw.",
            )
        case CornerCause.LEFT_ALONE:
            return Note(
                RuleId.CORNER_PAIR,
                f"That would leave one stone alone on the corner, point {CORNER}. "
                "The last two must leave on the same throw.",
            )
        case CornerCause.FORCE_WHILE_HELD:
            return Note(
                RuleId.CORNER_BY_FORCE,
                f"{side} holds the corner already, so it cannot be taken by force. "
                "Each stone must move its full number.",
            )
        case CornerCause.FORCE_WHILE_THEIRS_IS_HELD:
            return Note(
                RuleId.CORNER_BY_FORCE,
                f"{side} cannot take the corner by force, because {side.other}'s corner is not empty.",
            )
        case CornerCause.FORCE_NOT_NEEDED:
            pair = two_stones(CORNER - throw.high, CORNER - throw.low)
            return Note(
                RuleId.CORNER_BY_FORCE,
                f"{side} cannot take the corner by force, because {pair} can take it directly.",
            )
        case _:
            assert_never(cause)


def _duty_note(cause: causes.Outranked, side: Side) -> Note:
    rule, duty = _duty(cause, side)
    return Note(rule, f"{duty} {side} can move {in_words(moves_of(cause.better.steps))}.")


def _duty(cause: causes.Outranked, side: Side) -> Note:
    jan = JAN_NAMES[cause.jan] if cause.jan else None
    match cause.duty:
        case Duty.EDGE:
            return Note(RuleId.EDGE, f"{side} must keep the return Jan closed, by using the edge.")
        case Duty.CLOSE:
            return Note(RuleId.MUST_CLOSE, f"This throw can close the {jan}, so {side} must close it.")
        case Duty.KEEP_CLOSED:
            return Note(RuleId.MUST_CLOSE, f"This throw can keep the {jan} closed, so {side} must keep it.")
        case Duty.BOTH_DICE:
            return Note(RuleId.PLAY_BOTH, "Both dice must be played when they can be.")
        case Duty.HIGHER_DIE:
            return Note(
                RuleId.PLAY_BOTH, "When either die can be played but not both, it must be the higher."
            )
        case Duty.A_DIE:
            return Note(RuleId.PLAY_BOTH, "Nobody may pass while a die can be played.")
        case Duty.BEAR_OFF_ONLY_ONE:
            return Note(
                RuleId.PLAY_INSIDE, "As few stones as possible must come off, and here one is enough."
            )
        case Duty.BEAR_OFF_NONE:
            return Note(RuleId.PLAY_INSIDE, "As few stones as possible must come off, and here none need.")
        case _:
            assert_never(cause.duty)
