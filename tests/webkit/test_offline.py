import pytest

from tests.support.servers import Unreliable
from tests.support.webkit.hands import explore


@pytest.mark.parametrize("server", [Unreliable], indirect=True)
def test_after_one_visit_everything_works_without_a_network(visit, server):
    page = visit("")
    page.expect("Boolean(navigator.serviceWorker.controller)")
    server.unplugged = True
    page.open("rules/hitting/")
    board = page.part('toccat-board[throw="6-3"]')
    explore(board, 3, 3)
    board.expect_text("White throws 3-3 and scores 2.")
    page.field("Search").click()
    page.press("Hucke")
    page.part(".md-search-result").expect_text("Glossary")
