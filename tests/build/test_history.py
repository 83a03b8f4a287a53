"""What the pages say of the sources, where a plausible mistake has been made before."""

import re
from html import unescape

import pytest

from toccat import Position
from toccat.rules.jans import BIG_JAN, closed_jan
from toccat_site.assets.bundle.tools import ROOT

ARTICLE = "https://de.wikipedia.org/wiki/Toccateglispiel"
UNSUPPORTED = (
    "(played in|from) Germany|German relative|parent game|English Wikipedia|appears to be the|old text that"
    "|best place to hit|chapter on bearing off|pile (as )?nought|every other score|opponent.s midpoint|Blöße"
)


def section(pages, address):
    """The words from a heading to the next of its level."""
    page, _, anchor = address.partition("#")
    level, rest = re.search(rf'(?s)<(h\d) id="{anchor}">(.*)', pages[page].html).groups()
    return unescape(re.sub("<[^>]*>", "", rest.partition(f"<{level}")[0]))


def test_no_page_makes_a_claim_that_the_sources_lack(pages):
    texts = {address: page.text for address, page in pages.items()}
    texts |= {name: (ROOT / name).read_text("utf-8") for name in ("README.md", "LICENSE.md", "mkdocs.yml")}
    assert {name: found[0] for name, text in texts.items() if (found := re.search(UNSUPPORTED, text))} == {}


def test_the_article_and_its_authors_are_credited(pages):
    assert [name for name, page in pages.items() if ARTICLE not in page.links] == ["/embed/"]
    for address in "/reference/history/", "/reference/licences/":
        assert any("title=Toccateglispiel&action=history" in link for link in pages[address].links)


@pytest.mark.parametrize(
    ("address", "words"),
    [
        ("/reference/glossary/#corner", "your midpoint"),
        ("/reference/glossary/#big-jan", "your opponent's outer board"),
        ("/reference/glossary/#blot", "bloßer Stein"),
        ("/reference/glossary/#toccategli", "Tokkateglispiel"),
        ("/reference/history/#the-name", "touch him"),
        ("/reference/history/#early-mentions", "1526"),
        ("/reference/history/#related-sources", "Its main text describes trictrac"),
        ("/reference/editors-notes/#where-the-text-needs-explaining", "The number is right"),
        ("/reference/editors-notes/#where-the-text-needs-explaining", "odds of 1 to 5"),
        ("/reference/editors-notes/#what-we-left-out", "at the opponent's discretion"),
        ("/reference/editors-notes/#what-we-left-out", "two throws feared"),
        ("/reference/concordance/#p12-2", "games would fit"),
        ("/reference/concordance/#p12-6", "our restorations"),
        ("/reference/concordance/#p14-5", "We emend"),
        ("/reference/readings/#doublet-hit", "handbook note 339"),
        ("/reference/readings/#jan-doublet", "handbook note 332"),
        ("/strategy/#the-opening", "bringing two stones down"),
        ("/strategy/#maxim-1", "doubtful"),
        ("/strategy/#maxim-9", "doubtful"),
        ("/strategy/#maxim-13", "false hits"),
        ("/strategy/#maxim-15", "would not be enough"),
        ("/strategy/#maxim-18", "two aces"),
    ],
)
def test_a_place_says_what_the_sources_support(pages, address, words):
    assert words in section(pages, address)


def test_a_maxims_board_shows_that_maxim():
    strategy = (ROOT / "docs/strategy.md").read_text("utf-8")

    def board(maxim):
        block = re.search(rf"(?s)#maxim-{maxim}\}}.*?```board\n(.*?)```", strategy)[1]
        return dict(line.split(": ", 1) for line in block.splitlines())

    def starts_of_sixes(play):
        return [int(start) for start, end in re.findall(r"(\d+)/(\d+)", play) if int(end) - int(start) == 6]

    assert starts_of_sixes(board(10)["play"]) == [1]
    assert min(starts_of_sixes(board(10)["worse"])) > 1
    assert re.fullmatch(r"\d+/\d+", board(11)["play"]), "one stone takes both dice"
    assert closed_jan(Position.parse(board(17)["position"]).theirs) == BIG_JAN
