"""The rows of the table that the benchmarks print."""

from typing import NamedTuple

HEAD = "| What | Measured | Baseline | Result | Target |\n|---|---|---|---|---|"


class Row(NamedTuple):
    what: str
    measured: str
    baseline: str = ""
    result: str = ""
    target: str = ""
    met: bool | None = None

    def __str__(self) -> str:
        target = f"{self.target} (MISSED)" if self.met is False else self.target
        return f"| {self.what} | {self.measured} | {self.baseline} | {self.result} | {target} |"


def _amount(value: float, unit: str) -> str:
    decimals = 0 if value >= 10 and unit == "ms" else 2
    return f"{value:,.{decimals}f} {unit}"


def within(what: str, ours: float, unit: str, limit: float) -> Row:
    return Row(what, _amount(ours, unit), target=f"≤ {limit:,g} {unit}", met=ours <= limit)


def at_most(what: str, ours: float, baseline: float, unit: str, target: float) -> Row:
    ratio = ours / baseline
    amounts = _amount(ours, unit), _amount(baseline, unit)
    return Row(what, *amounts, f"{ratio:.2f}×", f"≤ {target:g}×", ratio <= target)


def sooner(what: str, ours: float, baseline: float, unit: str, target: float) -> Row:
    ratio = baseline / ours
    amounts = _amount(ours, unit), _amount(baseline, unit)
    return Row(what, *amounts, f"{ratio:.1f}× sooner", f"≥ {target:g}×", ratio >= target)
