"""Near misses: what looks as if it should score or be playable, and why it is not."""

from collections.abc import Iterator

from ..rules.points import Score, is_barred
from ..rules.routes import stages
from ..rules.steps import corner_by_force, two_reach
from ..rules.tables import JANS, TABLE, bands, is_closed, table
from ..values.position import Position
from ..values.readings import Readings
from ..values.stones import CORNER, HOME, OFF, THEIR_CORNER, all_off, facing, occupied, point_name
from ..values.text import listed
from ..values.throw import Throw
from .awards import reach, two_stones
from .notes import Note
from .refusals import Objector


def near_misses(position: Position, throw: Throw, readings: Readings, scores: list[Score]) -> list[Note]:
    if any(map(all_off, position.stones)):
        return [
            Note("after-march", "The march is over. All stones go back to the piles before the next throw.")
        ]
    return [
        *_hits(position, throw, readings),
        *_corner(position, throw, scores),
        *_jans(position, throw, scores),
        *_moves(position, throw),
    ]


def _hits(position: Position, throw: Throw, readings: Readings) -> Iterator[Note]:
    side, mine, wall = position.turn, position.mine, facing(position.theirs)
    both = throw.high + throw.low
    for start in occupied(mine):
        blot = start + both
        if blot >= OFF or wall[blot] != 1:
            continue
        opening = f"{reach(side, throw, both)} the blot on {blot} from {start}, but"
        if is_barred(wall, start, throw):
            rests = listed([str(rest) for rest in sorted({start + throw.low, start + throw.high})])
            band = "band on {} bars" if throw.is_doublet else "bands on {} bar"
            yield Note("hit", f"{opening} {side.other}'s {band.format(rests)} the way.")
        elif throw.is_doublet and readings.doublet_hit == "once" and mine[start + throw.high]:
            yield Note("hit", f"{opening} under this reading a doublet marks each blot once.")


def _corner(position: Position, throw: Throw, scores: list[Score]) -> Iterator[Note]:
    side, mine, wall = position.turn, position.mine, facing(position.theirs)
    if not two_reach(mine, THEIR_CORNER, throw) or any(score.rule == "corner-hit" for score in scores):
        return
    pair = two_stones(THEIR_CORNER - throw.high, THEIR_CORNER - throw.low)
    if wall[THEIR_CORNER]:
        why = f"{side.other} holds it"
    elif mine[CORNER]:
        why = f"the two stones that hold {side}'s corner do not count"
    else:
        why = f"{side} does not hold the corner yet"
        why += ", and taking it by force marks nothing" if corner_by_force(mine, wall, throw) else ""
    yield Note("corner-hit", f"{pair.capitalize()} reach {side.other}'s corner, but {why}.")


def _jans(position: Position, throw: Throw, scores: list[Score]) -> Iterator[Note]:
    side, mine = position.turn, position.mine
    for jan, name in JANS.items():
        if any(score.rule == "jan" for score in scores):
            return
        if is_closed(mine, jan):
            yield Note("jan", f"{side}'s {name} is closed, but every legal play of {throw} breaks it.")
        elif bands(mine, jan) == TABLE - 1:
            gap = next(point for point in table(jan) if mine[point] < 2)
            yield Note("jan", f"{side}'s {name} lacks only a band on {gap}, but no legal play closes it.")


def _moves(position: Position, throw: Throw) -> Iterator[Note]:
    """Each move by one die, or by both, that begins no legal play."""
    mine, objector = position.mine, Objector(position, throw)
    allowed = stages(mine, position.theirs, throw)[mine].onward
    tried = {
        (start, min(start + number, OFF))
        for start in occupied(mine)
        for number in (throw.low, throw.high, throw.high + throw.low)
        if start + number < OFF or (start >= HOME and number <= throw.high)
    }
    by_reason: dict[Note, list[str]] = {}
    for start, end in sorted(tried - allowed.keys()):
        by_reason.setdefault(objector.to_move([(start, end)]), []).append(f"{start}/{point_name(end)}")
    for note, moves in by_reason.items():
        yield Note(note.rule, f"Not {listed(moves, 'or')}. {note.text}")
