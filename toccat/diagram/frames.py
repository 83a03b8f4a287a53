"""A record as the frames that a reader goes through. A frame's scene is laid out only on request."""

from typing import NamedTuple

from ..explain import to_the_player
from ..explain.notes import Note
from ..match.actions import ThrowDice
from ..match.events import Marched
from ..match.history import Entry
from ..match.state import Match, new_match
from ..record.record import Record, comments_by_count
from ..values.position import Position, Side
from ..values.throw import Throw
from .geometry import View
from .scene import Board, Scene, after_steps, in_numbers_of, lay_out


class Frame(NamedTuple):
    match: Match
    entry: Entry | None
    """What led to `match`, or None at the start."""
    entry_count: int
    """The entries so far, `entry` included."""
    notes: list[Note]
    comments: list[str]

    @property
    def starting_point(self) -> tuple[Position, Throw | None]:
        """Where a reader's own move starts from. With a throw, its points are still to be scored."""
        match = self.entry.before if self.entry and self.entry.play else self.match
        if match.judgement:
            return match.judgement.position, match.judgement.throw
        return match.position, None


def frames(record: Record, reader: Side | None = None) -> list[Frame]:
    """One frame for each entry, but a throw that scores nothing shares the frame of its play."""
    comments = comments_by_count(record)
    found = [Frame(new_match(record.terms), None, 0, [Note(None, "The start.")], comments.get(0, []))]
    notes: list[Note] = []
    for count, entry in enumerate(record.entries, 1):
        remarks = comments.get(count, [])
        notes += to_the_player.notes(entry.after, reader)
        if remarks or count == len(record.entries) or not _scores_nothing(entry):
            found.append(Frame(entry.after, entry, count, notes, remarks))
            notes = []
    return found


def _scores_nothing(entry: Entry) -> bool:
    marking = entry.after.marking
    return isinstance(entry.action, ThrowDice) and marking is not None and marking.due == 0


def match_scene(match: Match, entry: Entry | None, view: View, reader: Side | None = None) -> Scene:
    """The board after `entry`: a play with its arrows, or the throw on the board with what it scores.

    A `reader` who plays one side keeps their own numbers, and still sees the other's hits after its play.
    """
    if reader is None:
        return _scene(match, entry, view, keeps_hits=False)
    is_theirs = entry is not None and entry.before.turn is not reader
    return in_numbers_of(reader, _scene(match, entry, view, keeps_hits=is_theirs and not match.terms.by_hand))


def _scene(match: Match, entry: Entry | None, view: View, keeps_hits: bool) -> Scene:
    stones_are_reset = any(isinstance(event, Marched) for event in match.events)
    if entry and entry.play and entry.before.judgement and not stones_are_reset:
        before = Board(entry.before.stones, entry.before.turn, match.markers)
        thrown = entry.before.judgement
        return after_steps(
            before, thrown.throw, view, entry.play.steps, scores=thrown.scores if keeps_hits else ()
        )
    board = Board(match.stones, match.turn, match.markers)
    judgement = match.judgement
    if not judgement:
        return lay_out(board, None, view)
    # Where marking is by hand, the board must not give the points away.
    return lay_out(board, judgement.throw, view, scores=() if match.terms.by_hand else judgement.scores)
