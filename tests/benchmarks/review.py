"""How long a reader waits for the review of a match, and whether the page stays alive meanwhile."""

from collections.abc import Iterator
from random import Random
from statistics import median

from tests.support.browser.hands import button, engine_ready
from tests.support.browser.player import saved
from tests.support.samples import computers_match
from toccat.match.history import turn_numbers
from toccat.match.state import Terms
from toccat.record.record import shortened

from .report import Row, at_most
from .stage import Stage

TURNS, RUNS = 60, 5
LONG_TASK = 50
"""Milliseconds for which a page may be busy before a browser calls it blocked."""

# From the press until the worst play is explained. Also the longest stretch in which no timer could run.
_TIMED = """(button) => new Promise((done) => {
    const match = button.closest("toccat-match"), began = performance.now();
    let last = began, longest = 0;
    const timer = setInterval(() => {
        const now = performance.now();
        [longest, last] = [Math.max(longest, now - last), now];
        if (!match.querySelector(".tc-rated")) return;
        clearInterval(timer);
        done([now - began, longest]);
    }, 1);
    button.click();
})"""


def _record() -> str:
    """The weakest level against itself, so that there are mistakes to explain."""
    whole = computers_match(Random(0), Terms(8), level=1)
    return str(shortened(whole, turn_numbers(whole.entries).index(TURNS + 1)))


def run(stage: Stage) -> Iterator[Row]:
    record, times = _record(), []
    for _ in range(RUNS):
        with stage.cold_page(saved(record)) as page:
            page.goto(stage.site.url + "play/match/")
            engine_ready(page)
            times.append(button(page, "Review").evaluate(_TIMED))
    wait, busy = map(median, zip(*times, strict=True))
    yield Row(f"The review of {TURNS} turns", f"{wait / 1000:.2f} s", target="≤ 3 s", met=wait <= 3000)
    yield at_most("The longest that it keeps the page busy", busy, LONG_TASK, "ms", 1)
