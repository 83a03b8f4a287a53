"""A first visit, beside the same page on stock Pyodide."""

from collections.abc import Iterator
from statistics import median

from tests.browser.hands import ONE_BOARD, engine_ready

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


def ready(stage: Stage) -> Iterator[Row]:
    note_start = "Worker = class extends Worker { constructor(url, options) { super(url, options);"
    note_start += "if (options?.name === 'toccat') performance.mark('worker') } }"

    def start(server: MeteredServer) -> tuple[float, float, float]:
        with stage.cold_page(note_start) as page:
            server.sent = 0
            page.goto(server.url + ONE_BOARD)
            engine_ready(page)
            began, done = (
                page.evaluate("(name) => performance.getEntriesByName(name)[0].startTime", name)
                for name in ("worker", "toccat:ready")
            )
            return done - began, done, server.sent / 1e6

    runs = [(*start(stage.site), *start(stage.stock)) for _ in range(7)]
    worker, whole, size, stock_worker, stock_whole, stock_size = map(median, zip(*runs, strict=True))
    yield sooner("Engine ready on loopback, from the worker's start", worker, stock_worker, "ms", 2.5)
    yield sooner("The same, from the page's start", whole, stock_whole, "ms", 2.5)
    yield at_most("Gzipped bytes until the engine is ready", size, stock_size, "MB", 0.8)
