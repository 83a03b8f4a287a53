"""How soon a page answers once the engine is ready."""

from collections.abc import Iterator
from statistics import quantiles

from playwright.sync_api import Locator

from tests.support.browser.hands import engine_ready, explore
from tests.support.browser.player import FAST

from .report import Row, at_most
from .stage import Stage

FRAME = 1000 / 60

# From the event until the answer is in the page and laid out.
_TIMED = """(board, [selector, value, awaited]) => new Promise((done) => {
    const control = board.querySelector(selector), answer = () => board.querySelector(awaited)?.textContent;
    const before = answer();
    new MutationObserver((_, observer) => {
        if (!answer() || answer() === before) return;
        observer.disconnect();
        board.getBoundingClientRect();
        done(performance.now() - began);
    }).observe(board, { subtree: true, childList: true, characterData: true });
    const began = performance.now();
    if (value) Object.assign(control, { value }).dispatchEvent(new Event("change"));
    else control.click();
})"""

_TIME_REPLIES = """window.replies = [];
Worker = class extends Worker {
    postMessage(message) {
        const began = performance.now();
        const note = () => replies.push(performance.now() - began);
        if (message.request?.includes("match.go_on")) this.addEventListener("message", note, { once: true });
        super.postMessage(message);
    }
}"""


def _timed(board: Locator, selector: str, awaited: str, value: str = "") -> float:
    board.page.wait_for_timeout(100)
    return float(board.evaluate(_TIMED, [selector, value, awaited]))


def _boards(stage: Stage) -> Iterator[Row]:
    verdicts, moves, maps = [], [], []
    with stage.cold_page() as page:
        page.goto(stage.site.url + "strategy/")
        engine_ready(page)
        for board in page.locator("toccat-board").all():
            explore(board).scroll_into_view_if_needed()
            # Other dice than the page's own, so that the worker answers and not the shipped file.
            for face in sorted(set("123456") - set(board.get_attribute("throw") or "")):
                verdicts.append(_timed(board, "select", ".tc-live .tc-summary", face))
                page.wait_for_timeout(50)
                if board.locator("[data-role=movable]").count():
                    _timed(board, "[data-role=movable]", ".tc-message")
                    moves.append(_timed(board, "[data-role=target]", ".tc-message"))
            maps.append(_timed(board, ".tc-tabs :last-child", ".tc-detail .tc-aside"))
            maps.append(_timed(board, ".tc-detail select", ".tc-detail .tc-aside", "1"))
    for what, times, frames in (
        ("New dice to verdict", verdicts, 1),
        ("Tap to verdict", moves, 1),
        ("A whole throw map", maps, 3),
    ):
        yield at_most(
            f"{what}, 95th percentile of {len(times)}", quantiles(times, n=20)[-1], FRAME, "ms", frames
        )


def _computer(stage: Stage) -> Iterator[Row]:
    with stage.cold_page(FAST + _TIME_REPLIES) as page:
        page.goto(stage.site.url + "play/match/")
        match = page.locator("toccat-match")
        while len(replies := page.evaluate("replies")) < 60:
            match.locator("[name=opponent]").evaluate_all("(all) => all.map((it) => (it.value = '3'))")
            # Whatever comes next: start, throw, stay, a rematch, or any legal move.
            for choice in ".tc-primary:not([aria-disabled])", "[data-role=target]", "[data-role=movable]":
                if match.locator(choice).evaluate_all("([first]) => (first?.click(), first !== undefined)"):
                    break
            page.wait_for_timeout(50)
    yield Row(
        f"The top level's slowest of {len(replies)} replies",
        f"{max(replies):.0f} ms",
        "",
        "",
        "≤ 1 s",
        max(replies) <= 1000,
    )


def run(stage: Stage) -> Iterator[Row]:
    yield from _boards(stage)
    yield from _computer(stage)
