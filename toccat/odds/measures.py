"""Ways to count what a play is worth, by going through the next throw of either side."""

from collections.abc import Callable
from typing import NamedTuple

from ..rules.jans import BIG_JAN, SMALL_JAN, bands
from ..rules.plays import legal_plays
from ..values.play import Play
from ..values.readings import DEFAULTS
from ..values.stones import CORNER, Stones
from ..values.throw import ALL_WAYS, THROWS
from .dice import Chance
from .hits import chance
from .prospects import Prospects, prospects

Tally = Callable[[Stones, Stones], Chance]


def _with_a_play(fits: Callable[[Stones, Stones], bool]) -> Tally:
    """The throws with a legal play that `fits`, which is given the stones before it and after it."""
    return lambda mine, theirs: chance(
        throw
        for throw in THROWS
        if any(fits(mine, play.stones) for play in legal_plays(mine, theirs, throw)[0])
    )


def _prospect(count: Callable[[Prospects], int]) -> Tally:
    return lambda mine, theirs: Chance(count(prospects(mine, theirs, 0, DEFAULTS)), ALL_WAYS)


_take_corner = _with_a_play(lambda _, after: after[CORNER] > 0)
_small_band = _with_a_play(lambda before, after: bands(after, SMALL_JAN) > bands(before, SMALL_JAN))
_big_band = _with_a_play(lambda before, after: bands(after, BIG_JAN) > bands(before, BIG_JAN))
_hit = _prospect(lambda found: found.hit)
_score_jan = _prospect(lambda found: found.score_jan)
_leave_a_die = _prospect(lambda found: found.leave_a_die)


class Measure(NamedTuple):
    title: str
    tally: Tally
    of_opponent: bool = False
    more_is_better: bool = True

    def after(self, play: Play, theirs: Stones) -> Chance:
        """The other side's stones are taken as they stand."""
        return self.tally(theirs, play.stones) if self.of_opponent else self.tally(play.stones, theirs)


MEASURES = {
    "risk": Measure("{other}'s throws that hit", _hit, of_opponent=True, more_is_better=False),
    "threat": Measure("{side}'s next throws that hit", _hit),
    "corner": Measure("{side}'s next throws that take the corner", _take_corner),
    "small-band": Measure("{side}'s next throws that add a band on 1–6", _small_band),
    "big-band": Measure("{side}'s next throws that add a band on 7–12", _big_band),
    "jan": Measure("{side}'s next throws that score a Jan", _score_jan),
    "their-jan": Measure(
        "{other}'s throws that score a Jan", _score_jan, of_opponent=True, more_is_better=False
    ),
    "stuck": Measure("{side}'s next throws with a die unplayed", _leave_a_die, more_is_better=False),
    "their-stuck": Measure("{other}'s throws with a die unplayed", _leave_a_die, of_opponent=True),
}
