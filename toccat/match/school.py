"""The school laws, for matches that are marked by hand."""

from ..values.position import Side, with_side
from . import events
from .events import Marking
from .flow import add_points, logged, settle
from .state import Match, Phase


class NothingToCall(Exception):
    """`school-call`: no marking of the other side's is open to a call."""

    def __init__(self, caller: Side) -> None:
        super().__init__(caller)
        self.caller = caller


def may_call(match: Match, caller: Side) -> bool:
    return match.open_markings[caller.other] is not None and match.phase is not Phase.MARK


def _take_up(match: Match, caller: Side) -> tuple[Match, Marking]:
    marking = match.open_markings[caller.other]
    if not marking or not may_call(match, caller):
        raise NothingToCall(caller)
    match = match._replace(events=(), open_markings=with_side(match.open_markings, marking.side, None))
    return logged(match, events.FellDue(marking)), marking


def call(match: Match, caller: Side, points: int) -> Match:
    """`school`: the caller marks the difference, and an excess is taken back. `points` must name it."""
    match, marking = _take_up(match, caller)
    excess = marking.marked - marking.due
    if not excess or points != abs(excess):  # `school-call`: a wrong call is itself a school.
        match = add_points(logged(match, events.CalledWrongly(caller, points)), marking.side, points)
    else:
        match = add_points(logged(match, events.SentToSchool(caller, excess)), caller, points)
        match = add_points(match, marking.side, -max(excess, 0))
    return settle(match, marking.side)


def correct(match: Match, caller: Side) -> Match:
    """`school-call`: make the player mark correctly."""
    match, marking = _take_up(match, caller)
    change = marking.due - marking.marked
    match = logged(match, events.Corrected(caller, change))
    return settle(add_points(match, marking.side, change), marking.side)


def accept(match: Match, caller: Side) -> Match:
    """`school-call`: let it pass."""
    match, marking = _take_up(match, caller)
    return settle(logged(match, events.LetStand(caller)), marking.side)
