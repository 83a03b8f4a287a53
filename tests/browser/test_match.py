import re

import pytest
from playwright.sync_api import expect

from tests.support.browser.hands import button, enter, point, tap
from tests.support.browser.player import (
    FAST,
    SEEDED_DICE,
    paste,
    players_phase,
    records,
    saved,
    start,
    stored,
    unfold,
)
from toccat import Side, judge, replay

# Grows with each action in the log, and by a half when a play waits for its second die.
PROGRESS = """(document.querySelectorAll(".tc-log li").length
    + /Now play|may only rest|may still move/
        .test(document.querySelector("toccat-match .tc-status").textContent) / 2)"""
RECORD = (
    "Toccategli record 1\nWhite: <i>Zoë</i>\nMatch: 6 lines\n\nDraw 5-2\nWhite 6-5 1/7 1/6\n# <b>bold</b>\n"
    "Black 4-4 1/5(2)\n"
)


@pytest.mark.main_flow
def test_a_whole_match_by_pointer_against_the_computer(visit):
    page = visit("play/match/", script=SEEDED_DICE + FAST)
    match = start(page, Opponent="Computer: strongest", Length="Six lines")
    for _ in range(1000):
        phase, before = players_phase(match), page.evaluate(PROGRESS)
        if phase == "over":
            break
        if (primary := match.locator(".tc-actions .tc-primary")).count():
            primary.click()
        else:
            match.locator("[data-role=movable]").first.click()
            match.locator("[data-role=target]").last.click()
        page.wait_for_function(f"(before) => {PROGRESS} > before", arg=before)
    record = replay(stored(page))
    assert max(record.lines) >= 6
    winner = "You win" if record.winner is Side.WHITE else "Black wins"
    expect(match.locator(".tc-result")).to_contain_text(f"{winner} the match")
    log = unfold(match, "Log").locator(".tc-log")
    expect(log.get_by_role("link", name="Rule 7.1: Winning a game").first).to_be_attached()
    button(match, "Rematch").click()
    expect(button(match, "Throw")).to_be_visible()
    assert [replay(each).terms for each in records(page)] == [record.terms] * 2


@pytest.mark.main_flow
def test_real_dice_undo_hint_and_reload(visit):
    page = visit("play/match/")
    match = start(page, Opponent="person", Dice="real")
    enter(match, "White's die, then Black's", "52")
    enter(match, "White's dice", "7-1")
    expect(match.locator(".tc-refused")).to_contain_text("A die shows 1 to 6, not 7.")
    enter(match, "White's dice", "54")
    button(match, "Hint").click()
    expect(match.locator(".tc-rated")).to_have_count(2)
    tap(match, 1, 10)
    expect(match).to_contain_text("Black to throw.")
    button(match, "Undo").click()
    expect(match).to_have_attribute("data-phase", "play")
    enter(match, "Or type your play", "1/6 1/5")
    expect(match).to_have_attribute("data-phase", "throw")
    page.reload()
    expect(point(match, 6)).to_have_attribute("aria-label", "Point 6: 1 White")
    expect(match.get_by_label("Black's dice")).to_be_visible()


def test_the_keyboard_is_never_dropped_during_a_turn(visit):
    page = visit("play/match/", script=SEEDED_DICE)
    match = start(page, Opponent="person")
    expect(button(match, "Draw for the first throw")).to_be_focused()
    while match.get_attribute("data-phase") != "play":
        count = match.locator(".tc-log li").count()
        page.keyboard.press("Enter")
        expect(match.locator(".tc-log li")).to_have_count(count + 1)
    page.keyboard.type(str(judge("W:1x15 B:1x15", stored(page).split()[-1]).plays[0]) + "\n")
    expect(match.get_by_role("button", name=re.compile("^Throw for"))).to_be_focused()


def test_the_computer_sends_you_to_school(visit):
    record = (
        "Toccategli record 1\nComputer: Black level 1\nMarking: by hand\n"
        "Position: W:1x13,12x2 B:1x14,7\nWhite 6-3"
    )
    match = visit("play/match/", script=saved(record)).locator("toccat-match")
    expect(match).to_have_attribute("data-phase", "mark")
    expect(match.locator(".arrow.hit")).to_have_count(0)
    enter(match, "White's points", "")  # As the second half of a double Enter on Throw would.
    expect(match.locator(".tc-refused")).to_contain_text("Type the points as a number")
    button(match, "Mark nothing").click()
    expect(match.locator(".tc-status")).to_contain_text("Black sends you to school and marks 1.")


def test_two_people_call_the_school(visit):
    record = "Toccategli record 1\nMarking: by hand\nWhite 6-3 marks 2"
    match = visit("play/match/", script=saved(record)).locator("toccat-match")
    match.get_by_text("Black: is that marking wrong?").click()
    enter(match, "Points out by", "2")
    expect(match.locator(".tc-status")).to_contain_text("White takes back 2.")


def test_loading_stepping_exporting_and_a_failed_load(visit, tmp_path):
    page = visit("play/match/", script=saved("Toccategli record 1\nDraw 1-6"))
    match = page.locator("toccat-match")
    expect(match).to_have_attribute("data-phase", "throw")
    file = tmp_path / "match.txt"
    file.write_bytes(("Our match\n" + RECORD).replace("\n", "\r\n").encode("utf-16"))
    unfold(match, "Save or load").get_by_label("Load a record from a file").set_input_files(file)
    unfold(match, "Every step").get_by_role("button", name="White throws 6-5.").click()
    expect(match.locator(".tc-frames [aria-current=step]")).to_contain_text("<b>bold</b>")
    button(match, "Play on from the end").click()
    expect(match.locator(".tc-scoreboard")).to_contain_text("<i>Zoë</i>")

    paste(match, RECORD + "White 6-5 1/12")
    expect(match.locator(".tc-refused")).to_contain_text(re.compile("Line 9: Point 12 is.*Rule 3.1"))
    with page.expect_download() as download:
        button(match, "Download").click()
    assert download.value.path().read_text("utf-8") == RECORD
    match.get_by_role("button", name=re.compile("^Open: White against Black")).click()
    expect(match.locator(".tc-log")).to_contain_text("White throws 1 and Black 6")


@pytest.mark.parametrize(
    "script", ["localStorage['toccat.match'] = '{oops'", saved("Toccategli record 1\nWhite 6-5 oops")]
)
def test_a_damaged_match_is_kept_and_the_page_goes_on(visit, script):
    page = visit("play/match/", script=script)
    expect(page.get_by_label("Or paste one")).to_have_value(re.compile("oops"))
    start(page)
    assert ["oops" in record for record in records(page)] == [False, True]


def test_blocked_storage_keeps_the_match_for_the_visit(visit):
    page = visit("play/match/", script="Storage.prototype.setItem = () => { throw new Error('full') }")
    match = start(page, Opponent="person", Dice="real")
    enter(match, "White's die, then Black's", "16")
    expect(match).to_contain_text("will not store the match")
    page.locator(".md-sidebar--primary").get_by_role("link", name="The referee").click()
    expect(page.locator("toccat-referee")).to_be_visible()
    page.go_back()
    expect(match.get_by_label("Black's dice")).to_be_visible()


def test_a_match_runs_where_storage_is_forbidden(visit):
    forbid = (
        "Object.defineProperty(window, 'localStorage', {get() { throw new DOMException('no', "
        "'SecurityError') }})"
    )
    page = visit("play/match/", script=forbid)
    expect(start(page)).to_contain_text("will not store the match")
    page.get_by_role("textbox", name="Search").press_sequentially("Hucke")
    expect(page.locator(".md-search-result")).to_contain_text("Glossary")


@pytest.mark.main_flow
def test_the_trainer_raises_the_level_and_keeps_progress(visit):
    page = visit("play/school/")
    school = page.locator("toccat-school")
    for right in 1, 2, 3:
        expect(school.get_by_label("Points in all")).to_be_visible()
        throw = re.search(r"\d-\d", school.locator(".tc-title").inner_text())[0]
        enter(school, "Points in all", str(judge(school.get_attribute("position"), throw).points))
        expect(school.get_by_role("row", name="Count the hits")).to_contain_text(f"{right} of {right}")
        button(school, "Next position").click()
    page.reload()
    expect(school).to_contain_text("Level 2")
    school.get_by_label("Topic").select_option("close")
    expect(school.locator(".tc-title")).to_contain_text("Close")
    throw = re.search(r"\d-\d", school.locator(".tc-title").inner_text())[0]
    enter(school, "Your play", str(judge(school.get_attribute("position"), throw).plays[-1]))
    expect(school.locator(".tc-summary")).to_contain_text("Right")
