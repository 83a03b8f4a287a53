"""Why a play, or the first half of one, is not allowed."""

from typing import assert_never

from ..rules import causes
from ..rules.causes import Cause, CornerCause, Duty
from ..rules.tables import JANS
from ..values.play import write_moves
from ..values.position import Side
from ..values.rule_ids import RuleId
from ..values.stones import CORNER, THEIR_CORNER, point_name
from ..values.text import counted, listed
from ..values.throw import Throw
from .awards import two_stones
from .notes import Note

_MOST_MOVES_QUOTED = 4


def refusal_note(cause: Cause, side: Side, throw: Throw) -> Note:
    other = side.other
    match cause:
        case causes.Backward(start, end):
            return Note(RuleId.MOVE, f"A stone only moves forward, and {point_name(end)} is behind {start}.")
        case causes.TooFewStones(point, stones):
            if not stones:
                return Note(RuleId.MOVE, f"{side} has no stone on {point}.")
            return Note(RuleId.MOVE, f"{side} has only {counted(stones, 'stone')} on {point}.")
        case causes.Blocked(point, opposing_stones):
            if opposing_stones == 1:
                return Note(RuleId.BLOCKED, f"{side} cannot stop on {point}: {other} has a blot there.")
            return Note(RuleId.BLOCKED, f"{side} cannot stop on {point}: {other} has a band there.")
        case causes.NoRestingPoint(start, rests):
            points = listed([str(rest) for rest in rests])
            return Note(RuleId.BLOCKED, f"The stone from {start} cannot rest: {other} holds {points}.")
        case causes.WrongDistance(start, end):
            distances = sorted({throw.low, throw.high, throw.high + throw.low})
            numbers = listed([str(distance) for distance in distances], "or")
            return Note(
                RuleId.MOVE, f"From {start} to {end} is {end - start}, but {throw} moves a stone {numbers}."
            )
        case causes.WrongDice(moves):
            play = write_moves(moves[:_MOST_MOVES_QUOTED])
            return Note(RuleId.MOVE, f"Each die moves once, by its number, so {throw} cannot play {play}.")
        case causes.DoubletFourTimes(die):
            return Note(RuleId.DOUBLET, f"{throw} is played twice, not four times: two moves of {die}.")
        case causes.Guarded(point, jan):
            return Note(
                RuleId.GUARDED,
                f"One stone may not stay alone on {point}: {other} can still close the {JANS[jan]}.",
            )
        case causes.NotAllHome(straggler):
            return Note(RuleId.BEAR_OFF, f"{side} cannot bear off yet: the stone on {straggler} is not home.")
        case causes.NotRearmost(leaving, rearmost):
            return Note(
                RuleId.BEAR_OFF, f"Only the rearmost stone may come off, and {rearmost} is behind {leaving}."
            )
        case causes.NoLongerRearmost(leaving):
            return Note(
                RuleId.BEAR_OFF, f"After one die, the stone from {leaving} is no longer the rearmost."
            )
        case CornerCause():
            return _corner_note(cause, side, throw)
        case causes.Outranked():
            return _duty_note(cause, side)
        case _:
            assert_never(cause)


def _corner_note(cause: CornerCause, side: Side, throw: Throw) -> Note:
    match cause:
        case CornerCause.ON_THEIR_CORNER:
            return Note(
                RuleId.THEIR_CORNER,
                f"No stone of {side}'s may stay on {THEIR_CORNER}: it is {side.other}'s corner.",
            )
        case CornerCause.ARRIVES_ALONE:
            return Note(
                RuleId.CORNER_PAIR,
                f"One stone may not stay alone on the corner ({CORNER}). It takes two at once.",
            )
        case CornerCause.LEFT_ALONE:
            return Note(
                RuleId.CORNER_PAIR,
                f"That leaves one stone on the corner ({CORNER}). The last two must leave together.",
            )
        case CornerCause.FORCE_WHILE_HELD:
            return Note(
                RuleId.CORNER_BY_FORCE, f"{side} cannot take the corner by force: {side} holds it already."
            )
        case CornerCause.FORCE_WHILE_THEIRS_IS_HELD:
            return Note(
                RuleId.CORNER_BY_FORCE,
                f"{side} cannot take the corner by force: {side.other}'s corner is not empty.",
            )
        case CornerCause.FORCE_NOT_NEEDED:
            pair = two_stones(CORNER - throw.high, CORNER - throw.low)
            return Note(
                RuleId.CORNER_BY_FORCE,
                f"{side} cannot take the corner by force: {pair} can take it directly.",
            )
        case _:
            assert_never(cause)


def _duty_note(cause: causes.Outranked, side: Side) -> Note:
    better = cause.better
    jan = JANS[cause.jan] if cause.jan else None
    match cause.duty:
        case Duty.EDGE:
            return Note(RuleId.EDGE, f"{side} can keep the return Jan closed by the edge, so must: {better}.")
        case Duty.CLOSE:
            return Note(RuleId.MUST_CLOSE, f"{side} can close the {jan}, so must: for example {better}.")
        case Duty.KEEP_CLOSED:
            return Note(
                RuleId.MUST_CLOSE, f"{side} can keep the {jan} closed, so must: for example {better}."
            )
        case Duty.BOTH_DICE:
            return Note(RuleId.PLAY_BOTH, f"{side} can play both dice, so must: for example {better}.")
        case Duty.HIGHER_DIE:
            return Note(RuleId.PLAY_BOTH, f"{side} can play the higher die, so must: for example {better}.")
        case Duty.A_DIE:
            return Note(RuleId.PLAY_BOTH, f"{side} can play a die, so must: for example {better}.")
        case Duty.BEAR_OFF_ONLY_ONE:
            return Note(
                RuleId.PLAY_INSIDE,
                f"{side} must play inside where possible: {better} bears off only one stone.",
            )
        case Duty.BEAR_OFF_NONE:
            return Note(
                RuleId.PLAY_INSIDE, f"{side} must play inside where possible: {better} bears off nothing."
            )
        case _:
            assert_never(cause.duty)
