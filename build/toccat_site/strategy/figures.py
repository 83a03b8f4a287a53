"""The figures of the trials that running text may name."""

from functools import cache
from math import ceil

from .estimate import Finding, estimate, finding
from .maxims import MAXIMS
from .results import effect_of, results, win_rate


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
