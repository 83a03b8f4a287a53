"""The engine dies or answers late, or a page's script does not load."""

import pytest
from playwright.sync_api import expect

from tests.support.browser.hands import ONE_BOARD, Delay, button, engines, set_dice, tap
from tests.support.browser.links import REFUSED_PLAY


@pytest.mark.parametrize(
    ("death", "silence"),
    [("setTimeout(() => { throw new Error('out of memory') })", 0), ("setTimeout(close)", 20_000)],
    ids=["with an error", "silently"],
)
def test_a_dead_worker_is_replaced_where_the_reader_was(visit, death, silence):
    page = visit(ONE_BOARD, before=lambda context: context.clock.install())
    board = page.locator("#try-it")
    set_dice(board, 6, 6)
    tap(board, 1, 7)
    expect(board).to_contain_text("from 1 to 7. Now")
    with engines(page)[0].expect_event("close"):
        engines(page)[0].evaluate(death)
    tap(board, 1, 7)
    page.clock.run_for(silence)
    expect(board).to_contain_text("The rules engine stopped")
    button(board, "Try again").click()
    expect(board).to_contain_text("White moves two stones from 1 to 7.")
    assert len(engines(page)) == 1


def test_a_tool_whose_script_does_not_load_says_so(visit):
    page = visit(
        "play/match/", before=lambda context: context.route("**/tools-*.js", lambda route: route.abort())
    )
    expect(page.locator("toccat-match")).to_contain_text("This part of the page did not load.")


def test_an_answer_that_comes_after_the_reader_has_left_draws_nothing(visit):
    """To draw into a page that has been taken apart is a script error, which fails any test."""
    delay = Delay()
    page = visit(REFUSED_PLAY, before=delay.begin)
    expect(page.get_by_role("progressbar")).to_be_visible()
    referee = page.query_selector("toccat-referee")
    page.locator(".md-footer__link--prev").click()
    expect(page.locator("toccat-match")).to_be_visible()
    delay.end()
    page.wait_for_function("(left) => left.controller.state.shown && !left.isUpdatePending", arg=referee)
