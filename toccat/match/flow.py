"""The course of a match. Each action takes a match and returns the next one."""

from ..explain.verdict import judge
from ..rules.points import lines_won
from ..values.errors import IllegalPlayError
from ..values.position import GAME, Position, Side, with_side
from ..values.stones import all_off
from ..values.throw import Throw
from .state import Event, Marking, Match, Phase

_AWAITED = {
    Phase.DRAW: ("first-throw", "The match begins with the draw."),
    Phase.THROW: ("turn", "It is {}'s turn to throw."),
    Phase.MARK: ("turn", "{} must mark first."),
    Phase.CALL: ("school-call", "{} must first accept the marking or call the school."),
    Phase.CHOOSE: ("stay-or-go", "{} has won a game, and must first stay or go."),
    Phase.PLAY: ("turn", "{} must play the throw first."),
    Phase.OVER: ("match", "The match is over: {} has won it."),
}


def _awaited(match: Match) -> IllegalPlayError:
    rule, text = _AWAITED[match.phase]
    return IllegalPlayError(text.format(match.actor), rule)


def _begin(match: Match, phase: Phase, side: Side) -> Match:
    if match.phase is not phase or match.actor is not side:
        raise _awaited(match)
    return match._replace(events=())


def logged(match: Match, event: Event) -> Match:
    return match._replace(events=(*match.events, event))


def draw(match: Match, white: int, black: int) -> Match:
    """`first-throw`: the higher die starts, and a tie is thrown again."""
    starter = Side.WHITE if white > black else Side.BLACK
    match = logged(_begin(match, Phase.DRAW, match.actor), Event("draw", starter, (white, black)))
    return match if white == black else match._replace(phase=Phase.THROW, turn=starter, actor=starter)


def throw(match: Match, side: Side, dice: Throw) -> Match:
    """`turn`: the thrower marks before moving. A record may leave the draw out."""
    if match.phase is Phase.DRAW:
        match = match._replace(phase=Phase.THROW, turn=side, actor=side)
    match = close_markings(_begin(match, Phase.THROW, side))
    verdict = judge(match.position, dice, match.terms.readings)
    match = logged(
        match._replace(verdict=verdict, resume=Phase.PLAY), Event("throw", side, (dice.high, dice.low))
    )
    return _fall_due(match, Marking(side, verdict.points, verdict.points, verdict))


def play(match: Match, side: Side, text: str) -> Match:
    """The throw that wins the match may still be played, to no effect on the score."""
    verdict, is_over = match.verdict, match.phase is Phase.OVER
    if not verdict or side is not match.turn or not (is_over or match.phase is Phase.PLAY):
        raise _awaited(match)
    made = verdict.check(text)
    match = match._replace(verdict=None, resume=Phase.THROW, events=(Event("play", side, play=made),))
    if is_over:
        return match._replace(stones=with_side(match.stones, side, made.stones))
    if all_off(made.stones):  # `after-march`
        return settle(logged(match._replace(stones=Position().stones), Event("march", side)), side)
    match = match._replace(stones=with_side(match.stones, side, made.stones), turn=side.other)
    if not made.unplayed:
        return settle(match, side)
    due = verdict.opponent_points(made)
    return _fall_due(match, Marking(side.other, due, due, verdict, made.unplayed))


def mark(match: Match, side: Side, points: int) -> Match:
    """Mark by hand, rightly or wrongly."""
    match = _begin(match, Phase.MARK, side)
    assert match.marking
    marking = match.marking._replace(marked=points)
    match = match._replace(marking=marking, open_markings=with_side(match.open_markings, side, marking))
    return settle(add_points(logged(match, Event("marked", side, (points,))), side, points), side)


def choose(match: Match, side: Side, stay: bool) -> Match:
    """`stay-or-go`."""
    match = _begin(match, Phase.CHOOSE, side)
    if stay:
        remainder = match.markers[side] - GAME
        match = match._replace(markers=with_side((0, 0), side, remainder))
        return settle(logged(match, Event("stay", side, (remainder,))), side)
    match = match._replace(
        stones=Position().stones, markers=(0, 0), turn=side, verdict=None, resume=Phase.THROW
    )
    return settle(logged(match, Event("go", side)), side)


def add_points(match: Match, side: Side, points: int) -> Match:
    return match._replace(markers=with_side(match.markers, side, match.markers[side] + points))


def _fall_due(match: Match, marking: Marking) -> Match:
    side, match = marking.side, match._replace(marking=marking)
    if match.terms.by_hand:
        return match._replace(phase=Phase.MARK, actor=side)
    return settle(add_points(logged(match, Event("points", side, marking=marking)), side, marking.due), side)


def close_markings(match: Match) -> Match:
    """`school-call`: the time to call is over, so the log may tell what was due."""
    for marking in filter(None, match.open_markings):
        match = logged(match, Event("due", marking.side, marking=marking))
    return match._replace(open_markings=(None, None))


def settle(match: Match, first: Side) -> Match:
    """`game`: see whether a marker has reached 12, looking at `first` first. If not, the turn goes on."""
    for side in first, first.other:
        if match.markers[side] < GAME:
            continue
        if match.open_markings[side]:
            return match._replace(phase=Phase.CALL, actor=side.other)
        losers = match.markers[side.other]
        won = lines_won(losers)
        match = logged(close_markings(match), Event("game", side, (won, losers)))
        match = match._replace(lines=with_side(match.lines, side, match.lines[side] + won), actor=side)
        if match.lines[side] >= match.terms.lines:  # `match`
            lines = match.lines[side], match.lines[side.other]
            return logged(match._replace(phase=Phase.OVER), Event("match", side, lines))
        return match._replace(phase=Phase.CHOOSE, markers=with_side(match.markers, side.other, 0))
    return match._replace(phase=match.resume, actor=match.turn)
