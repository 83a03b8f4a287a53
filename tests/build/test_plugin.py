"""The plugin in someone else's MkDocs project."""

from textwrap import indent

import pytest
from mkdocs.exceptions import Abort

from tests.support.projects import BOARD, EXAMPLE, build_project


@pytest.mark.parametrize("theme", ["mkdocs", "material"])
def test_boards_and_examples_are_drawn_into_the_page(tmp_path, theme):
    html = (build_project(tmp_path, f"{BOARD}\n\n{EXAMPLE}", f"theme: {theme}") / "index.html").read_text()
    assert html.count('<svg class="tc-svg"') == 3
    assert "From point 12, White's 6 hits the blot on 18 and scores 1." in html
    assert "Black moves two stones from 1 to 5." in html


PLACES = {
    "an admonition": "!!! note\n\n" + indent(BOARD, "    "),
    "a tab": '=== "One"\n\n' + indent(BOARD, "    "),
    "a list": "- One\n\n" + indent(BOARD, "    "),
    "a quote": "> One\n>\n" + indent(BOARD, "> "),
    "tildes": "One\n\n" + BOARD.replace("```", "~~~"),
    "braces": "One\n\n" + BOARD.replace("```board", "``` {.board}"),
}
EXTENSIONS = "markdown_extensions: [admonition, pymdownx.tabbed]"
ONLY_SHOWN = f"````text\n{BOARD}\n````"


def test_a_board_may_stand_wherever_a_code_block_may(tmp_path):
    site = build_project(tmp_path, "\n\n".join([*PLACES.values(), ONLY_SHOWN]), EXTENSIONS)
    html = (site / "index.html").read_text()
    assert (html.count("<toccat-board "), html.count("```board")) == (len(PLACES), 1)


@pytest.mark.parametrize("place", PLACES)
def test_its_fault_has_its_own_line_there(tmp_path, caplog, place):
    with pytest.raises(Abort):
        build_project(tmp_path, f"{ONLY_SHOWN}\n\n{PLACES[place]}".replace("6-3", "7-3"), EXTENSIONS)
    assert "index.md, line 16: A die shows" in caplog.text


def test_the_projects_own_markup_is_left_alone(tmp_path):
    settings = "markdown_extensions:\n- pymdownx.superfences:\n    custom_fences: [{name: mine, class: mine}]"
    site = build_project(tmp_path, "{{game}}\n\n```mine\nx\n```\n\n```rule\nid: hit\n```", settings)
    html = (site / "index.html").read_text()
    assert all(part in html for part in ("{{game}}", 'class="mine"', "id: hit"))
    assert not (site / "sw.js").exists()


def test_markup_in_a_caption_a_title_or_a_comment_stays_text(tmp_path):
    page = f"{BOARD}\n\n{EXAMPLE}".replace("A hit", "<img src=x>").replace("A band", "<img src=x>")
    html = (build_project(tmp_path, page.replace("An opening", '"><img src=x>')) / "index.html").read_text()
    assert "<img src=x" not in html
    assert html.count("&lt;img src=x&gt;") == 4


def test_a_typed_score_is_flagged_under_readings_that_change_it(tmp_path):
    page = BOARD.replace("6-3", "6-6").replace("points: 1", "").replace("A hit", "White marks 2 points")
    html = (
        build_project(tmp_path, page.replace("12x2", "6,12x2").replace("1x13", "1x12")) / "index.html"
    ).read_text()
    assert 'data-search-exclude="true">With the default readings: </span>White marks 2 points' in html


@pytest.mark.parametrize(
    ("block", "old", "new", "line", "cause"),
    [
        (BOARD, "1x13", "1x12", 4, "White has 14 stones"),
        (BOARD, "6-3", "7-3", 5, "A die shows 1 to 6"),
        (BOARD, "points: 1", "points: 2", 6, "expects points: 2, but White scores 1 point"),
        (BOARD, "points: 1", "plays: 9", 6, "the throw has 2 legal plays"),
        (BOARD, "points: 1", "opponent: 1", 6, "Black scores 0 points"),
        (BOARD, "points: 1", "play: 12/18 1/4", 6, "(rule: blocked)"),
        (BOARD, "points: 1", "illegal: 1/10", 6, "but it is legal"),
        (BOARD, "points: 1", "illegal: 12/18\nrule: guarded", 7, "refused by blocked, not guarded"),
        (BOARD, "points: 1", "play: 1/10\nworse: 1/7 1/4\nmeasure: jan", 8, "is no better than"),
        (BOARD, "points: 1", "score: 1", 6, 'Cannot read "score: 1"'),
        (BOARD, "points: 1", "show: smoke", 6, 'but not "smoke"'),
        (BOARD, "A hit", "[x](when:jan-doublet=5)", 7, "No reading is written 'jan-doublet=5'"),
        (BOARD, "throw: 6-3\n", "", 5, "points needs a throw"),
        (BOARD, "A hit", "{{luck}}", 7, "No figure is called 'luck'"),
        (BOARD, "A hit", "[x](rule:cube)", 7, "No rule has the id 'cube'"),
        (BOARD, "position: W:1x13,12x2 B:1x14,7\n", "", 3, "needs a line for position"),
        (EXAMPLE, "1/7 1/6", "1/12", 6, "(rule: corner-pair)"),
        (EXAMPLE, "marks 0", "marks 1", 6, "White marks 0 points here, not 1"),
        (EXAMPLE, "title: An opening\n", "", 3, "needs a line for title"),
    ],
)
def test_a_bad_block_fails_the_build_with_its_page_line_and_cause(
    tmp_path, caplog, block, old, new, line, cause
):
    with pytest.raises(Abort):
        build_project(tmp_path, block.replace(old, new))
    assert f"index.md, line {line}: " in caplog.text
    assert cause in caplog.text
