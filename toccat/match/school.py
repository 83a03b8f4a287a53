"""The school laws, for matches that are marked by hand."""

from ..values.errors import IllegalPlayError
from ..values.position import Side, with_side
from .flow import add_points, logged, settle
from .state import Event, Marking, Match, Phase


def may_call(match: Match, caller: Side) -> bool:
    return match.open_markings[caller.other] is not None and match.phase is not Phase.MARK


def _take_up(match: Match, caller: Side) -> tuple[Match, Marking]:
    marking = match.open_markings[caller.other]
    if not marking or not may_call(match, caller):
        raise IllegalPlayError(
            f"{caller} has no marking to call: a call comes after a marking and before the next throw.",
            "school-call",
        )
    match = match._replace(events=(), open_markings=with_side(match.open_markings, marking.side, None))
    return logged(match, Event("due", marking.side, marking=marking)), marking


def call(match: Match, caller: Side, points: int) -> Match:
    """`school`: the caller marks the difference, and an excess is taken back. `points` must name it."""
    match, marking = _take_up(match, caller)
    excess = marking.marked - marking.due
    if not excess or points != abs(excess):  # `school-call`: a wrong call is itself a school.
        match = add_points(logged(match, Event("wrong-call", caller, (points,))), marking.side, points)
    else:
        match = add_points(logged(match, Event("school", caller, (excess,))), caller, points)
        match = add_points(match, marking.side, -max(excess, 0))
    return settle(match, marking.side)


def correct(match: Match, caller: Side) -> Match:
    """`school-call`: make the player mark correctly."""
    match, marking = _take_up(match, caller)
    change = marking.due - marking.marked
    match = logged(match, Event("correct", caller, (change,)))
    return settle(add_points(match, marking.side, change), marking.side)


def accept(match: Match, caller: Side) -> Match:
    """`school-call`: let it pass."""
    match, marking = _take_up(match, caller)
    return settle(logged(match, Event("accept", caller)), marking.side)
