"""What each legal play gains and risks, as facts, in the computer's order of preference."""

from typing import NamedTuple

from ..odds.hits import hitting_throws
from ..rules.judgement import Judgement
from ..rules.tables import BIG_JAN, has_the_stones
from ..values.play import Play
from ..values.stones import PILE, POINTS
from .player import chances


class Gains(NamedTuple):
    bands_made: list[int]
    bands_lost: list[int]
    loses_big_jan: bool
    """The mover had the stones for the big Jan, and no longer has."""
    cost: int
    """What the opponent marks for unplayed dice."""


class Analysis(NamedTuple):
    play: Play
    chance: float
    """The computer's estimate that the mover wins this game."""
    gains: Gains
    risk: int
    """The opponent's next throws that hit."""
    threat: int
    """The mover's next throws that hit, if the opponent's stones stay as they are."""


def analyse(judgement: Judgement, markers: tuple[int, int] | None = None) -> list[Analysis]:
    """Every legal play, best first. `markers` are those after marking."""
    theirs = judgement.position.theirs
    return [
        Analysis(
            play,
            chance,
            _gains(judgement, play),
            risk=hitting_throws(theirs, play.stones).ways,
            threat=hitting_throws(play.stones, theirs).ways,
        )
        for play, chance in chances(judgement, markers).items()
    ]


def _gains(judgement: Judgement, play: Play) -> Gains:
    before, after = judgement.position.mine, play.stones
    return Gains(
        bands_made=[point for point in POINTS if before[point] < 2 <= after[point]],
        bands_lost=[point for point in POINTS if after[point] < 2 <= before[point] and point != PILE],
        loses_big_jan=has_the_stones(before, BIG_JAN) and not has_the_stones(after, BIG_JAN),
        cost=judgement.opponent_points(play),
    )
