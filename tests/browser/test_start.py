"""What a first visit fetches, and what it tells the engine of the reader's device."""

import pytest
from playwright.sync_api import expect

from tests.support.browser.hands import ONE_BOARD, button, engine_ready, no_runtime, set_dice
from tests.support.browser.player import unfold
from tests.support.servers import Unreliable

QUICK_LINE, SLOW_LINE = (f"performance.now = () => {time}" for time in (0, 5000))
AN_IPAD = "Object.defineProperty(Navigator.prototype, 'maxTouchPoints', { get: () => 5 });"


def engine_of(page):
    engine_ready(page)
    (engine,) = (worker for worker in page.workers if "runtime-" in worker.url)
    return engine


@pytest.mark.parametrize(("line", "is_early"), [(QUICK_LINE, True), (SLOW_LINE, False)])
def test_only_on_a_quick_line_does_the_engine_start_before_the_pages_scripts(visit, line, is_early):
    note = "Worker = class extends Worker { constructor(...given) { super(...given);"
    note += "if (given[1]?.name) window.startedWhile = document.readyState } };"
    page = visit("", script=note + line)
    engine_of(page)
    assert (page.evaluate("startedWhile") == "loading") is is_early


def test_a_fault_before_the_pages_scripts_have_come_is_not_lost(visit):
    page = visit("play/match/", script=QUICK_LINE, before=no_runtime)
    button(page, "Start a game").click()
    expect(page.locator("toccat-match")).to_contain_text("The rules engine could not load")


@pytest.mark.parametrize("path", ["", ONE_BOARD])
def test_pyodide_can_tell_an_ipad(visit, path):
    engine = engine_of(visit(path, script=AN_IPAD + QUICK_LINE))
    assert engine.evaluate("navigator.maxTouchPoints") == 5


def test_the_engine_works_as_it_runs_on_an_iphone(visit):
    page = visit(ONE_BOARD, user_agent="Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X)")
    assert "iPhone" in engine_of(page).evaluate("navigator.userAgent")
    set_dice(page.locator("#try-it"), 6, 6)
    expect(page.locator("#try-it")).to_contain_text("White throws 6-6")


def test_the_search_is_fetched_when_the_reader_turns_to_it(visit, site, serving):
    with serving(site, Unreliable) as server:
        page = visit(ONE_BOARD, base=server.url)
        engine_ready(page)
        assert "search/search_index.json" not in server.asked
        page.get_by_role("textbox", name="Search").press_sequentially("Hucke")
        expect(page.locator(".md-search-result")).to_contain_text("Glossary")


def test_what_reads_a_file_is_fetched_only_for_a_file(visit, site, serving):
    record = {"name": "match.txt", "mimeType": "text/plain", "buffer": "White: Zoë\nZoë 6–5".encode("cp1252")}
    with serving(site, Unreliable) as server:
        page = visit("play/match/", base=server.url)
        engine_ready(page)
        unfold(page.locator("toccat-match"), "Save or load")
        assert not any(path.endswith("files.bin") for path in server.asked)
        server.damaged = "files.bin"
        page.get_by_label("Load a record from a file").set_input_files(record)
        expect(page.locator("toccat-match")).to_contain_text("Try again, or paste the record instead.")
        server.damaged = ()
        page.get_by_label("Load a record from a file").set_input_files(record)
        expect(page.locator("toccat-match")).to_contain_text("Zoë")


def test_the_browser_is_asked_to_keep_storage_once_there_is_something_to_lose(visit):
    page = visit(
        "play/match/", script="window.asked = 0; StorageManager.prototype.persist = async () => ++asked"
    )
    engine_ready(page)
    assert page.evaluate("asked") == 0
    button(page, "Start a game").click()
    page.wait_for_function("asked === 1")
