"""Whether a long visit grows in memory."""

from collections.abc import Iterator
from statistics import median

import psutil
from playwright.sync_api import Page

from tests.support.browser.hands import ONE_BOARD, engine_ready

from .report import Row, at_most
from .stage import Stage

TOUR = ["rules/hitting/", "rules/jans/", "play/referee/", "examples/source/", "strategy/"]
CHANGES = 50
RUNS = 3
NO_GROWTH = 1.02
"""Two readings of the same visit differ by about this much."""

# It runs in the page, because Playwright's own helpers would add to the memory being measured.
_FOLLOW = """(href) => new Promise((done) => {
    const old = document.querySelector("h1");
    const link = Object.assign(document.createElement("a"), { href });
    old.after(link);
    link.click();
    const wait = () => (old.isConnected ? setTimeout(wait, 10) : setTimeout(done, 200));
    wait();
})"""


def _megabytes(page: Page) -> float:
    """The private memory of the page's process, which holds its workers too."""
    assert page.context.browser
    tools = page.context.new_cdp_session(page)
    tools.send("Memory.simulatePressureNotification", {"level": "critical"})  # So that caches are given back.
    for _ in range(3):
        tools.send("HeapProfiler.collectGarbage")
        page.wait_for_timeout(2000)
    found = page.context.browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    renderers = [psutil.Process(each["id"]) for each in found if each["type"] == "renderer"]
    return max(float(each.memory_full_info().uss) for each in renderers) / 1e6


def run(stage: Stage) -> Iterator[Row]:
    def after_more_changes(page: Page) -> float:
        for address in TOUR * (CHANGES // len(TOUR)):
            page.evaluate(_FOLLOW, stage.site.url + address)
        return _megabytes(page)

    runs = []
    for _ in range(RUNS):
        with stage.cold_page() as page:
            page.goto(stage.site.url + ONE_BOARD)
            engine_ready(page)
            runs.append((after_more_changes(page), after_more_changes(page)))
    earlier, later = map(median, zip(*runs, strict=True))
    what = f"Memory after {2 * CHANGES} page changes, beside that after {CHANGES}"
    yield at_most(what, later, earlier, "MB", NO_GROWTH)
