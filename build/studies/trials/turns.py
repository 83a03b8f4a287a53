"""One game under the default readings, seen by the side to throw.

It repeats the engine's game loop, since a `Match` is too slow to try every throw of every turn. A test holds
the two together.
"""

from collections.abc import Iterable
from random import Random
from typing import NamedTuple

from toccat.computer.network import winning_chance
from toccat.computer.player import BLUR
from toccat.rules.points import scores_and_plays, total, unplayed_points
from toccat.values.play import Play
from toccat.values.position import GAME
from toccat.values.readings import DEFAULTS
from toccat.values.stones import ON_THE_PILE, Stones, all_off
from toccat.values.throw import Throw

from .batch import winning_chances

_COST_OF_UNPLAYED = [unplayed_points(dice, DEFAULTS) for dice in range(3)]


class State(NamedTuple):
    """The game before a throw."""

    mine: Stones = ON_THE_PILE
    theirs: Stones = ON_THE_PILE
    my_marker: int = 0
    their_marker: int = 0
    side: int = 0
    """Which of the two players is to throw."""

    @property
    def winner(self) -> int | None:
        """The side that has just thrown marked first, so it has the first claim."""
        if self.their_marker >= GAME:
            return 1 - self.side
        return self.side if self.my_marker >= GAME else None


class Turn(NamedTuple):
    """A throw that has been marked, and is still to be played."""

    state: State
    throw: Throw
    marker: int
    plays: list[Play]

    @property
    def mine(self) -> Stones:
        return self.state.mine

    @property
    def theirs(self) -> Stones:
        return self.state.theirs

    def after(self, play: Play) -> State:
        _, theirs, _, their_marker, side = self.state
        if self.marker >= GAME:  # The game is won before the opponent marks for any unplayed die.
            return State(theirs, play.stones, their_marker, self.marker, 1 - side)
        if all_off(play.stones):  # Both start again from the piles, and the same side throws.
            return State(my_marker=self.marker, their_marker=their_marker, side=side)
        return State(
            theirs, play.stones, their_marker + _COST_OF_UNPLAYED[play.unplayed], self.marker, 1 - side
        )


def roll(dice: Random) -> Throw:
    return Throw(dice.randint(1, 6), dice.randint(1, 6))


def turn_of(state: State, throw: Throw) -> Turn:
    scores, plays = scores_and_plays(state.mine, state.theirs, state.my_marker, throw, DEFAULTS)
    return Turn(state, throw, state.my_marker + total(scores), plays)


def chances_of(turns: list[Turn]) -> list[list[float]]:
    """For throws from one state, the computer's estimate that the thrower wins after each play."""
    _, theirs, _, their_marker, _ = turns[0].state
    plays = [play for turn in turns for play in turn.plays]
    markers = [turn.marker for turn in turns for _ in turn.plays]
    their_markers = [their_marker + _COST_OF_UNPLAYED[play.unplayed] for play in plays]
    chances = winning_chances([play.stones for play in plays], theirs, markers, their_markers)
    if max(their_markers) >= GAME:
        chances = [
            each if marker < GAME else 0.0 for each, marker in zip(chances, their_markers, strict=True)
        ]
    found, start = [], 0
    for turn in turns:
        end = start + len(turn.plays)
        if turn.marker >= GAME:
            found.append([1.0] * len(turn.plays))
        elif all_off(turn.plays[0].stones):
            again = 1 - winning_chance(ON_THE_PILE, ON_THE_PILE, their_marker, turn.marker)
            found.append([again] * len(turn.plays))
        else:
            found.append(chances[start:end])
        start = end
    return found


def chances_by_play(turn: Turn) -> dict[Play, float]:
    return dict(zip(turn.plays, chances_of([turn])[0], strict=True))


def best_of(plays: Iterable[Play], chances: dict[Play, float]) -> Play:
    return max(plays, key=chances.__getitem__)


def computers_play(turn: Turn, level: int, rng: Random) -> Play:
    if len(turn.plays) == 1:
        return turn.plays[0]
    blurred = {play: chance + rng.gauss(0, BLUR[level]) for play, chance in chances_by_play(turn).items()}
    return best_of(turn.plays, blurred)
