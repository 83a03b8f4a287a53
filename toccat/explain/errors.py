"""Turning the facts of a forbidden action into the error that a caller sees."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import assert_never

from ..match.flow import OutOfTurn
from ..match.school import NothingToCall
from ..match.state import Phase
from ..rules.checks import IllegalMoves
from ..values.errors import IllegalPlayError
from ..values.position import Side
from ..values.rule_ids import RuleId
from .notes import Note
from .refusals import refusal_note


@contextmanager
def refusals_explained() -> Iterator[None]:
    """Whatever the rules or the match forbid inside this comes out as an IllegalPlayError."""
    try:
        yield
    except IllegalMoves as facts:
        note = refusal_note(facts.cause, facts.position.turn, facts.throw)
    except OutOfTurn as facts:
        note = _awaited(facts.phase, facts.actor)
    except NothingToCall as facts:
        note = Note(
            RuleId.SCHOOL_CALL,
            f"{facts.caller} has no marking to call: a call comes after a marking and before the next throw.",
        )
    else:
        return
    raise IllegalPlayError(note.text, note.rule) from None


def _awaited(phase: Phase, actor: Side) -> Note:
    match phase:
        case Phase.DRAW:
            return Note(RuleId.FIRST_THROW, "The match begins with the draw.")
        case Phase.THROW:
            return Note(RuleId.TURN, f"It is {actor}'s turn to throw.")
        case Phase.MARK:
            return Note(RuleId.TURN, f"{actor} must mark first.")
        case Phase.CALL:
            return Note(RuleId.SCHOOL_CALL, f"{actor} must first accept the marking or call the school.")
        case Phase.CHOOSE:
            return Note(RuleId.STAY_OR_GO, f"{actor} has won a game, and must first stay or go.")
        case Phase.PLAY:
            return Note(RuleId.TURN, f"{actor} must play the throw first.")
        case Phase.OVER:
            return Note(RuleId.MATCH, f"The match is over: {actor} has won it.")
        case _:
            assert_never(phase)
