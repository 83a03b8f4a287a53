"""The plays that use both dice and bear nothing off, found without trying each order.

Nearly every throw has such a play, and then `play-both` and `play-inside` allow no other kind. So this
is the engine's hot path. It packs the stones into one integer, where a step is a single addition.
"""

from ..values.play import Play, Step
from ..values.stones import CORNER, OFF, POINTS, SIZE, THEIR_CORNER, Stones
from ..values.throw import FACES, Throw
from .steps import pair_play, two_reach

_STEP = {die: [Step(start, start + die, die) for start in range(OFF)] for die in FACES}
_SHIFT = {die: [256 ** (start + die) - 256**start for start in range(OFF)] for die in FACES}
_new = tuple.__new__  # Twice as fast as calling a NamedTuple.


def inside_plays(
    mine: Stones, wall: Stones, no_lone_entry: bytes, throw: Throw
) -> tuple[list[Play], list[Play]]:
    """The ordinary plays, and apart from them the pair entries."""
    high, low = throw.high, throw.low
    high_step, low_step, high_shift, low_shift = _STEP[high], _STEP[low], _SHIFT[high], _SHIFT[low]
    packed = int.from_bytes(mine, "little")
    found: list[Play] = []
    entries: list[Play] = []
    highs: list[int] = []
    lows: list[int] = []

    for start in POINTS:
        if not mine[start] or (start == CORNER and mine[start] == 2):  # `corner-pair`
            continue
        end = start + low
        if end >= OFF:
            break
        if not wall[end] and (mine[end] or not no_lone_entry[end]):
            lows.append(start)
        end = start + high
        if end >= OFF:
            continue
        if not wall[end]:
            if mine[end] or not no_lone_entry[end]:
                highs.append(start)
            elif end != THEIR_CORNER and two_reach(mine, end, throw):  # `corner-pair` or `pair-entry`
                pair = pair_play(mine, throw, end, end)
                if pair.stones[CORNER] != 1:
                    (found if end == CORNER else entries).append(pair)
        # One stone takes both dice, and needs one of its resting points free.
        end += low
        if end < OFF and not wall[end] and (mine[end] or not no_lone_entry[end]):
            if not wall[start + high]:
                steps = high_step[start], low_step[start + high]
            elif not wall[start + low]:
                steps = low_step[start], high_step[start + low]
            else:
                continue
            after = packed + high_shift[start] + low_shift[start + high]
            found.append(_new(Play, (after.to_bytes(SIZE, "little"), steps, 0)))

    # Two stones take a die each. Where one replaces the other, it is the one-stone play found above.
    for first in highs:
        half, step = packed + high_shift[first], high_step[first]
        ahead, behind = first + high, first - low
        alone = mine[first] == (3 if first == CORNER else 1)
        for second in lows:
            if second == ahead or second == behind or (second == first and alone):  # noqa: SIM109
                continue
            if high != low or first <= second:
                stones = (half + low_shift[second]).to_bytes(SIZE, "little")
                found.append(_new(Play, (stones, (step, low_step[second]), 0)))

    if mine[CORNER] == 2:
        _leave_corner(mine, wall, no_lone_entry, throw, found, entries)
    return found, entries


def _leave_corner(
    mine: Stones, wall: Stones, no_lone_entry: bytes, throw: Throw, found: list[Play], entries: list[Play]
) -> None:
    """`corner-pair`: the corner's last two stones go together."""
    ends = CORNER + throw.high, CORNER + throw.low
    if wall[ends[0]] or wall[ends[1]] or THEIR_CORNER in ends:
        return
    opens = any(no_lone_entry[end] and not mine[end] for end in ends)
    if opens and not throw.is_doublet:
        return
    after = int.from_bytes(mine, "little") + _SHIFT[throw.high][CORNER] + _SHIFT[throw.low][CORNER]
    steps = _STEP[throw.high][CORNER], _STEP[throw.low][CORNER]
    (entries if opens else found).append(Play(after.to_bytes(SIZE, "little"), steps, 0))
