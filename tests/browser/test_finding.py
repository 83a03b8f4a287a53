"""A search finds its entry, a link ends at its place, and Back returns from there."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.support.browser.hands import PHONE, SIDEWAYS, cached, tap
from toccat.rules.catalog import RULES
from toccat_site.book import rule_page


def search(page, words):
    page.get_by_role("textbox", name="Search").fill(words)
    page.keyboard.press("End")  # Material reads the field when a key is released.


def search_on_a_phone(page, words):
    page.locator('.md-header__button[for="__search"]').tap()
    search(page, words)
    expect(page.locator("body")).to_have_attribute("data-md-scrolllock", "")


def wait_until_search_has_closed(page):
    """Material undoes its scroll lock 100 ms after the search closes. A later timer runs later."""
    expect(page.locator("#__search")).not_to_be_checked()
    page.evaluate("new Promise((resolve) => setTimeout(resolve, 300))")


def hold_pages_until_the_offset_is_stored(context):
    """Material stores the offset 100 ms after scrolling ends. Have that happen before a page arrives."""
    context.add_init_script("""
        const { send } = XMLHttpRequest.prototype;
        XMLHttpRequest.prototype.send = function () { setTimeout(() => send.call(this), 300) };
    """)


def scroll_and_follow(link):
    link.evaluate("(link) => { scrollTo(0, 1e6); requestAnimationFrame(() => link.click()) }")


@pytest.mark.parametrize(
    ("path", "screen", "offset", "offline_copy"),
    # Held sideways, the search button scrolls away with the header.
    [
        ("rules/moving/", PHONE, 300, True),
        ("rules/laws/", PHONE, 300, False),
        ("rules/laws/", SIDEWAYS, 2, True),
    ],
)
def test_a_search_on_a_phone_ends_at_its_result(visit, either_url, path, screen, offset, offline_copy):
    page = visit(path, base=either_url, offline_copy=offline_copy, **screen)
    if offline_copy:
        cached(page)
    page.evaluate(f"scrollTo(0, {offset})")
    search_on_a_phone(page, "cocked")
    page.locator('.md-search-result a[href$="laws/#cocked-dice"]').tap()
    wait_until_search_has_closed(page)
    expect(page.locator("h2#cocked-dice")).to_be_in_viewport()
    page.go_back()
    page.wait_for_function(f"(path) => location.href.endsWith(path) && scrollY === {offset}", arg=path)


@pytest.mark.main_flow
def test_a_link_followed_as_scrolling_ends_opens_at_its_place(visit, either_url):
    page = visit("rules/corner/", base=either_url, before=hold_pages_until_the_offset_is_stored, **PHONE)
    page.wait_for_load_state("networkidle")
    scroll_and_follow(page.locator(".md-footer__link--next"))
    expect(page.locator("h2#hit")).to_be_attached()
    expect(page.locator("h1")).to_be_in_viewport()

    scroll_and_follow(page.locator("a.tc-term").last)
    page.wait_for_url("**/glossary/#*")
    expect(page.locator(f"h2#{page.url.partition('#')[2]}")).to_be_in_viewport()
    page.evaluate("scrollBy(0, -200); requestAnimationFrame(() => history.back())")
    expect(page.locator("h2#corner-hit")).to_be_attached()
    expect(page.locator(".md-footer__link--next")).to_be_in_viewport()


def test_the_referee_opens_at_its_top(visit, either_url):
    page = visit("rules/hitting/", base=either_url, **PHONE)
    board = page.locator("toccat-board").last
    board.scroll_into_view_if_needed()
    for tools in board.locator("details.tc-tools > summary").all():
        tools.tap()
    board.locator('a[href*="play/referee/"]').tap()
    expect(page.locator("toccat-referee")).to_be_attached()
    expect(page.locator("h1")).to_be_in_viewport()


@pytest.mark.main_flow
@pytest.mark.parametrize("came_by_a_link", [False, True])
def test_back_from_a_rule_on_the_same_page_finds_the_board(visit, either_url, came_by_a_link):
    page = visit("rules/corner/#corner-pair", base=either_url, **PHONE)
    if came_by_a_link:
        page.goto(either_url + "reference/glossary/")
        page.locator('a[href$="corner/#corner-pair"]').first.click()
    board = page.locator('toccat-board[position="W:1x15 B:1x15"][throw="6-5"]').first
    tap(board, 1, 12)
    link = board.locator('.tc-refused a[href$="#corner-pair"]').last
    for _ in range(2):
        link.evaluate("(link) => link.scrollIntoView({ block: 'center' })")
        offset = page.evaluate("scrollY")
        link.click()
        expect(page.locator("h2#corner-pair")).to_be_in_viewport()
        page.evaluate("history.back()")
        page.wait_for_function("(offset) => scrollY === offset", arg=offset)
        expect(link).to_be_in_viewport()


def test_the_menu_closes_on_a_link_within_the_page(visit):
    page = visit("rules/laws/#cocked-dice", **PHONE)
    page.locator('.md-header__button[for="__drawer"]').tap()
    page.locator('.md-nav__link--active[for="__toc"]').tap()
    page.locator('.md-sidebar--primary a[href$="#cocked-dice"]').tap()
    expect(page.locator("#__drawer")).not_to_be_checked()
    expect(page.locator("h2#cocked-dice")).to_be_in_viewport()


def test_search_puts_the_right_entry_first(visit, url):
    entries = {
        "Bezet": "rules/moving/#doublet",
        "booklet": "rules/booklet/",
        "Quines": "rules/moving/#doublet",
        "Blosse": "reference/glossary/#blot",
        "ecole": "reference/glossary/#school",
        "devil’s point": "reference/glossary/#devils-point",
        "Rueckjan": "reference/glossary/#return-jan",
        "école": "reference/glossary/#school",
        "bloßer Stein": "reference/glossary/#blot",
        "§13.2": "reference/concordance/#p13-2",
        "L10": "reference/concordance/#l10",
        "note 339": "reference/witnesses/#h339",
        **{f"rule {rule.number}": f"{rule_page(name)}#{name}" for name, rule in RULES.items()},
    }
    page = visit("")
    for words, address in entries.items():
        search(page, words)
        # A result is a page, followed by its best sections.
        links = page.locator(".md-search-result__item:first-child > a")
        expect(links.nth(1 if "#" in address else 0), words).to_have_attribute("href", url + address)
    search(page, "cocked")
    expect(page.locator('.md-search-result a[href$="laws/#cocked-dice"]')).to_be_visible()
    expect(page.locator('.md-search-result a[href*="booklet"]')).to_have_count(0)


def test_the_index_keeps_the_cells_of_a_table_apart(site):
    entries = json.loads((site / "search/search_index.json").read_text())["docs"]
    assert any(re.search(r"5-5 +Quines +6-6", entry["text"]) for entry in entries)
