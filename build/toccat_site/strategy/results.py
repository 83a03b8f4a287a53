"""The data file of the trials, and what the strategy page reads from it."""

import json
from functools import cache
from pathlib import Path
from typing import TypedDict

from .estimate import Estimate, estimate

FILE = Path(__file__).with_name("results.json")


class MaximResult(TypedDict):
    agreed: int
    first_cases: list[tuple[int, str]]
    differences: list[float]


class Tally(TypedDict):
    habits: list[str]
    games: int
    won: int
    first_games: str


class PlanResult(TypedDict):
    heats: list[Tally]
    finals: list[Tally]
    steps: list[Tally]


class Results(TypedDict):
    seed: int
    maxims: dict[str, MaximResult]
    openings: dict[str, list[float]]
    plan: PlanResult


@cache
def results() -> Results:
    stored: Results = json.loads(FILE.read_text("utf-8"))
    return stored


@cache
def effect_of(maxim: int) -> Estimate:
    return estimate(results()["maxims"][str(maxim)]["differences"])


def win_rate(tally: Tally) -> Estimate:
    return estimate([100] * tally["won"] + [0] * (tally["games"] - tally["won"]))
