"""What a reader does to a board's tools and on the match page."""

import json

from tests.support.webkit.page import wait_for

PHONE = 390, 720
WIDE = 1280, 900


def unfold(scope, title):
    scope.part("summary", text=title).expect_visible()
    fold = scope.part("details:not([open]) > summary", text=title)
    if fold.all():
        fold.click()


def set_dice(board, first, second):
    board.field("First die").choose(str(first))
    board.field("Second die").choose(str(second))


def explore(board, first, second):
    """Give other dice to a board in the text."""
    unfold(board, "Explore this board")
    set_dice(board, first, second)


def start(page, **options):
    match = page.part("toccat-match")
    unfold(match, "Options")
    for label, text in options.items():
        match.field(label).choose(text)
    match.button("Start a game").click()
    match.part(".tc-scoreboard").expect_visible()
    return match


def stored(page):
    """The record of the reader's one match."""
    entries = page.evaluate("Object.entries(localStorage)")
    [entry] = [text for key, text in entries if key.startswith("toccat.matches.")]
    return json.loads(entry)["value"]["record"]


def players_phase(match):
    """Wait until it is a person's turn to act."""
    return wait_for(lambda: match.attribute("data-phase"), lambda phase: phase != "automatic", "our turn")
