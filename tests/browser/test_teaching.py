"""Boards and text that teach: quiet, true under every reading, and whole on the line."""

import pytest
from playwright.sync_api import expect

from tests.support.browser.hands import (
    ONE_BOARD,
    button,
    engine_ready,
    explore,
    no_runtime,
    point,
    set_dice,
    tap,
    under_readings,
)


def markers(board):
    return board.locator(".peg:visible .count")


def test_a_board_shows_its_point_first_and_its_tools_on_request(visit):
    board = visit(ONE_BOARD, before=no_runtime).locator("#try-it")
    controls = board.locator(".tc-panel :is(a, button, select, summary):visible")
    expect(point(board, 1)).to_have_attribute("data-role", "movable")
    expect(controls).to_have_text(["Explore this board"])
    expect(board.locator(".guard:visible")).to_have_count(0)
    tap(board, 1)
    expect(board.locator(".guard").first).to_be_visible()
    tap(board, 7)
    expect(controls).to_have_text(["Undo", "Reset", "Explore this board"])
    explore(board).get_by_role("link", name="What the signs mean").click()
    expect(board.page.locator(".tc-legend svg")).to_have_count(8)


def test_the_markers_move_when_points_are_scored(visit):
    board = visit(ONE_BOARD).locator("#try-it")
    expect(markers(board)).to_have_text(["4", "0"])
    tap(board, 1, 7)
    expect(board).to_contain_text("Now play the other die")
    expect(markers(board)).to_have_text(["4", "0"])
    set_dice(board, 2, 1)
    expect(markers(board)).to_have_text(["0", "0"])

    page = visit("rules/moving/", script=under_readings("unplayed-die=2"), before=no_runtime)
    board = page.locator("#one-die-left")
    board.scroll_into_view_if_needed()
    expect(markers(board)).to_have_text(["0", "2"])
    tap(board, 15, 21)
    expect(board.locator(".tc-said")).to_contain_text("so Black scores 2")
    expect(markers(board)).to_have_text(["0", "2"])


@pytest.mark.parametrize(
    ("reading", "path", "anchor", "default", "other"),
    [
        ("march-doublet=2", "rules/bearing-off/", "board-95f472", "and wins the game", "still scores only 2"),
        (
            "doublet-hit=once",
            "rules/hitting/",
            "board-b3b0a9",
            "two ways, so White scores 4",
            "White scores 2",
        ),
        (
            "doublet-hit=once",
            "examples/source/",
            "three-ways",
            "all three score",
            "second way does not score",
        ),
    ],
)
def test_a_caption_agrees_with_its_board_under_either_reading(visit, reading, path, anchor, default, other):
    for readings, true, false in ("", default, other), (reading, other, default):
        board = visit(path, script=under_readings(readings), before=no_runtime).locator(f"#{anchor}")
        expect(board).to_contain_text(true, use_inner_text=True)
        expect(board).not_to_contain_text(false, use_inner_text=True)


def test_the_whole_match_steps_by_arrow_keys_and_a_try_keeps_the_throw(visit):
    page = visit("examples/whole-match/")
    example = page.locator("#match")
    expect(button(example, "Next")).to_be_visible()
    page.keyboard.press("ArrowRight")
    expect(example.locator("[aria-current]")).to_have_id("match-1")

    example = visit("examples/whole-match/#match-137").locator("#match")
    expect(example.locator("[aria-current]")).to_contain_text("wins the match")
    shown = markers(example).all_text_contents()
    button(example, "Try a move").click()
    expect(example.locator(".tc-summary")).to_contain_text("Black throws")
    expect(example.locator(".tc-stage .die")).to_have_count(2)
    expect(example.locator(".tc-stage .peg .count")).to_have_text(shown)


BROKEN = """() => {
    const walker = document.createTreeWalker(document.querySelector("article"), NodeFilter.SHOW_TEXT);
    const found = [];
    let count = 0;
    while (walker.nextNode())
        for (const { 0: text, index } of walker.currentNode.data.matchAll(/\\d+[-–]\\d+/g)) {
            const range = new Range();
            range.setStart(walker.currentNode, index);
            range.setEnd(walker.currentNode, index + text.length);
            count++;
            if (new Set([...range.getClientRects()].map(({ top }) => top)).size > 1) found.push(text);
        }
    return [count, found];
}"""


def test_throws_and_ranges_never_break_across_lines(visit):
    page = visit("rules/booklet/")
    board = page.locator("toccat-board[throw]").first
    set_dice(board, 2, 1)
    expect(board).to_contain_text("throws 2-1")
    # So narrow that every line breaks wherever it may.
    page.add_style_tag(content="article :is(p, li) { width: 1px; overflow-wrap: normal }")
    count, broken = page.evaluate(BROKEN)
    assert count > 50
    assert broken == []


def test_the_home_page_readies_the_engine_for_the_game_that_it_offers(visit):
    page = visit("")
    engine_ready(page)
    page.get_by_role("link", name="Play", exact=True).last.click()
    expect(button(page, "Start a game")).to_be_visible()
    assert page.evaluate("performance.getEntriesByName('toccat:ready').length") == 1
