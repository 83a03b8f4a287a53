"""The simple habits from which the plan is chosen. A newcomer can follow each without counting throws."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from toccat.rules.jans import BIG_JAN, SMALL_JAN, bands, has_the_stones, table
from toccat.values.play import Play
from toccat.values.stones import CORNER, PILE, THEIR_CORNER, Stones

from .choice import ONE_DIE, Choice, blots, blots_in_reach


class Habit(NamedTuple):
    advice: str
    merit: Callable[[Stones, Stones], int]
    """Of my stones as a play leaves them, and the opponent's. More is better."""


HABITS = {
    "corner": Habit("Take your corner, and keep it", lambda mine, _: mine[CORNER] > 0),
    "no-blots": Habit("Leave the fewest blots", lambda mine, _: -len(blots(mine))),
    "out-of-reach": Habit(
        "Leave the fewest blots within twelve steps of an opposing stone",
        lambda mine, theirs: -blots_in_reach(mine, theirs),
    ),
    "out-of-close-reach": Habit(
        "Leave the fewest blots within six steps of an opposing stone",
        lambda mine, theirs: -blots_in_reach(mine, theirs, ONE_DIE),
    ),
    "aim": Habit(
        "Keep opposing blots within six steps", lambda mine, theirs: blots_in_reach(theirs, mine, ONE_DIE)
    ),
    "small-bands": Habit("Make bands on points 1–6", lambda mine, _: bands(mine, SMALL_JAN)),
    "big-bands": Habit("Make bands on points 7–12", lambda mine, _: bands(mine, BIG_JAN)),
    "spread": Habit(
        "Spread out over points 7–12", lambda mine, _: sum(mine[point] > 0 for point in table(BIG_JAN))
    ),
    "keep-stones": Habit("Keep the stones for your big Jan", lambda mine, _: has_the_stones(mine, BIG_JAN)),
    "pile-first": Habit("Bring new stones down from the pile", lambda mine, _: -mine[PILE]),
    "own-side": Habit("Stay on your own side of the board", lambda mine, _: -sum(mine[THEIR_CORNER:])),
}


def plays_by_habit(habits: Sequence[str], choice: Choice) -> list[Play]:
    """The plays that are best by the first habit, of those the best by the second, and so on."""
    plays = list(choice.plays)
    for name in habits:
        merits = [HABITS[name].merit(play.stones, choice.theirs) for play in plays]
        highest = max(merits)
        plays = [play for play, merit in zip(plays, merits, strict=True) if merit == highest]
    return plays
