"""Ways to count what a play is worth, by going through the next throw of either side."""

from collections.abc import Callable
from typing import NamedTuple

from ..rules.jans import BIG_JAN, SMALL_JAN, bands
from ..rules.plays import legal_plays
from ..values.play import Play
from ..values.stones import CORNER, Stones
from ..values.throw import THROWS
from .dice import Chance
from .hits import chance, hitting_throws

Count = Callable[[Stones, Stones], Chance]


def _throws_that(test: Callable[[Stones, list[Play], int | None], bool]) -> Count:
    return lambda mine, theirs: chance(
        throw for throw in THROWS if test(mine, *legal_plays(mine, theirs, throw))
    )


def _new_band(jan: int) -> Count:
    return _throws_that(
        lambda mine, plays, _: any(bands(play.stones, jan) > bands(mine, jan) for play in plays)
    )


_take_corner = _throws_that(lambda _, plays, __: any(play.stones[CORNER] for play in plays))
_score_jan = _throws_that(lambda _, __, jan: jan is not None)
_leave_a_die = _throws_that(lambda _, plays, __: all(play.unplayed for play in plays))


class Measure(NamedTuple):
    title: str
    tally: Count
    of_opponent: bool
    more_is_better: bool

    def after(self, play: Play, theirs: Stones) -> Chance:
        """The other side's stones are taken as they stand."""
        return self.tally(theirs, play.stones) if self.of_opponent else self.tally(play.stones, theirs)


MEASURES = {
    "risk": Measure("{other}'s throws that hit", hitting_throws, True, False),
    "threat": Measure("{side}'s next throws that hit", hitting_throws, False, True),
    "corner": Measure("{side}'s next throws that take the corner", _take_corner, False, True),
    "small-band": Measure("{side}'s next throws that add a band on 1–6", _new_band(SMALL_JAN), False, True),
    "big-band": Measure("{side}'s next throws that add a band on 7–12", _new_band(BIG_JAN), False, True),
    "jan": Measure("{side}'s next throws that score a Jan", _score_jan, False, True),
    "their-jan": Measure("{other}'s throws that score a Jan", _score_jan, True, False),
    "stuck": Measure("{side}'s next throws with a die unplayed", _leave_a_die, False, False),
    "their-stuck": Measure("{other}'s throws with a die unplayed", _leave_a_die, True, True),
}
