"""The review, as the command prints it."""

import json

from tests.support.doors import run
from tests.support.samples import with_a_blunder
from tests.support.sentences import gist
from toccat import replay
from toccat.cli.review import Review
from toccat.explain.review import ESTIMATES
from toccat.match.state import Terms


def test_a_planted_blunder_is_found_on_its_line():
    record, line, loss = with_a_blunder(0, Terms())
    (mistake,) = Review(replay(str(record))).to_json()["mistakes"]
    assert (mistake["line"], mistake["side"], mistake["loss"]) == (line, "White", round(loss, 3))
    assert mistake["play"] in str(record).splitlines()[line - 1]


def test_the_command_puts_a_blunder_first_by_the_files_own_lines(tmp_path):
    lines = [
        "Toccategli record 1",
        "Position: W:1x13,9,10 B:1x13,12x2",
        "",
        "# White misses the corner.",
        "",
        "White 3-2 1/6",
        "Black 6-5 1/7 1/6",
        "White 2-1 1/4",
    ]
    (tmp_path / "match.txt").write_text("\r\n".join(lines), "utf-16")
    status, out, _ = run("review", str(tmp_path / "match.txt"))
    assert status == 0
    assert gist(out).startswith("6 White 1 6 3-2 9 12 10 12")
    assert ESTIMATES in out
    mistakes = json.loads(run("review", "--json", "-", given="\n".join(lines).encode())[1])["mistakes"]
    assert (mistakes[0]["line"], mistakes[0]["best"]) == (6, "9/12 10/12")


def test_the_command_takes_a_match_with_no_turn():
    empty = b"Toccategli record 1\n"
    status, out, errors = run("review", "-", given=empty)
    assert (status, "nothing to review" in out, errors) == (0, True, "")
    assert json.loads(run("review", "-", "--json", given=empty)[1])["mistakes"] == []
