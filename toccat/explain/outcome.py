"""The referee's word on a legal play."""

from ..match.events import WonGame
from ..match.outcome import Outcome
from ..values.play import Play
from ..values.rule_ids import RuleId
from .log import event_notes
from .notes import Note


def outcome_notes(play: Play, outcome: Outcome) -> list[Note]:
    after, (white, black) = outcome.after, outcome.after.points
    notes = [
        Note(None, f"{play} is legal."),
        *(note for event in outcome.events for note in event_notes(event)),
    ]
    winners = [event.side for event in outcome.events if isinstance(event, WonGame)]
    if winners:
        text = f"If {winners[-1]} stays, the next game begins at White {white}, Black {black}, from {after}."
        return [*notes, Note(RuleId.STAY_OR_GO, text)]
    return [*notes, Note(None, f"The score is then White {white}, Black {black}. It leaves {after}.")]
