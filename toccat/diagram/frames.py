"""A record as the frames that a reader goes through. A frame's scene is laid out only on request."""

from typing import NamedTuple

from ..explain import log
from ..explain.notes import Note
from ..match.actions import ThrowDice
from ..match.history import Entry
from ..match.state import Match, new_match
from ..record.record import Record, comments_by_count
from ..values.position import Position
from ..values.throw import Throw
from .geometry import View
from .scene import Board, Scene, after_steps, lay_out


class Frame(NamedTuple):
    match: Match
    entry: Entry | None
    """What led to `match`, or None at the start."""
    notes: list[Note]
    comments: list[str]

    @property
    def trial(self) -> tuple[Position, Throw | None]:
        """Where a reader's own move starts from. With a throw, its points are still to be scored."""
        match = self.entry.before if self.entry and self.entry.play else self.match
        if match.judgement:
            return match.judgement.position, match.judgement.throw
        return match.position, None


def frames(record: Record) -> list[Frame]:
    """One frame for each entry, but a throw that scores nothing shares the frame of its play."""
    comments = comments_by_count(record)
    found = [Frame(new_match(record.terms), None, [Note(None, "The start.")], comments.get(0, []))]
    notes: list[Note] = []
    for count, entry in enumerate(record.entries, 1):
        remarks = comments.get(count, [])
        notes += log.notes(entry.after)
        if remarks or count == len(record.entries) or not _scores_nothing(entry):
            found.append(Frame(entry.after, entry, notes, remarks))
            notes = []
    return found


def _scores_nothing(entry: Entry) -> bool:
    marking = entry.after.marking
    return isinstance(entry.action, ThrowDice) and marking is not None and marking.due == 0


def match_scene(match: Match, entry: Entry | None, view: View) -> Scene:
    """The board after `entry`: a play with its arrows, or the throw on the board with what it scores."""
    if entry and entry.play and entry.before.judgement:
        before = Board(entry.before.stones, entry.before.turn, match.markers)
        return after_steps(before, entry.before.judgement.throw, view, entry.play.steps)
    board, judgement = Board(match.stones, match.turn, match.markers), match.judgement
    if not judgement:
        return lay_out(board, None, view)
    # Where marking is by hand, the board must not give the points away.
    return lay_out(board, judgement.throw, view, scores=() if match.terms.by_hand else judgement.scores)
