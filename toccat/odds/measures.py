"""Ways to count what a play is worth, by going through the next throw of either side."""

from collections.abc import Callable
from functools import partial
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


def _throws_with_a_play(mine: Stones, theirs: Stones, fits: Callable[[Play], bool]) -> Chance:
    return chance(throw for throw in THROWS if any(map(fits, legal_plays(mine, theirs, throw)[0])))


def _add_band(jan: int, mine: Stones, theirs: Stones) -> Chance:
    return _throws_with_a_play(mine, theirs, lambda play: bands(play.stones, jan) > bands(mine, jan))


def _take_corner(mine: Stones, theirs: Stones) -> Chance:
    return _throws_with_a_play(mine, theirs, lambda play: play.stones[CORNER] > 0)


def _prospect(count: Callable[[Prospects], int]) -> Tally:
    return lambda mine, theirs: Chance(count(prospects(mine, theirs, 0, DEFAULTS)), ALL_WAYS)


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
    "small-band": Measure("{side}'s next throws that add a band on 1–6", partial(_add_band, SMALL_JAN)),
    "big-band": Measure("{side}'s next throws that add a band on 7–12", partial(_add_band, BIG_JAN)),
    "jan": Measure("{side}'s next throws that score a Jan", _score_jan),
    "their-jan": Measure(
        "{other}'s throws that score a Jan", _score_jan, of_opponent=True, more_is_better=False
    ),
    "stuck": Measure("{side}'s next throws with a die unplayed", _leave_a_die, more_is_better=False),
    "their-stuck": Measure("{other}'s throws with a die unplayed", _leave_a_die, of_opponent=True),
}
