"""A mean with its 95% interval, and the verdict that follows from it."""

from collections.abc import Sequence
from enum import StrEnum
from math import sqrt
from statistics import NormalDist, fmean, stdev
from typing import NamedTuple

FEWEST_POSITIONS = 100
"""With fewer than this, the normal interval is not to be trusted."""

_Z = NormalDist().inv_cdf(0.975)


class Estimate(NamedTuple):
    """In games out of 100."""

    mean: float
    low: float
    high: float
    samples: int

    @property
    def margin(self) -> float:
        return self.high - self.mean


class Finding(StrEnum):
    HOLDS = "holds"
    NO_DIFFERENCE = "no-difference"
    BACKFIRES = "backfires"
    UNTESTED = "untested"


def estimate(samples: Sequence[float]) -> Estimate:
    """From independent samples, each in games out of 100."""
    mean, margin = fmean(samples), _Z * stdev(samples) / sqrt(len(samples))
    return Estimate(mean, mean - margin, mean + margin, len(samples))


def finding(effect: Estimate) -> Finding:
    if effect.samples < FEWEST_POSITIONS:
        return Finding.UNTESTED
    if effect.low > 0:
        return Finding.HOLDS
    return Finding.BACKFIRES if effect.high < 0 else Finding.NO_DIFFERENCE


def is_close_call(effect: Estimate, intervals: int) -> bool:
    """Whether the finding is lost once the interval is widened, so that all of so many hold together."""
    widened = effect.margin * NormalDist().inv_cdf(1 - 0.025 / intervals) / _Z
    return effect.margin < abs(effect.mean) <= widened


def signed(value: float) -> str:
    """To one decimal place, or to two where one would hide the sign."""
    places = 1 if round(value, 1) else 2
    return f"{value:+.{places}f}".replace("-", "−")
