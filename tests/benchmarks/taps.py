"""How soon a slow phone shows what a tap has done."""

from collections.abc import Iterator
from statistics import quantiles

from playwright.sync_api import Locator

from tests.support.browser.hands import engine_ready, explore, set_dice

from .report import Row, within
from .stage import Stage

SLOWED = 4

# From the finger's lifting until the frame with the new text has been painted.
_TIME_NEXT_TAP = """(board, awaited) => {
    const text = () => board.querySelector(awaited)?.textContent;
    const before = text();
    let lifted;
    addEventListener("pointerup", (event) => (lifted = event.timeStamp), { capture: true, once: true });
    window.painted = new Promise((done) => {
        new MutationObserver((_, observer) => {
            if (!text() || text() === before) return;
            observer.disconnect();
            requestAnimationFrame(() => setTimeout(() => done(performance.now() - lifted)));
        }).observe(board, { subtree: true, childList: true, characterData: true });
    });
}"""


def _tap(board: Locator, selector: str, awaited: str) -> float:
    control = board.locator(selector).first
    control.scroll_into_view_if_needed()
    board.page.wait_for_timeout(300)
    board.evaluate(_TIME_NEXT_TAP, awaited)
    control.tap()
    return float(board.page.evaluate("painted"))


def run(stage: Stage) -> Iterator[Row]:
    times = []
    with stage.cold_page(phone=True) as page:
        page.goto(stage.site.url + "strategy/")
        engine_ready(page)
        page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWED})
        for board in page.locator("toccat-board").all():
            for dice in (2, 1), (4, 3):
                set_dice(explore(board), *dice)
                page.wait_for_timeout(300)
                if board.locator("[data-role=movable]").count():
                    times.append(_tap(board, "[data-role=movable]", ".tc-message"))
                    times.append(_tap(board, "[data-role=target]", ".tc-message"))
            times.append(_tap(board, ".tc-tabs :last-child", ".tc-detail .tc-aside"))
    what = f"95% of {len(times)} taps are painted, with the page slowed {SLOWED} times"
    yield within(what, quantiles(times, n=20)[-1], "ms", 100)
