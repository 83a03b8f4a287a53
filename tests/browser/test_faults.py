import pytest
from playwright.sync_api import expect

from tests.support.browser.hands import ONE_BOARD, button, engine_ready, explore, point, set_dice, tap
from tests.support.browser.links import REFUSED_PLAY


def engines(page):
    return [worker for worker in page.workers if "runtime-" in worker.url]


@pytest.mark.parametrize(
    "death", ["setTimeout(() => { throw new Error('out of memory') })", "setTimeout(close)"]
)
def test_a_dead_worker_is_replaced_where_the_reader_was(visit, death):
    page = visit(ONE_BOARD)
    board = page.locator("#try-it")
    engine_ready(page)
    set_dice(board, 6, 6)
    tap(board, 1, 7)
    expect(board).to_contain_text("from 1 to 7. Now")
    with engines(page)[0].expect_event("close"):
        engines(page)[0].evaluate(death)
    tap(board, 1, 7)
    expect(board).to_contain_text("The rules engine stopped")
    button(board, "Try again").click()
    expect(board).to_contain_text("White moves two stones from 1 to 7.")
    assert len(engines(page)) == 1


def test_one_worker_and_no_leaks_through_navigation_back_and_reload(visit, either_url):
    page = visit("rules/corner/", base=either_url)
    engine_ready(page)
    tools = page.context.new_cdp_session(page)

    def round_trip():
        page.locator(".md-footer__link--next").click()
        expect(page.locator("h1")).to_contain_text("Hitting")
        set_dice(page.locator("toccat-board").first, 2, 1)
        page.go_back()
        expect(page.locator("h1")).to_contain_text("corner")
        board = page.locator("toccat-board").first
        tap(board, 6, 12)
        expect(point(board, 12)).to_have_attribute("aria-label", "Point 12, own corner: 1 White")

    def boards_alive():
        tools.send("HeapProfiler.collectGarbage")
        kind = tools.send(
            "Runtime.evaluate",
            {"expression": "customElements.get('toccat-board').prototype", "objectGroup": "count"},
        )
        found = tools.send(
            "Runtime.queryObjects", {"prototypeObjectId": kind["result"]["objectId"], "objectGroup": "count"}
        )
        count = int(found["objects"]["description"].removeprefix("Array(").removesuffix(")"))
        tools.send("Runtime.releaseObjectGroup", {"objectGroup": "count"})
        return count

    for _ in range(5):
        round_trip()
    # A leak would keep the boards of ten pages. The browser may hold on to the last one touched.
    assert boards_alive() < 2 * page.locator("toccat-board").count()
    assert len(engines(page)) == 1
    assert page.evaluate("performance.getEntriesByName('toccat:ready').length") == 1
    page.reload()
    round_trip()


@pytest.mark.main_flow
def test_a_link_within_the_page_leaves_the_boards_as_they_are(visit, either_url):
    page = visit("rules/corner/", base=either_url)
    board = page.locator("toccat-board").first
    tap(board, 6, 12)
    page.locator(".md-sidebar--primary").get_by_role("link", name="Exercises").click()
    expect(page.locator("#exercises")).to_be_in_viewport()
    engine_ready(page)  # Time enough for the page to have been fetched again.
    page.evaluate("history.back()")
    expect(board).to_be_in_viewport()
    expect(board).to_contain_text("from 6 to 12. Now")


def test_back_returns_to_the_referees_position(visit, either_url):
    page = visit(REFUSED_PLAY, base=either_url)
    page.locator(".tc-refused a").click()
    expect(page.locator("h2#blocked")).to_be_in_viewport()
    page.go_back()
    expect(page.locator("toccat-referee")).to_contain_text("White throws 3-3 and scores 2.")


def test_a_boards_links_work_through_instant_navigation(visit, either_url):
    page = visit(ONE_BOARD, base=either_url)
    explore(page.locator("#try-it")).get_by_role("link", name="Open in the referee").click()
    expect(page.locator("toccat-referee")).to_contain_text("White throws 6-5 and scores 4.")
    page.locator(".md-sidebar--primary").get_by_role("link", name="One-page sheet").click()
    with page.expect_response(either_url + "toccategli-sheet-a4.pdf") as answer:
        page.get_by_role("link", name="PDF, A4").click()
    assert answer.value.request.is_navigation_request()
    assert answer.value.headers["content-type"] == "application/pdf"
    assert page.request.get(answer.value.url).body().startswith(b"%PDF")


def test_a_tool_whose_script_does_not_load_says_so(visit):
    page = visit(
        "play/match/", before=lambda context: context.route("**/tools-*.js", lambda route: route.abort())
    )
    expect(page.locator("toccat-match")).to_contain_text("This part of the page did not load.")


def test_an_answer_that_comes_after_the_reader_has_left_draws_nothing(visit):
    held, errors = [], []
    page = visit(
        REFUSED_PLAY, before=lambda context: context.route("**/worker.js", lambda route: held.append(route))
    )
    page.on("pageerror", lambda error: errors.append(error))
    expect(page.get_by_role("progressbar")).to_be_visible()
    referee = page.query_selector("toccat-referee")
    page.locator(".md-footer__link--prev").click()
    expect(page.locator("toccat-match")).to_be_visible()
    held.pop().continue_()
    page.wait_for_function("(left) => left.controller.state.shown && !left.isUpdatePending", arg=referee)
    assert errors == []
