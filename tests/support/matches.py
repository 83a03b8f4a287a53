"""Small matches and throws that the tests of the engine share."""

from toccat import judge, replay
from toccat.computer.analysis import Analysis
from toccat.record.record import latest

ONE_HIT = "W:1x13,12x2 B:1x14,7"
"""White's corner is six points from a blot: 6-3 marks 1, 6-6 marks 2 and 2-1 nothing."""

ONE_DIE_STUCK = "W:15,23x14 B:1,23x14"
"""With 5-4, White marks 1 for a hit, can play only 15/20, and so gives Black 1."""

SEVEN_WAYS = "W:1x7,7x2,9x2,11x2,12x2 B:1x11,5,6,8,10"
"""With 4-4, White marks 14."""

CORNER_TO_TAKE = "W:1x13,9,10 B:1x13,12x2"
"""With 3-2, 9/12 10/12 is far better than any other play."""

WHITE_AHEAD = "W:3,5,7x2,8x2,9x3,10x2,11x2,12x2 B:1x8,7,9x2,11x2,12x2"
"""White has closed the big Jan, and marks 4 with 6-2."""

BLACK_AHEAD = "W:9x2,10x3,11x4,12x6 B:1x2,4,7,8x2,9x3,10x2,11x2,12x2"
"""White has run too far for a big Jan, but marks 3 with 6-3."""

BY_HAND = "Marking: by hand"


def record_of(position, *lines, length="8 lines"):
    start = [f"Position: {position}"] if position else []
    return replay("\n".join(["Toccategli record 1", f"Match: {length}", *start, *lines]))


def match_after(position, *lines, length="8 lines"):
    return latest(record_of(position, *lines, length=length))


def rated(position, throw, chances, markers=(0, 0)):
    """Plays with the chances that a test gives them, so that it does not hang on the trained weights."""
    verdict = judge(position, throw)
    return [Analysis(verdict, verdict.check(play), chance, markers) for play, chance in chances.items()]
