"""What the boards cost a page, in paint and in memory."""

import re
from collections.abc import Iterator
from statistics import median

import psutil
from playwright.sync_api import Page

from tests.support.browser.hands import ONE_BOARD, engine_ready

from .report import Row, at_most
from .stage import SLOW, Stage

_WIDGET = re.compile(r"<toccat-(board|example|exercise) .*?</toccat-\1>", re.DOTALL)
_WATCH = """window.paint = window.shift = 0;
const watch = (type, use) =>
    new PerformanceObserver((list) => list.getEntries().forEach(use)).observe({ type, buffered: true });
watch("largest-contentful-paint", (entry) => (paint = entry.startTime));
watch("layout-shift", (entry) => (shift += entry.value))"""
# These run in the page, because Playwright's own helpers would add to the memory being measured.
_START_SEARCH = """async () => {
    document.querySelector(".md-search").dispatchEvent(new Event("pointerover", { bubbles: true }));
    while (document.querySelector(".md-search-result__meta").textContent.includes("Initializing"))
        await new Promise((done) => setTimeout(done, 200));
}"""
_USE_EVERY_BOARD = """async () => {
    const boards = document.querySelectorAll("toccat-board");
    for (const board of boards) {
        board.scrollIntoView();
        board.querySelector(".tc-tools").open = true;
        board.querySelectorAll("select").forEach((die, index) =>
            Object.assign(die, { value: 2 - index }).dispatchEvent(new Event("change")));
        do await new Promise((done) => setTimeout(done, 200));
        while (!board.textContent.includes("throws 2-1"));
    }
    return boards.length;
}"""
_FOLLOW = """(href) => new Promise((done) => {
    const old = document.querySelector("h1"), link = Object.assign(document.createElement("a"), { href });
    old.after(link);
    link.click();
    const wait = () => (old.isConnected ? setTimeout(wait, 10) : setTimeout(done, 200));
    wait();
})"""


def paint(stage: Stage) -> Iterator[Row]:
    site = stage.site
    pages = {file: file.read_text("utf-8") for file in site.folder.rglob("index.html")}
    fullest = max(pages, key=lambda file: len(_WIDGET.findall(pages[file])))
    address = f"{fullest.parent.relative_to(site.folder).as_posix()}/"
    text, boards = _WIDGET.subn("", pages[fullest])
    bare, shifts = stage.copy_of_page(address, "bare", text), []

    def load(path: str) -> float:
        with stage.cold_page(_WATCH) as page:
            page.goto(site.url + path)
            page.wait_for_timeout(1500)
            if path == address:
                shifts.append(page.evaluate("shift"))
            return float(page.evaluate("paint"))

    for link, site.rate in ("at 1.6 Mbit/s", SLOW), ("on loopback", 0):
        ours, without = map(median, zip(*[(load(address), load(bare)) for _ in range(7)], strict=True))
        what = f"Largest paint of the {fullest.parent.name} page ({boards} boards), {link}"
        yield at_most(what, ours, without, "ms", 1.25)
    yield Row(
        "Its layout shift, the worst of those loads", f"{max(shifts):.3g}", "", "", "0", not max(shifts)
    )


def _megabytes(page: Page) -> float:
    """The private memory of the page's process, which holds its workers too."""
    assert page.context.browser
    tools = page.context.new_cdp_session(page)
    for _ in range(3):
        tools.send("HeapProfiler.collectGarbage")
        page.wait_for_timeout(3000)
    found = page.context.browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    renderers = [psutil.Process(each["id"]) for each in found if each["type"] == "renderer"]
    return max(float(each.memory_full_info().uss) for each in renderers) / 1e6


def memory(stage: Stage) -> Iterator[Row]:
    site = stage.site
    text = (site.folder / "strategy/index.html").read_text("utf-8")
    boards = [found[0] for found in _WIDGET.finditer(text)]
    more = "".join(board.replace(' id="', ' id="again-', 1) for board in boards[: 20 - len(boards)])
    twenty = stage.copy_of_page("strategy", "twenty", text.replace(boards[-1], boards[-1] + more))
    tour = ["rules/hitting/", "rules/jans/", "play/referee/", "examples/source/", twenty]

    def after(addresses: list[str], boards: int, searches: bool) -> float:
        with stage.cold_page() as page:
            page.goto(site.url + ONE_BOARD)
            engine_ready(page)
            if searches:
                page.evaluate(_START_SEARCH)
            for address in addresses:
                page.evaluate(_FOLLOW, site.url + address)
            assert page.evaluate(_USE_EVERY_BOARD) == boards
            return _megabytes(page)

    for what, searches in (
        ("Memory with 20 live boards after 50 page changes, with the search loaded", True),
        ("The same, for a reader who has not searched", False),
    ):
        runs = [(after(tour * 10, 20, searches), after([], 1, searches)) for _ in range(3)]
        many, one = map(median, zip(*runs, strict=True))
        yield at_most(what, many, one, "MB", 1.25)
