"""Games between the computer's lowest level and a player who has a few habits and no other skill."""

from collections.abc import Sequence
from random import Random

from .habits import HABITS, plays_by_habit
from .turns import State, computers_play, roll, turn_of

OPPONENT = 1


def wins_game(seed: str, habits: Sequence[str], game: int) -> bool:
    """Every list of habits meets the same dice, and throws first in every other game."""
    dice, whims = Random(f"{seed} dice {game}"), Random(f"{seed} whims {game}")
    state = State(side=game % 2)
    while state.winner is None:
        turn = turn_of(state, roll(dice))
        if state.side == 0:
            state = turn.after(whims.choice(plays_by_habit(habits, turn)))
        else:
            state = turn.after(computers_play(turn, OPPONENT, whims))
    return state.winner == 0


def with_one_more(habits: Sequence[str]) -> list[list[str]]:
    """Each other habit, at each place in the order."""
    return [
        [*habits[:place], name, *habits[place:]]
        for name in HABITS
        if name not in habits
        for place in range(len(habits) + 1)
    ]
