"""What the search can find."""

import json
import re

import pytest


@pytest.fixture(scope="module")
def entries(site):
    return json.loads((site / "search/search_index.json").read_text("utf-8"))["docs"]


def test_the_cells_of_a_table_stay_apart(entries):
    assert any(re.search(r"5-5 +Quines +6-6", entry["text"]) for entry in entries)


def test_footnotes_stay_out_of_a_learners_search(entries):
    rules = [entry for entry in entries if entry["location"].startswith("rules/")]
    assert rules
    assert [entry for entry in rules if "§" in entry["text"]] == []
