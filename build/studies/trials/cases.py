"""Finding the positions at which a maxim decides something, in the computer's play against itself."""

from collections.abc import Iterable
from random import Random
from typing import NamedTuple

from toccat import Position
from toccat.values.play import Play
from toccat.values.position import GAME
from toccat.values.stones import all_off

from .maxims import MAXIMS
from .rollout import difference
from .turns import State, Turn, best_of, chances_by_play, computers_play, roll, turn_of

LEVEL = 2
"""The middle level's small mistakes vary the positions, as people's would."""

LEAST_CHANCE = 0.1
"""A game is open while the computer gives each side this chance at least."""


class Case(NamedTuple):
    """The computer's best play that follows a maxim, and its best that does not."""

    maxim: int
    circuit: int
    turn: Turn
    following: Play
    ignoring: Play
    agreed: bool
    """Whether the computer prefers the first."""

    def __str__(self) -> str:
        mine, theirs, my_marker, their_marker, _ = self.turn.state
        position = Position((mine, theirs), points=(my_marker, their_marker))
        return f"{position} | {self.turn.throw} | {self.following} | {self.ignoring}"


def turns_of_circuit(seed: int, circuit: int) -> list[Turn]:
    """The choices from the piles until one side is off. Winners stay, so that late positions arise."""
    rng, state = Random(f"{seed} circuit {circuit}"), State()
    turns: list[Turn] = []
    while True:
        turn = turn_of(state, roll(rng))
        if all_off(turn.plays[0].stones):
            return turns
        if turn.marker >= GAME:
            turn = turn._replace(state=state._replace(their_marker=0), marker=turn.marker % GAME)
        elif len(turn.plays) > 1:
            turns.append(turn)
        state = turn.after(computers_play(turn, LEVEL, rng))
        if state.winner is not None:
            state = state._replace(my_marker=state.my_marker % GAME, their_marker=0)


def case_at(maxim: int, circuit: int, turn: Turn) -> Case | None:
    sides = MAXIMS[maxim].sides(turn)
    if not sides:
        return None
    chances = chances_by_play(turn)
    if not LEAST_CHANCE <= max(chances.values()) <= 1 - LEAST_CHANCE:
        return None
    following, ignoring = best_of(sides.following, chances), best_of(sides.ignoring, chances)
    return Case(maxim, circuit, turn, following, ignoring, chances[following] > chances[ignoring])


def cases_in_circuit(seed: int, maxims: Iterable[int], circuit: int) -> list[Case]:
    """At most one for each maxim, drawn at random, so that a maxim's cases are independent."""
    turns, cases = turns_of_circuit(seed, circuit), []
    for maxim in maxims:
        shuffled = Random(f"{seed} draw {maxim} {circuit}").sample(turns, len(turns))
        if case := next(filter(None, (case_at(maxim, circuit, turn) for turn in shuffled)), None):
            cases.append(case)
    return cases


def try_case(seed: int, case: Case) -> float:
    return difference(case.turn, case.following, case.ignoring, f"{seed} maxim {case.maxim} {case.circuit}")
