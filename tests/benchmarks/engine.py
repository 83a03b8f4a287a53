"""The engine in CPython."""

import gc
import tracemalloc
from collections.abc import Callable, Iterator
from itertools import islice
from random import Random
from statistics import mean
from time import perf_counter
from typing import Any

from tests.support.samples import any_throw, played
from toccat import Position, judge, replay
from toccat.values.stones import all_off

from .report import Row, at_most

TURNS, ROUNDS = 10_000, 7
USUAL_TURNS = 120
"""About a match to eight lines."""
LINEAR = 12.5
"""Ten times as much, and a quarter more for noise."""


def _seconds(task: Callable[[], object]) -> float:
    gc.collect()  # Or this task would pay for collecting what the one before it left.
    began = perf_counter()
    task()
    return perf_counter() - began


def turn() -> Iterator[Row]:
    import pyspiel

    rng, game = Random(1), pyspiel.load_game("backgammon")
    states: list[Any] = []
    state = game.new_initial_state()
    while len(states) < TURNS:
        if state.is_terminal():
            state = game.new_initial_state()
        if not state.is_chance_node():
            states.append(state.clone())
        state.apply_action(rng.choice(state.legal_actions()))
    turns = list(islice(played(1), TURNS))

    def ours() -> None:
        for position, throw in turns:
            verdict = judge(position, throw)
            _ = verdict.points, verdict.plays

    def theirs() -> float:
        copies = [each.clone() for each in states]

        def play() -> None:
            for each in copies:
                each.apply_action(each.legal_actions()[0])

        return _seconds(play)

    times = [(_seconds(ours), theirs()) for _ in range(ROUNDS)]
    best = (min(column) * 1e6 / TURNS for column in zip(*times, strict=True))
    yield at_most("Points and all legal plays, beside OpenSpiel", next(best), next(best), "µs", 2.5)


def endless_record(turns: int, seed: int = 1) -> str:
    """No real match is long enough, so in this one nobody ever marks."""
    rng, position = Random(seed), Position()
    lines = ["Toccategli record 1", "Marking: by hand"]
    for _ in range(turns):
        side, verdict = position.turn, judge(position, any_throw(rng))
        play = rng.choice(verdict.plays)
        lines.append(f"{side} {verdict.throw} marks 0 {play}")
        if play.unplayed:
            lines.append(f"{side.other} marks 0")
        position = Position(turn=side) if all_off(play.stones) else verdict.after(play)
    return "\n".join(lines)


def _peak_kilobytes(text: str) -> float:
    gc.collect()  # This empties the free lists, whose reuse would hide part of a small record.
    tracemalloc.start()
    replay(text)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1000


def long_record() -> Iterator[Row]:
    """Ten usual records are timed together, since one alone could slip between the machine's pauses."""
    usual = [endless_record(USUAL_TURNS, seed) for seed in range(10)]
    long = endless_record(10 * USUAL_TURNS)

    def replay_each() -> None:
        for text in usual:
            replay(text)

    times = [(_seconds(lambda: replay(long)), _seconds(replay_each) / len(usual)) for _ in range(3 * ROUNDS)]
    # The machine's speed drifts, so only the two times of one round can be compared.
    ours, baseline = sorted(times, key=lambda pair: pair[0] / pair[1])[len(times) // 2]
    yield at_most("Time to replay ten times the usual record", ours * 1000, baseline * 1000, "ms", LINEAR)
    memory = _peak_kilobytes(long), mean(map(_peak_kilobytes, usual))
    yield at_most("Memory to replay ten times the usual record", *memory, "kB", LINEAR)
