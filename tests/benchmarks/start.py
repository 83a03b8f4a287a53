"""A first visit, with nothing cached."""

import re
from collections.abc import Iterator
from statistics import median

from playwright.sync_api import Page

from tests.support.browser.hands import ONE_BOARD, engine_ready

from .report import Row, at_most, sooner
from .stage import SLOW, MeteredServer, Stage

# Taps 1 and then 7 as soon as the board takes taps, and notes when the move is answered.
_PLAY = """new MutationObserver((_, observer) => {
    const point = (number) => document.querySelector(`.tc-point[data-point="${number}"]`);
    if (!window.tapped && point(7)) window.tapped = [point(1).click(), point(7).click()];
    if (!document.querySelector(".tc-message")?.textContent.includes("Now play the other die")) return;
    observer.disconnect();
    requestAnimationFrame(() => (window.answered = performance.now()));
}).observe(document, { subtree: true, childList: true, characterData: true })"""

FIRST_LESSON = "learn/course/goal/"
# Moves the marker three forward as soon as the buttons are there, and notes when that is called right.
_MARK = """new MutationObserver((_, observer) => {
    const task = document.querySelector("toccat-task");
    const button = (name) => [...task.querySelectorAll("button")].find((it) => it.textContent.includes(name));
    if (task && !window.tapped && button("Forward"))
        window.tapped = ["Forward", "Forward", "Forward", "Done"].map((name) => button(name).click());
    if (!task?.querySelector(".tc-live")?.textContent.includes("is called marking")) return;
    observer.disconnect();
    requestAnimationFrame(() => (window.answered = performance.now()));
}).observe(document, { subtree: true, childList: true, characterData: true })"""
_FIRST_PAINT = "performance.getEntriesByName('first-contentful-paint')[0]?.startTime"
MOST_MEGABYTES = 3.95


def first_move(stage: Stage) -> Iterator[Row]:
    def seconds(server: MeteredServer) -> float:
        server.rate = SLOW
        with stage.cold_page(_PLAY) as page:
            page.goto(server.url + ONE_BOARD, wait_until="commit")
            answered = float(page.wait_for_function("window.answered", polling=100).json_value())
        server.rate = 0
        return answered / 1000

    runs = [(seconds(stage.site), seconds(stage.stock)) for _ in range(3)]
    ours, stock = map(median, zip(*runs, strict=True))
    yield sooner("First move answered, cold, at 1.6 Mbit/s", ours, stock, "s", 10)


def first_task(stage: Stage) -> Iterator[Row]:
    site = stage.site
    html = (site.folder / FIRST_LESSON / "index.html").read_text("utf-8")
    bare = stage.copy_of_page(FIRST_LESSON, "bare", re.sub(r"(?s)<toccat-task .*?</toccat-task>", "", html))

    def milliseconds(address: str, script: str, moment: str) -> float:
        with stage.cold_page(script) as page:
            page.goto(site.url + address, wait_until="commit")
            return float(page.wait_for_function(moment, polling=100).json_value())

    site.rate = SLOW
    runs = [
        (milliseconds(FIRST_LESSON, _MARK, "window.answered"), milliseconds(bare, "", _FIRST_PAINT))
        for _ in range(7)
    ]
    site.rate = 0
    ours, without = map(median, zip(*runs, strict=True))
    yield at_most("First task of the course answered, cold, at 1.6 Mbit/s", ours, without, "ms", 2)


def _mark(page: Page, name: str) -> float:
    return float(page.evaluate("(name) => performance.getEntriesByName(name)[0].startTime", name))


def ready(stage: Stage) -> Iterator[Row]:
    def start(server: MeteredServer) -> tuple[float, float]:
        with stage.cold_page() as page:
            server.sent = 0
            page.goto(server.url)
            engine_ready(page)
            return _mark(page, "toccat:ready"), server.sent / 1e6

    runs = [(*start(stage.site), *start(stage.bare)) for _ in range(9)]
    time, size, bare_time, bare_size = map(median, zip(*runs, strict=True))
    yield sooner("Engine ready on the home page, from the start of navigation", time, bare_time, "ms", 2.5)
    row = at_most("Gzipped bytes until then", size, bare_size, "MB", 1)
    yield row._replace(target=f"≤ {MOST_MEGABYTES} MB", met=size <= MOST_MEGABYTES)


def worker_alone(stage: Stage) -> Iterator[Row]:
    note_start = "Worker = class extends Worker { constructor(url, options) { super(url, options);"
    note_start += "if (options?.name?.startsWith('toccat')) performance.mark('worker') } }"

    def start(server: MeteredServer) -> float:
        with stage.cold_page(note_start) as page:
            page.goto(server.url + ONE_BOARD)
            engine_ready(page)
            return _mark(page, "toccat:ready") - _mark(page, "worker")

    ours, stock = map(median, zip(*[(start(stage.site), start(stage.stock)) for _ in range(7)], strict=True))
    yield sooner("Engine ready on a page with a board, from the worker's start", ours, stock, "ms", 2.5)
