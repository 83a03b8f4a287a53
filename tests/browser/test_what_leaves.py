"""Whatever leaves a widget is what it shows: the address, a link, a picture or an embedded board."""

import re
from random import Random
from urllib.parse import parse_qsl, urlsplit
from xml.etree import ElementTree

import pytest
from playwright.sync_api import expect

from tests.support.browser.hands import ONE_BOARD, PHONE, button, enter, explore, set_dice, tap
from tests.support.browser.links import MIDDLE_GAME, link


def fields_of(url):
    return dict(parse_qsl(urlsplit(url).fragment))


def copied_link(referee):
    button(referee, "Copy link").click()
    return referee.get_by_label("Text to share").input_value()


def downloaded(referee, kind):
    with referee.page.expect_download() as download:
        button(referee, f"Download {kind}").click()
    return download.value.path().read_bytes()


@pytest.mark.main_flow
def test_the_link_has_the_play_on_the_board(visit):
    page = visit(link())
    referee = page.locator("toccat-referee")
    enter(referee, "A play to judge", "7/12 9/12")
    expect(referee).to_contain_text("7/12 9/12 is legal.")
    button(referee, "Undo").click()
    expect(referee.get_by_label("A play to judge")).to_have_value("")
    assert "play" not in fields_of(copied_link(referee))

    tap(referee, 1, 6, 1, 4)
    button(referee, "Mirror").click()
    expect(button(referee, "Mirror")).to_have_attribute("aria-pressed", "true")
    expect(referee).to_contain_text("1/6 1/4 is legal.")
    assert copied_link(referee) == page.url
    assert fields_of(page.url) == {
        "v": "1",
        "position": MIDDLE_GAME,
        "throw": "5-3",
        "play": "1/6 1/4",
        "mirror": "1",
    }


def test_the_pictures_have_the_play_on_the_board(visit):
    referee = visit(link()).locator("toccat-referee")
    before = downloaded(referee, "PNG")
    enter(referee, "A play to judge", "7/12 9/12")
    expect(referee).to_contain_text("is legal.")
    picture = ElementTree.fromstring(downloaded(referee, "SVG"))
    assert picture.get("aria-label") == referee.locator(".tc-svg").get_attribute("aria-label")
    assert "4 on 12" in picture.get("aria-label")
    assert len(picture.findall(".//*[@class='arrow move']")) == referee.locator(".arrow.move").count() == 2
    assert downloaded(referee, "PNG") != before


def test_the_embedded_board_gives_the_referees_verdict_within_its_frame(visit):
    page = visit(link("embed/", play="1/6", readings="doublet-hit=once"), width=440, height=680)
    board = page.locator("toccat-embed")
    refusal = visit(link(play="1/6")).locator(".tc-refused").inner_text()
    assert "Both dice must be played" in refusal
    expect(board.locator(".tc-refused")).to_have_text(refusal)
    for part in ".tc-stage", ".tc-refused", ".tc-summary", "text=Judged by doublet-hit=once.":
        expect(board.locator(part)).to_be_in_viewport(ratio=1)

    page.evaluate("(link) => location.hash = link", link("", play="1/9"))
    expect(board.get_by_text("1/9 is legal.")).to_be_in_viewport(ratio=1)
    expect(board).to_contain_text("Judged by the default readings.")
    set_dice(board, 6, 2)
    expect(board).to_contain_text("White throws 6-2")
    assert fields_of(board.locator(".tc-links a").get_attribute("href"))["throw"] == "6-2"


def test_judge_takes_the_position_in_the_field(visit):
    page = visit("play/referee/")
    referee = page.locator("toccat-referee")
    referee.get_by_label("Position", exact=True).fill(MIDDLE_GAME)
    button(referee, "Judge").click()
    expect(referee.get_by_label("First die")).to_be_visible()
    expect(referee.locator(".tc-svg")).to_have_attribute("aria-label", re.compile("White has 5 on 1, 1 on 5"))
    assert fields_of(page.url)["position"] == MIDDLE_GAME


def test_the_first_answer_does_not_disturb_a_paste_into_the_field(visit):
    held = []
    page = visit(
        "play/referee/", before=lambda context: context.route("**/answers/*", lambda r: held.append(r))
    )
    field = page.get_by_label("Position", exact=True)
    field.select_text()
    while not held:
        page.wait_for_timeout(20)
    held[0].continue_()
    expect(page.get_by_label("To throw")).to_be_visible()
    page.keyboard.insert_text(MIDDLE_GAME)
    expect(field).to_have_value(MIDDLE_GAME)


def test_the_referee_gives_the_new_score_and_says_when_the_game_is_won(visit):
    referee = visit(link(position=f"{MIDDLE_GAME} points:9-2", play="1/9")).locator("toccat-referee")
    expect(referee).to_contain_text("White's marker reaches 16.")
    expect(referee).to_contain_text("Black has scored 2, so the win is worth 3 lines.")
    expect(referee).not_to_contain_text("points:9-2")


def test_open_in_the_referee_has_the_readers_dice_play_and_readings(visit, url):
    page = visit("reference/readings/")
    page.locator("[name=doublet-hit][value=once]").check()
    board = page.locator("toccat-board").first
    set_dice(board, 3, 6)
    tap(board, 1, 4)
    expect(board).to_contain_text("from 1 to 4. Now")
    href = board.get_by_role("link", name="Open in the referee").get_attribute("href")

    referee = visit(href.removeprefix(url)).locator("toccat-referee")
    for words in "White throws 6-3", "from 1 to 4. Now", "This link is judged by doublet-hit=once.":
        expect(referee).to_contain_text(words)


def test_the_page_and_the_build_write_the_same_links(visit):
    hrefs = "(all) => all.map((each) => each.hash)"
    bare = visit(
        "rules/booklet/", before=lambda context: context.route("**/*.js", lambda route: route.abort())
    )
    page = visit("rules/booklet/")
    expect(page.locator("toccat-board .tc-live:empty")).to_have_count(0)
    written = page.locator(".tc-refer").evaluate_all(hrefs)
    assert written == bare.locator(".tc-refer").evaluate_all(hrefs)
    assert len([each for each in written if "play=" in each]) > 10


def test_after_random_actions_a_new_tab_shows_the_same(visit):
    rng, page = Random(8), visit(link(), **PHONE)
    referee = page.locator("toccat-referee")

    def move():
        if movable := referee.locator("[data-role=movable]").all():
            rng.choice(movable).tap()
            referee.locator("[data-role=target]").last.tap()

    actions = [
        move,
        move,
        move,
        lambda: set_dice(referee, rng.randint(1, 6), rng.randint(1, 6)),
        lambda: button(referee, rng.choice(["Flip", "Mirror"])).tap(),
        lambda: enter(referee, "A play to judge", rng.choice(["1/9", "1/6", "pass"])),
        page.reload,
    ]
    other = page.context.new_page()
    for _ in range(14):
        expect(referee.locator(".tc-summary")).to_be_visible()
        rng.choice(actions)()
        expect(referee.locator(".tc-summary")).to_be_visible()
        other.goto(copied_link(referee))
        copy = other.locator("toccat-referee")
        expect(copy.locator(".tc-svg")).to_have_attribute(
            "aria-label", referee.locator(".tc-svg").get_attribute("aria-label")
        )
        for part in ".over", ".numbers":
            expect(copy.locator(part)).to_have_js_property(
                "innerHTML", referee.locator(part).evaluate("(part) => part.innerHTML")
            )
        expect(copy.get_by_label("A play to judge")).to_have_value(
            referee.get_by_label("A play to judge").input_value()
        )


@pytest.mark.parametrize("instantly", [False, True])
def test_an_anchor_does_not_take_the_board_out_of_the_address(visit, either_url, instantly):
    page = visit(ONE_BOARD if instantly else link(), base=either_url)
    if instantly:
        explore(page.locator("#try-it")).get_by_role("link", name="Open in the referee").click()
    expect(page.locator("toccat-referee .tc-summary")).to_be_visible()
    address = page.url
    page.get_by_role("link", name="Skip to content").press("Enter")
    page.wait_for_timeout(300)
    expect(page).to_have_url(address)


def test_open_in_the_referee_has_dice_that_the_engine_has_not_answered_yet(visit):
    page = visit(ONE_BOARD, before=lambda context: context.route("**/worker.js", lambda route: route.abort()))
    set_dice(page.locator("#try-it"), 2, 5)
    expect(page.get_by_role("link", name="Open in the referee")).to_have_attribute(
        "href", re.compile("throw=5-2$")
    )
