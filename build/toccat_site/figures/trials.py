"""What the strategy trials found. `python -m studies.trials` writes the file that this reads."""

import json
from functools import cache
from math import ceil
from pathlib import Path
from typing import TypedDict

from .advice import MAXIMS
from .estimate import Estimate, Finding, estimate, finding

FILE = Path(__file__).with_name("trials.json")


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


@cache
def plan_wins(habit: str | None) -> int:
    """Games in 100, with the plan's habits up to this one. A habit outside the plan is an error."""
    steps = results()["plan"]["steps"]
    count = steps[-1]["habits"].index(habit) + 1 if habit else 0
    return round(win_rate(steps[count]).mean)


def plan_games() -> int:
    return results()["plan"]["steps"][0]["games"]


def opening_games() -> int:
    return min(map(len, results()["openings"].values()))


@cache
def opening_gap() -> float:
    """The most that either play can be ahead, within the interval for all the throws together."""
    gain = estimate([each for differences in results()["openings"].values() for each in differences])
    return ceil(10 * max(-gain.low, gain.high)) / 10


@cache
def openings_decided() -> list[str]:
    """The throws whose two plays the trial tells apart."""
    findings = {throw: finding(estimate(each)) for throw, each in results()["openings"].items()}
    return [throw for throw, found in findings.items() if found in (Finding.HOLDS, Finding.BACKFIRES)]


def most_positions() -> int:
    return max(effect_of(maxim).samples for maxim in MAXIMS)


def maxims_with(wanted: Finding) -> int:
    return sum(finding(effect_of(maxim)) is wanted for maxim in MAXIMS)
