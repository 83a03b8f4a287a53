"""The figures of the trials that running text may name."""

from functools import cache

from .estimate import Finding, estimate, finding, signed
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
def opening_gain() -> str:
    """Of two stones over one, for all the throws together."""
    gain = estimate([each for differences in results()["openings"].values() for each in differences])
    return f"{signed(gain.mean)}\N{NO-BREAK SPACE}±\N{NO-BREAK SPACE}{gain.margin:.1f}"


def most_positions() -> int:
    return max(effect_of(maxim).samples for maxim in MAXIMS)


def maxims_with(wanted: Finding) -> int:
    return sum(finding(effect_of(maxim)) is wanted for maxim in MAXIMS)
