"""What a player does on the match page."""

import json

from playwright.sync_api import Locator, Page, expect

from tests.support.browser.hands import button

SEEDED_DICE = """let seed = 7;
crypto.getRandomValues = (values) => values.fill((seed = (seed * 48271) % 2147483647));"""
FAST = "localStorage['toccat.pace'] ??= JSON.stringify({version: 1, value: 'fast'});"


def unfold(scope: Locator | Page, title: str) -> Locator | Page:
    fold = scope.locator("details:not([open]) > summary", has_text=title)
    expect(scope.locator("summary", has_text=title)).to_be_visible()
    if fold.count():
        fold.click()
    return scope


def start(page: Page, name: str = "", **options: str) -> Locator:
    match = page.locator("toccat-match")
    if name or options:
        expect(match).to_have_attribute("data-phase", "setup")
        unfold(match, "Options").get_by_label("White's name").fill(name)
    for label, value in options.items():
        match.get_by_label(label, exact=True).select_option(value)
    button(match, "Start a game").click()
    expect(match.locator(".tc-scoreboard")).to_be_visible()
    return match


def paste(match: Locator, record: str) -> None:
    unfold(match, "Save or load a record").get_by_label("Or paste one").fill(record)
    button(match, "Load").click()


def load(match: Locator, record: str) -> None:
    paste(match, record)
    button(match, "Play on from the end").click()
    expect(match.locator(".tc-scoreboard")).to_be_visible()


def records(page: Page) -> list[str]:
    """The last played comes first."""
    entries = page.evaluate(
        "Object.entries(localStorage).filter(([key]) => key.startsWith('toccat.matches.'))"
    )
    matches = sorted((json.loads(text)["value"] for _, text in entries), key=lambda each: -each["played"])
    return [each["record"] for each in matches]


def stored(page: Page) -> str:
    return records(page)[0]


def saved(record: str) -> str:
    """A script that stores a match with real dice, as release 1.0.0 did."""
    value = {"record": record, "realDice": True, "view": "", "previous": ""}
    return f"localStorage['toccat.match'] ??= {json.dumps(json.dumps({'version': 1, 'value': value}))};"


def players_phase(match: Locator) -> str:
    """Wait until it is a person's turn to act."""
    phase = match.page.wait_for_function(
        "(match) => match.dataset.phase !== 'automatic' && match.dataset.phase", arg=match.element_handle()
    )
    return str(phase.json_value())
