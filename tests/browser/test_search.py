"""A search finds its entry and ends there."""

import pytest
from playwright.sync_api import expect

from tests.support.browser.hands import PHONE, SAVING_DATA, SIDEWAYS, cached, no_runtime
from tests.support.browser.sweeps import swept
from toccat.rules.catalog import RULES
from toccat_site.book import rule_page

RULE_ENTRIES = {f"rule {rule.number}": f"{rule_page(name)}#{name}" for name, rule in RULES.items()}
ENTRIES = {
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
    "rule 4.1": "rules/hitting/#hit",
}
OLD_WORDS = {
    "Hucke": "corner",
    "Tokkadille": "toccategli",
    "Schustern": "small-jan",
    "pig": "corner",
    "mud": "matsch",
}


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


@pytest.mark.parametrize("entries", [ENTRIES, *swept([RULE_ENTRIES])], ids=["words", "rules"])
def test_it_puts_the_right_entry_first(visit, url, entries):
    page = visit("", script=SAVING_DATA)
    for words, address in entries.items():
        search(page, words)
        # A result is a page, followed by its best sections.
        links = page.locator(".md-search-result__item:first-child > a")
        expect(links.nth(1 if "#" in address else 0), words).to_have_attribute("href", url + address)


def test_it_finds_the_old_words_and_does_not_repeat_a_rule_from_the_booklet(visit):
    page = visit("", script=SAVING_DATA)
    for word, entry in OLD_WORDS.items():
        search(page, word)
        expect(page.locator(f'.md-search-result a[href*="glossary/#{entry}"]')).to_have_count(1)
    search(page, "cocked")
    expect(page.locator('.md-search-result a[href$="laws/#cocked-dice"]')).to_be_visible()
    expect(page.locator('.md-search-result a[href*="booklet"]')).to_have_count(0)


@pytest.mark.parametrize(
    ("path", "screen", "offset", "offline_copy"),
    [
        ("rules/moving/", PHONE, 300, True),
        ("rules/laws/", PHONE, 300, False),
        # Held sideways, the search button scrolls away with the header.
        *swept([("rules/laws/", SIDEWAYS, 2, True), ("rules/moving/", PHONE, 300, False)]),
    ],
)
def test_a_search_on_a_phone_ends_at_its_result(visit, known_url, path, screen, offset, offline_copy):
    if offline_copy:
        # Not at the known address, whose sitemap would fail its hash.
        page = visit(path, offline_copy=True, **screen)
        cached(page)
    else:
        page = visit(path, base=known_url, before=no_runtime, **screen)
    page.evaluate(f"scrollTo(0, {offset})")
    search_on_a_phone(page, "cocked")
    page.locator('.md-search-result a[href$="laws/#cocked-dice"]').tap()
    wait_until_search_has_closed(page)
    expect(page.locator("h2#cocked-dice")).to_be_in_viewport()
    page.go_back()
    page.wait_for_function(f"(path) => location.href.endsWith(path) && scrollY === {offset}", arg=path)
