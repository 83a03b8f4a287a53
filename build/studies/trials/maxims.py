"""Each maxim as a test on a play. `toccat_site/figures/advice.py` gives the same tests in words."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from toccat.odds.hits import chance
from toccat.odds.measures import MEASURES
from toccat.rules.jans import BIG_JAN, RETURN_JAN, SMALL_JAN, TABLE, bands, has_the_stones, is_closed, table
from toccat.rules.plays import legal_plays
from toccat.rules.points import hits
from toccat.values.play import Play, moves_of
from toccat.values.readings import DEFAULTS
from toccat.values.stones import (
    ALL_STONES,
    CORNER,
    DEVILS_POINT,
    HOME,
    PILE,
    THEIR_CORNER,
    Stones,
    facing,
    rearmost,
)
from toccat.values.throw import THROWS, Throw

from .blots import blots_in_reach
from .turns import Turn

Merit = float | tuple[int, int] | None
"""How well a play keeps to a maxim, where more is better. None is for a play that it says nothing about."""

_HIGH_THROWS = [throw for throw in THROWS if throw.high + throw.low > 7]


class Sides(NamedTuple):
    following: list[Play]
    ignoring: list[Play]


class MaximTest(NamedTuple):
    applies: Callable[[Turn], bool]
    merit: Callable[[Turn, Play], Merit]

    def sides(self, turn: Turn) -> Sides | None:
        """The plays of the highest merit, and the others. None where the maxim decides nothing."""
        if not self.applies(turn):
            return None
        merits = {play: merit for play in turn.plays if (merit := self.merit(turn, play)) is not None}
        if len(set(merits.values())) < 2:
            return None
        highest = max(merits.values())
        return Sides(
            [play for play in merits if merits[play] == highest],
            [play for play in merits if merits[play] != highest],
        )


def _all_in_first_table(stones: Stones) -> bool:
    return sum(stones[:BIG_JAN]) == ALL_STONES


def _across(stones: Stones) -> int:
    """The stones that have passed the corners."""
    return sum(stones[THEIR_CORNER:])


def _in_third_table(stones: Stones) -> int:
    return sum(stones[THEIR_CORNER:HOME])


def _hitting(hitters: Stones, stones: Stones) -> list[Throw]:
    """The throws with which `hitters` hit a blot."""
    wall = facing(stones)
    return [throw for throw in THROWS if hits(hitters, wall, throw, DEFAULTS)]


def _nearness_of_corner(turn: Turn, play: Play) -> Merit:
    if play.stones[CORNER]:
        return float("inf")
    return MEASURES["corner"].after(play, turn.theirs).ways


def _playable_high_throws(turn: Turn, play: Play) -> Merit:
    def playable(throw: Throw) -> bool:
        plays, _ = legal_plays(play.stones, turn.theirs, throw)
        return any(not each.unplayed for each in plays)

    return chance(filter(playable, _HIGH_THROWS)).ways


def _safety(turn: Turn, play: Play) -> Merit:
    doublets = sum(throw.is_doublet for throw in _hitting(turn.theirs, play.stones))
    return -blots_in_reach(play.stones, turn.theirs), -doublets


def _higher_die_from_pile(turn: Turn, play: Play) -> Merit:
    moves = moves_of(play.steps)
    from_pile = [end - start for start, end in moves if start == PILE]
    return from_pile[0] == turn.throw.high if len(moves) == 2 and len(from_pile) == 1 else None


def _six_can_be_saved(turn: Turn) -> bool:
    takes_corner = not turn.mine[CORNER] and any(play.stones[CORNER] for play in turn.plays)
    return turn.throw.high == 6 and turn.mine[PILE] > 0 and not takes_corner


def _saves_sixes(_: Turn, play: Play) -> Merit:
    return all(start == PILE or end - start < 6 for start, end in moves_of(play.steps))


def _runs_to_second_table(_: Turn, play: Play) -> Merit:
    moves = moves_of(play.steps)
    return len(moves) == 1 and not play.unplayed and moves[0][1] in table(BIG_JAN)


def _devils_point_first(turn: Turn, play: Play) -> Merit:
    made = [point for point in table(BIG_JAN) if turn.mine[point] < 2 <= play.stones[point]]
    return DEVILS_POINT in made if made and CORNER not in made else None


@lru_cache(maxsize=1)
def _unwanted_throws(thrower: Stones, other: Stones) -> list[Throw]:
    """Those that cost a band in the second table, or a die, however they are played."""

    def costs(play: Play) -> bool:
        return play.unplayed > 0 or bands(play.stones, BIG_JAN) < bands(thrower, BIG_JAN)

    return [throw for throw in THROWS if all(map(costs, legal_plays(thrower, other, throw)[0]))]


def _share_of_unwanted_hits(turn: Turn, play: Play) -> Merit:
    if blots_in_reach(play.stones, turn.theirs) != 1:
        return None
    hitting, unwanted = _hitting(turn.theirs, play.stones), _unwanted_throws(turn.theirs, turn.mine)
    if not hitting:
        return None
    return chance(throw for throw in hitting if throw in unwanted).ways / chance(hitting).ways


def _has_no_six(turn: Turn, play: Play) -> Merit:
    plays, _ = legal_plays(play.stones, turn.theirs, Throw(6, 6))
    return any(not each.steps for each in plays)


def _is_enfiladed(turn: Turn) -> bool:
    lacks_a_band_or_two = bands(turn.mine, BIG_JAN) >= TABLE - 2
    return lacks_a_band_or_two and not has_the_stones(turn.mine, BIG_JAN) and is_closed(turn.theirs, BIG_JAN)


def _corner_is_wanted_at_home(turn: Turn) -> bool:
    return turn.mine[CORNER] == 2 and sum(turn.mine[HOME:]) >= 6 and bands(turn.theirs, BIG_JAN) <= 2


MAXIMS = {
    # With low throws, go for the small Jan
    1: MaximTest(
        lambda turn: (
            turn.throw not in _HIGH_THROWS
            and _all_in_first_table(turn.mine)
            and turn.mine[PILE] >= ALL_STONES - 6
        ),
        lambda _, play: _all_in_first_table(play.stones),
    ),
    # With high throws, go for the corner
    2: MaximTest(
        lambda turn: turn.throw in _HIGH_THROWS and turn.mine[PILE] > 0 and not turn.mine[CORNER],
        _nearness_of_corner,
    ),
    # Aim for six bands in the second table
    3: MaximTest(
        lambda turn: has_the_stones(turn.mine, BIG_JAN), lambda _, play: bands(play.stones, BIG_JAN)
    ),
    # Stop your opponent from closing
    4: MaximTest(
        lambda turn: (
            has_the_stones(turn.theirs, BIG_JAN)
            and bands(turn.theirs, BIG_JAN) in (4, 5)
            and not _in_third_table(turn.mine)
        ),
        lambda _, play: _in_third_table(play.stones) > 0,
    ),
    # Keep high throws playable
    5: MaximTest(lambda turn: _across(turn.mine) > 0 and rearmost(turn.mine) < HOME, _playable_high_throws),
    # Leave few blots
    6: MaximTest(lambda _: True, _safety),
    # Keep advancing
    7: MaximTest(
        lambda turn: not has_the_stones(turn.mine, BIG_JAN) and bands(turn.theirs, BIG_JAN) >= 3,
        lambda _, play: _across(play.stones),
    ),
    # Keep a band in your first table
    8: MaximTest(
        lambda turn: (
            bands(turn.mine, SMALL_JAN) == 1
            and _across(turn.theirs) > 0
            and has_the_stones(turn.theirs, RETURN_JAN)
        ),
        lambda _, play: bands(play.stones, SMALL_JAN) > 0,
    ),
    # Come down with the higher die
    9: MaximTest(lambda turn: not turn.throw.is_doublet, _higher_die_from_pile),
    # Save your sixes
    10: MaximTest(_six_can_be_saved, _saves_sixes),
    # Do not force the small Jan
    11: MaximTest(
        lambda turn: (
            _all_in_first_table(turn.theirs) and turn.theirs[PILE] <= ALL_STONES - 4 and not turn.mine[CORNER]
        ),
        _runs_to_second_table,
    ),
    # Make the devil's point first
    12: MaximTest(lambda turn: has_the_stones(turn.mine, BIG_JAN), _devils_point_first),
    # Choose where you leave a blot
    13: MaximTest(lambda turn: bool(_unwanted_throws(turn.theirs, turn.mine)), _share_of_unwanted_hits),
    # Make them break
    14: MaximTest(
        lambda turn: is_closed(turn.theirs, BIG_JAN),
        lambda turn, play: -MEASURES["their-jan"].after(play, turn.theirs).ways,
    ),
    # Cover up, and kill your sixes
    15: MaximTest(
        lambda turn: is_closed(turn.mine, BIG_JAN) and is_closed(turn.plays[0].stones, BIG_JAN),
        _has_no_six,
    ),
    # Enfilade
    16: MaximTest(_is_enfiladed, lambda _, play: sum(play.stones[point] > 0 for point in table(BIG_JAN))),
    # Take the corner at any price
    17: MaximTest(
        lambda turn: is_closed(turn.theirs, BIG_JAN) and not turn.mine[CORNER],
        lambda _, play: play.stones[CORNER] > 0,
    ),
    # Leave the corner in time
    18: MaximTest(_corner_is_wanted_at_home, lambda _, play: not play.stones[CORNER]),
}
