"""Nothing that a reader has stored is lost: not by another match, another tab, or storage that refuses."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.support.browser.hands import PHONE, button, enter, point, tap
from tests.support.browser.player import FAST, load, paste, records, saved, start, unfold
from toccat_site.assets.bundle.tools import ROOT

HEAD = "Toccategli record 1\nMatch: 1 game\n\n"
AGAINST_COMPUTER = "Toccategli record 1\nComputer: Black level 1\nMatch: 1 game\n\nWhite 6-5"
FILL_STORAGE = """() => {
    for (let size = 2 ** 23, count = 0; size >= 1; )
        try { localStorage[`filler ${count++}`] = "x".repeat(size) } catch { size = Math.floor(size / 2) }
}"""


def row(match, players):
    return match.locator(".tc-matches li", has_text=players)


def press(match, title, players):
    row(match, players).get_by_role("button", name=re.compile(f"^{title}: ")).click()


def new_match(page, name):
    button(page, "New match").click()
    return start(page, name, Opponent="person")


@pytest.mark.main_flow
def test_every_match_is_kept_with_its_own_dice_and_view(visit):
    page = visit("play/match/", **PHONE)
    match = start(page, "<b>Anna</b>", **{"Opponent": "person", "Dice": "real", "You play": "Black"})
    enter(match, "White's die, then Black's", "52")
    for name in "Ben", "Cem":
        new_match(page, name)
    for name in "Dora", "Emil":
        load(match, HEAD.replace("\n", f"\nWhite: {name}\n", 1))
    expect(match.locator(".tc-matches li")).to_have_count(5)

    press(match, "Open", "<b>Anna</b> against Black")
    expect(match.locator(".tc-stage")).to_be_in_viewport(ratio=1)
    page.reload()
    expect(match.get_by_label("White's dice")).to_be_visible()
    expect(button(unfold(match, "Options"), "Flip")).to_have_attribute("aria-pressed", "true")
    match.get_by_label("Dice", exact=True).select_option("screen")
    expect(button(match, "Throw for White")).to_be_visible()


def test_deleting_has_a_way_back_by_keyboard(visit):
    page = visit("play/match/", script=saved(HEAD))
    match = new_match(page, "Anna")
    row(match, "Anna").get_by_role("button", name="Delete").press("Enter")
    expect(match).to_have_attribute("data-phase", "setup")
    expect(row(match, "Anna").get_by_role("button", name="Bring back")).to_be_focused()
    page.keyboard.press("Enter")
    row(match, "Anna").get_by_role("button", name="Open").press("Enter")
    expect(button(match, "Draw for the first throw")).to_be_focused()
    press(match, "Delete", "Anna")
    page.reload()
    match.get_by_text("Deleted matches").click()
    press(match, "Erase for good", "Anna")
    expect(match.locator(".tc-matches li")).to_have_count(1)
    assert records(page) == [HEAD]


@pytest.mark.main_flow
def test_both_matches_of_release_1_0_0_are_listed(visit):
    sample = (ROOT / "tests/widgets/samples/storage-1.0.0.json").read_text("utf-8")
    page = visit("play/match/", script=f"if (!localStorage.length) Object.assign(localStorage, {sample})")
    match = page.locator("toccat-match")
    expect(match).to_contain_text("Black to play.")
    press(match, "Open", "Zoë #1 against Computer, level 1")
    expect(match.get_by_label("Black's dice")).to_be_visible()
    old = json.loads(json.loads(sample)["toccat.match"])["value"]
    assert records(page) == [old["record"], old["previous"]]


@pytest.mark.parametrize(("text", "kept"), [(f"{HEAD}Draw 1-2", 2), ("rubbish", 1)])
def test_a_record_that_is_loaded_while_the_engine_starts_loses_nothing(visit, text, kept):
    held = []
    page = visit(
        "play/match/",
        script=saved(f"{HEAD}Draw 6-1\n"),
        before=lambda context: context.route("**/worker.js", lambda route: held.append(route)),
        **PHONE,
    )
    match = page.locator("toccat-match")
    file = {"name": "match.txt", "mimeType": "text/plain", "buffer": text.encode()}
    unfold(match, "Save or load").get_by_label("Load a record from a file").set_input_files(file)
    expect(match.get_by_role("progressbar")).to_be_visible()
    held.pop().continue_()
    expect(match.get_by_text(re.compile("The record is loaded|not a match record"))).to_be_in_viewport()
    assert (len(records(page)), records(page)[-1]) == (kept, f"{HEAD}Draw 6-1\n")
    expect(match).to_have_attribute("data-phase", "review" if kept == 2 else "throw")


def test_the_form_puts_the_match_aside(visit):
    match = visit("play/match/", script=saved(f"{HEAD}White 5-4")).locator("toccat-match")
    button(match, "New match").click()
    tap(match, 1, 10)
    button(match, "Back to this match").click()
    expect(match).to_have_attribute("data-phase", "play")
    expect(point(match, 1)).to_have_attribute("aria-label", re.compile("15 White"))


def test_empty_dice_get_words_about_the_field(visit):
    match = visit("play/match/", script=saved(f"{HEAD}Draw 6-1")).locator("toccat-match")
    enter(match, "White's dice", "")
    expect(match.locator(".tc-refused")).to_have_text(
        "The field for the dice is empty. Type the two numbers, like 65."
    )


def test_undo_against_the_computer_gives_the_same_dice(visit):
    page = visit("play/match/", script=FAST)
    match = page.locator("toccat-match")
    load(match, AGAINST_COMPUTER)
    seen = []
    for _ in range(2):
        tap(match, 1, 7, 1, 6)
        button(match, "Throw").click()
        expect(match).to_have_attribute("data-phase", "play")
        seen += records(page)
        button(match, "Undo").click()
        expect(match.locator(".tc-log li")).to_have_count(1)
    assert seen[0] == seen[1]


@pytest.mark.main_flow
@pytest.mark.parametrize("closes", [False, True])
def test_a_second_tab_follows_the_computers_turn_and_carries_on(visit, closes):
    page = visit("play/match/", script="" if closes else FAST)
    match = page.locator("toccat-match")
    load(match, AGAINST_COMPUTER)
    idle = page.context.new_page()
    idle.goto(page.url)
    expect(idle.locator("toccat-match")).to_have_attribute("data-phase", "play")
    page.bring_to_front()
    tap(match, 1, 7, 1, 6)
    expect(idle.locator(".tc-log")).to_contain_text("from 1 to 7 and one from 1 to 6.")
    if closes:
        page.close()
    expect(button(idle, "Throw")).to_be_visible()
    (record,) = records(idle)
    assert re.search(r"1/7 1/6\nBlack \d-\d .+\n$", record)


def test_the_school_in_two_tabs_keeps_the_answers_of_both(visit):
    page = visit("play/school/")
    other = page.context.new_page()
    other.goto(page.url)
    expect(other.get_by_label("Points in all")).to_be_visible()
    enter(page.locator("toccat-school"), "Points in all", "0")
    expect(other.get_by_role("row", name="Count the hits")).to_contain_text("0 of 1")
    # The answer follows the new topic at once, before its exercise can have been seen.
    other.locator("toccat-school").evaluate("""(school) => {
        Object.assign(school.querySelector("select"), { value: "corner" }).dispatchEvent(new Event("change"));
        Object.assign(school.querySelector("[name=points]"), { value: 0 }).form.requestSubmit();
    }""")
    expect(other.get_by_label("Points in all")).to_have_value("")
    page.reload()
    expect(page.get_by_label("Topic")).to_have_value("corner")
    expect(page.get_by_role("row", name="Count the hits")).to_contain_text("0 of 1")
    expect(page.get_by_role("row", name="Hit the corner")).to_contain_text("0 of 0")


def test_a_later_editions_data_is_kept_with_a_true_message_in_view(visit, url):
    later = json.dumps({"version": 2, "value": {"from": "the future"}})
    names = "toccat.match", "toccat.readings", "toccat.school"
    page = visit(
        "play/match/", script=f"for (const name of {list(names)}) localStorage[name] ??= '{later}'", **PHONE
    )
    match = start(page)
    expect(match.get_by_text("A later edition of this site has saved matches")).to_be_in_viewport(ratio=1)
    expect(match).not_to_contain_text("damaged")
    page.goto(url + "reference/readings/")
    page.locator("[name=march-doublet][value='2']").check()
    expect(page.locator("toccat-reading .tc-notice")).to_be_in_viewport(ratio=1)
    expect(page.locator("toccat-reading .tc-notice")).to_contain_text("saved by a later edition")
    page.goto(url + "play/school/")
    enter(page.locator("toccat-school"), "Points in all", "0")
    expect(page.locator("toccat-school .tc-notice")).to_be_in_viewport(ratio=1)
    assert [page.evaluate("(name) => localStorage[name]", name) for name in names] == [later] * 3


@pytest.mark.main_flow
def test_full_storage_gets_a_true_message_in_view_and_room_can_be_made(visit, url):
    page = visit("reference/readings/", **PHONE)
    old = {"record": HEAD + "# A long comment\n" * 100, "realDice": False, "view": "", "previous": ""}
    page.evaluate("(text) => localStorage['toccat.match'] = text", json.dumps({"version": 1, "value": old}))
    page.goto(url + "play/match/")
    expect(page.locator("toccat-match")).to_have_attribute("data-phase", "draw")
    page.evaluate(FILL_STORAGE)
    match = new_match(page, "Anna")
    expect(match.get_by_text("This browser's storage is full")).to_be_in_viewport(ratio=1)
    expect(row(match, "Anna")).to_contain_text("Not stored")
    press(match, "Delete", "White against Black")
    press(match, "Erase for good", "White against Black")
    expect(match.locator(".tc-notice")).to_have_count(0)
    assert ["Anna" in record for record in records(page)] == [True]

    page.evaluate(FILL_STORAGE.replace("filler", "more"))
    page.goto(url + "reference/readings/")
    page.locator("[name=march-doublet][value='2']").check()
    expect(page.locator("toccat-reading").get_by_text("storage is full")).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("back", ["after the load", "before the load"])
def test_leaving_the_page_while_the_engine_starts_loses_nothing(visit, back):
    held = []
    page = visit(
        "play/match/", before=lambda context: context.route("**/worker.js", lambda route: held.append(route))
    )
    paste(page.locator("toccat-match"), f"{HEAD}Draw 1-2")
    expect(page.get_by_role("progressbar")).to_be_visible()
    page.locator(".md-sidebar--primary").get_by_role("link", name="The referee").click()
    expect(page.locator("toccat-referee")).to_be_visible()
    if back == "after the load":
        held.pop().continue_()
        # The match is stored one answer earlier than this, so its entry does not show that the load is over.
        page.wait_for_function("Object.values(sessionStorage).join().includes('The record is loaded')")
        page.go_back()
    else:
        page.go_back()
        expect(page.get_by_label("Or paste one")).to_have_value(re.compile("Draw 1-2"))
        held.pop().continue_()
        press(page, "Open", "White against Black")
    expect(page.locator(".tc-log, .tc-frames")).to_contain_text("White throws 1 and Black 2")


def test_the_second_half_of_a_double_press_does_not_land_on_another_button(visit):
    page = visit("play/match/", script=saved(HEAD))
    for name in "Anna", "Ben", "Cem":
        match = new_match(page, name)
    for name in "Anna", "Ben":
        row(match, name).get_by_role("button", name="Delete").dblclick(delay=100)
        expect(row(match, name)).to_contain_text("Deleted.")
    row(match, "Ben").get_by_role("button", name="Erase for good").dblclick(delay=100)
    expect(match.locator(".tc-matches li")).to_have_count(3)
    assert "Anna" in records(page)[1]

    button(unfold(match, "Save or load"), "Copy").click()
    expect(match.get_by_text(re.compile("record is copied|refused to copy"))).to_be_in_viewport()
    expect(button(match, "Copy")).to_be_in_viewport()
