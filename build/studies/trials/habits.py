"""The simple habits from which the plan is chosen. A newcomer can follow each without counting throws."""

from collections.abc import Callable, Sequence

from toccat.rules.jans import BIG_JAN, SMALL_JAN, bands, has_the_stones, table
from toccat.values.play import Play
from toccat.values.stones import CORNER, PILE, THEIR_CORNER, Stones

from .blots import ONE_DIE, blots, blots_in_reach
from .turns import Turn

HABITS: dict[str, Callable[[Stones, Stones], int]] = {
    "corner": lambda mine, _: mine[CORNER] > 0,
    "no-blots": lambda mine, _: -len(blots(mine)),
    "out-of-reach": lambda mine, theirs: -blots_in_reach(mine, theirs),
    "out-of-close-reach": lambda mine, theirs: -blots_in_reach(mine, theirs, ONE_DIE),
    "aim": lambda mine, theirs: blots_in_reach(theirs, mine, ONE_DIE),
    "small-bands": lambda mine, _: bands(mine, SMALL_JAN),
    "big-bands": lambda mine, _: bands(mine, BIG_JAN),
    "spread": lambda mine, _: sum(mine[point] > 0 for point in table(BIG_JAN)),
    "keep-stones": lambda mine, _: has_the_stones(mine, BIG_JAN),
    "pile-first": lambda mine, _: -mine[PILE],
    "own-side": lambda mine, _: -sum(mine[THEIR_CORNER:]),
}
"""The merit of my stones as a play leaves them, given the opponent's. More is better."""


def plays_by_habit(habits: Sequence[str], turn: Turn) -> list[Play]:
    """The plays that are best by the first habit, of those the best by the second, and so on."""
    plays = list(turn.plays)
    for name in habits:
        merits = [HABITS[name](play.stones, turn.theirs) for play in plays]
        highest = max(merits)
        plays = [play for play, merit in zip(plays, merits, strict=True) if merit == highest]
    return plays
