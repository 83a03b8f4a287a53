"""The plays that use both dice and bear nothing off, found without trying each order.

Nearly every throw has such a play, and then `play-both` and `play-inside` allow no other kind. A hint goes
through some 170 throws, and on a slow phone trying each order would keep the reader waiting.
"""

from ..values.play import Play, Step
from ..values.stones import CORNER, POINTS, THEIR_CORNER, Stones, facing, occupied
from ..values.throw import Throw
from .jans import guarded_points
from .steps import pair_play, two_reach


def inside_plays(mine: Stones, theirs: Stones, throw: Throw) -> tuple[list[Play], list[Play]]:
    """The ordinary plays, and apart from them the pair entries."""
    high, low = throw.high, throw.low
    wall = facing(theirs)
    free = {point for point in POINTS if not wall[point] and point != THEIR_CORNER}
    only_for_pairs = free.intersection(guarded_points(mine, theirs) + ([] if mine[CORNER] else [CORNER]))
    open_to_one = free - only_for_pairs

    # `corner-pair`: the corner's last two stones go together, or not at all.
    starts = [start for start in occupied(mine) if start != CORNER or mine[CORNER] > 2]
    plays: list[Play] = []
    pair_entries: list[Play] = []

    for start in starts:
        end = start + high
        if end in only_for_pairs and two_reach(mine, end, throw):
            pair = pair_play(mine, throw, end, end)
            if pair.stones[CORNER] != 1:
                (plays if end == CORNER else pair_entries).append(pair)
        if end + low in open_to_one and (play := _with_one_stone(mine, wall, start, throw)):
            plays.append(play)

    highs = [Step(start, start + high, high) for start in starts if start + high in open_to_one]
    lows = [Step(start, start + low, low) for start in starts if start + low in open_to_one]
    plays += _with_two_stones(mine, highs, lows)

    if mine[CORNER] == 2:
        steps = Step(CORNER, CORNER + high, high), Step(CORNER, CORNER + low, low)
        if all(step.end in open_to_one for step in steps):
            plays.append(_play(mine, *steps))
        elif throw.is_doublet and CORNER + high in only_for_pairs:
            pair_entries.append(_play(mine, *steps))
    return plays, pair_entries


def _with_one_stone(mine: Stones, wall: Stones, start: int, throw: Throw) -> Play | None:
    """`blocked`: a stone that takes both dice needs one of its two resting points."""
    for die, other in (throw.high, throw.low), (throw.low, throw.high):
        rest = start + die
        if not wall[rest]:
            return _play(mine, Step(start, rest, die), Step(rest, rest + other, other))
    return None


def _with_two_stones(mine: Stones, highs: list[Step], lows: list[Step]) -> list[Play]:
    """Each step of the high die with each of the low, so that no position comes twice."""
    plays = []
    for first in highs:
        can_spare_two = mine[first.start] >= (4 if first.start == CORNER else 2)
        for second in lows:
            if second.start == first.end or second.end == first.start:
                continue  # One stone replaces the other, just as if one took both dice.
            if second.start == first.start and not can_spare_two:
                continue
            if first.die != second.die or first.start <= second.start:
                plays.append(_play(mine, first, second))
    return plays


def _play(mine: Stones, first: Step, second: Step) -> Play:
    stones = bytearray(mine)
    stones[first.start] -= 1
    stones[first.end] += 1
    stones[second.start] -= 1
    stones[second.end] += 1
    return Play(bytes(stones), (first, second), 0)
