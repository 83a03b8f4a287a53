"""One case of a kind runs by default, and the others only with `--all`."""

from collections.abc import Iterable

import pytest

from tests.support.browser.hands import PHONE, SIDEWAYS


def swept(cases: Iterable[object]) -> list[object]:
    """A tuple has a value for each of the test's parameters."""
    rows = (case if isinstance(case, tuple) else (case,) for case in cases)
    return [pytest.param(*row, marks=pytest.mark.sweep) for row in rows]


on_a_phone_held_either_way = pytest.mark.parametrize(
    "screen", [PHONE, *swept([SIDEWAYS])], ids=["upright", "sideways"]
)

NARROW_AND_DARK = {"width": 360, "color_scheme": "dark"}
WIDE_AND_LIGHT = {"width": 1280, "color_scheme": "light"}
NARROW_AND_LIGHT = {"width": 360, "color_scheme": "light"}
WIDE_AND_DARK = {"width": 1280, "color_scheme": "dark"}
