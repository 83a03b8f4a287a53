import pytest
from playwright.sync_api import expect

from tests.support.browser.hands import button, enter, no_runtime, point, set_dice, tap
from tests.support.projects import BOARD, EXAMPLE, build_project


@pytest.mark.main_flow
def test_stepping_through_an_example_and_trying_a_move(visit):
    page = visit("rules/jans/")
    example = page.locator("#big-jan")
    current = example.locator("[aria-current]")
    button(example, "Next").click()
    expect(current).to_contain_text("White closes the big Jan")
    expect(example.locator(".tc-score")).to_contain_text("White 2")
    page.keyboard.press("ArrowRight")
    expect(current).to_contain_text("White moves one stone from 2 to 8.")
    assert page.url.endswith("#big-jan-2")
    button(example, "Try a move").click()
    expect(example.get_by_role("status").first).to_contain_text("White throws 5-1")
    tap(example, 3, 8)
    expect(example).to_contain_text("from 3 to 8. Now play the other die.")
    button(example, "Return to the steps").click()
    expect(point(example, 3)).to_have_attribute("aria-label", "Point 3: 1 White")


def test_a_step_has_a_link_and_needs_no_runtime(visit):
    example = visit("rules/jans/#big-jan-4", before=no_runtime).locator("#big-jan")
    expect(example.locator("[aria-current]")).to_contain_text("White throws 4-3.")
    expect(example.locator(".tc-stage")).to_be_in_viewport()
    example.get_by_role("link", name="White moves one stone from 6 to 12.").click()
    expect(point(example, 12)).to_have_attribute("aria-label", "Point 12, own corner: 3 White")


@pytest.mark.parametrize("width", [360, 1280])
@pytest.mark.parametrize(
    "path",
    [
        "",
        "learn/backgammon/",
        "learn/course/",
        "reference/notation/",
        "rules/booklet/",
        "tables/dice/",
        "tables/hits/",
    ],
)
def test_nothing_moves_when_the_scripts_arrive(visit, path, width):
    tops = "(all) => all.map((each) => Math.round(each.getBoundingClientRect().top))"
    parts = ".md-typeset :is(h2, .tc-widget), .md-typeset > p"
    bare = visit(
        path, width=width, before=lambda context: context.route("**/*.js", lambda route: route.abort())
    )
    page = visit(path, width=width, before=no_runtime)
    expect(page.locator(".md-typeset > table:not([class]), .tc-live:empty:visible")).to_have_count(0)
    assert page.locator(parts).evaluate_all(tops) == bare.locator(parts).evaluate_all(tops)


def test_a_phone_does_not_cut_the_word_that_names_a_row(visit):
    page = visit("reference/notation/", width=360)
    cut = page.locator("td:first-child code").evaluate_all("""(all) => all
        .filter((code) => /^\\w+:?$/.test(code.textContent))
        .map((code) => code.getClientRects().length > 1)""")
    assert set(cut) == {False}


@pytest.mark.parametrize(("motion", "glides"), [("no-preference", True), ("reduce", False)])
def test_stones_glide_unless_motion_is_reduced(visit, motion, glides):
    spy = (
        "const a = Element.prototype.animate; "
        "Element.prototype.animate = function (...x) { window.glided = true; return a.apply(this, x) }"
    )
    page = visit("examples/source/", reduced_motion=motion, script=spy)
    button(page.locator("#opening"), "Next").click()
    expect(page.locator("#opening [aria-current]")).to_contain_text("from 1 to 6 and one from 1 to 5")
    assert page.evaluate("Boolean(window.glided)") is glides


def test_without_scripts_boards_examples_and_tables_read(visit):
    page = visit("rules/jans/", java_script_enabled=False)
    expect(page.locator("toccat-board").first).to_contain_text("White closes the small Jan and scores 2.")
    expect(page.locator("#big-jan-13")).to_be_visible()
    expect(page.locator("#big-jan svg:visible")).to_have_count(2)
    page = visit("tables/dice/", java_script_enabled=False)
    expect(page.locator("toccat-sums .tc-table:visible")).to_have_count(6)


@pytest.mark.main_flow
def test_a_reading_changes_text_boards_and_tables_and_is_remembered(visit, url):
    page = visit("reference/readings/")
    page.locator("[name=doublet-hit][value=once]").check()
    expect(page.locator(".tc-caption").first).to_have_text(
        "This doublet reaches one blot in two ways, and scores 2.", use_inner_text=True
    )
    page.goto(url + "rules/winning/")
    expect(page.locator("toccat-readings-bar")).to_contain_text("doublet-hit=once", use_inner_text=True)
    expect(page.get_by_role("row", name="Hit a blot")).to_contain_text("2 per blot", use_inner_text=True)
    page.goto(url + "rules/hitting/")
    board = page.locator('toccat-board[throw="3-3"]')
    expect(board.locator(".gain:visible")).to_have_text("+2")
    set_dice(board, 6, 6)
    expect(board).to_contain_text("White throws 6-6 and scores 2.")
    button(board, "Throw map").click()
    expect(button(board, "3-3: scores 2")).to_be_visible()
    button(page, "Back to the defaults").click()
    expect(button(board, "3-3: scores 4")).to_be_visible()
    expect(page.locator("toccat-readings-bar")).to_be_hidden()


def test_terms_explain_themselves_on_hover_focus_and_tap(visit):
    page = visit("rules/hitting/", has_touch=True)
    term, tip = page.locator(".tc-term", has_text="blot"), page.get_by_role("tooltip")
    for reach in term.hover, term.focus, term.tap:
        reach()
        expect(tip).to_contain_text("One stone alone on a point.")
        page.keyboard.press("Escape")
        expect(tip).to_be_hidden()
    assert page.url.endswith("rules/hitting/")


@pytest.mark.main_flow
@pytest.mark.parametrize("edge", ["center", "end"])
def test_a_terms_tip_lies_beside_it_and_on_the_screen(visit, edge):
    page = visit("rules/booklet/", width=360, height=640, before=no_runtime)
    for term in page.locator(".tc-term").all()[3:9]:
        term.evaluate("(term, block) => { term.scrollIntoView({ block }); term.focus() }", edge)
        tip = page.get_by_role("tooltip")
        expect(tip).to_be_in_viewport(ratio=1)
        box, word = tip.bounding_box(), term.bounding_box()
        gap = max(box["y"] - word["y"] - word["height"], word["y"] - box["y"] - box["height"])
        assert 0 <= gap < 10


def test_search_finds_the_old_words(visit):
    page = visit("")
    old_words = {
        "Hucke": "corner",
        "Tokkadille": "toccategli",
        "Schustern": "small-jan",
        "pig": "corner",
        "mud": "matsch",
    }
    for word, entry in old_words.items():
        page.get_by_role("textbox", name="Search").fill("")
        page.keyboard.type(word)
        expect(page.locator(f'.md-search-result a[href*="glossary/#{entry}"]')).to_have_count(1)


def test_chapter_exercises(visit):
    page = visit("rules/hitting/")
    exercise = page.locator("toccat-exercise").first
    tap(exercise, 17, 17)
    enter(exercise, "Points in all", "2")
    expect(exercise.get_by_role("status")).to_contain_text("The throw scores 3, not 2.")
    expect(exercise.locator(".tc-mark")).to_have_text(["missed", "found", "found"])

    exercise = visit("rules/jans/").locator("toccat-exercise").first
    tap(exercise, 4, 6, 6, 9)
    expect(exercise).to_contain_text("White moves one stone from 4 to 9.")
    button(exercise, "Check").click()
    expect(exercise.get_by_role("status")).to_contain_text("Right. White moves one stone from 4 to 9.")


def test_blocks_come_alive_in_another_project_and_theme(visit, serving, tmp_path):
    settings = "theme: {name: mkdocs, highlightjs: false}\nuse_directory_urls: false"
    with serving(build_project(tmp_path, f"{BOARD}\n\n{EXAMPLE}", settings)) as server:
        page = visit("", base=server.url)
        board, example = page.locator("toccat-board"), page.locator("toccat-example")
        set_dice(board, 6, 6)
        expect(board).to_contain_text("White throws 6-6 and scores 2.")
        expect(board.locator(".badge")).to_be_visible()
        button(example, "Next").click()
        expect(example.locator("[aria-current]")).to_contain_text("from 1 to 7 and one from 1 to 6.")
