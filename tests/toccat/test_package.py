"""The package's shape: its public names and what it loads."""

import doctest
import json
import pickle
import re
import subprocess
import sys

import yaml

import toccat
from toccat_site.assets.bundle.tools import ROOT


def test_importing_it_loads_the_standard_library_alone():
    code = "import sys; before = set(sys.modules); from toccat import *; print(*set(sys.modules) - before)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert {name.partition(".")[0] for name in loaded} - sys.stdlib_module_names == {"toccat"}


def test_the_manual_names_the_whole_public_api_and_its_examples_run():
    page = (ROOT / "docs/developers/python.md").read_text("utf-8")
    assert [name for name in toccat.__all__ if f"`{name}" not in page] == []
    examples = "\n".join([toccat.__doc__, *re.findall(r"(?s)```pycon\n(.*?)```", page)])
    test = doctest.DocTestParser().get_doctest(examples, {"judge": toccat.judge}, "manual", None, 0)
    failed, tried = doctest.DocTestRunner().run(test)
    assert (failed, tried > 10) == (0, True)


def test_a_rule_id_compares_prints_and_serialises_as_a_string():
    verdict = toccat.judge("W:1x13,12x2 B:1x14,7", "6-3")
    rule = verdict.awards[0].rule
    assert (rule, {rule: 1}["hit"], f"{rule} {rule!s} {rule!r}") == ("hit", 1, "hit hit 'hit'")
    assert (json.dumps(rule), pickle.loads(pickle.dumps(rule))) == ('"hit"', "hit")
    assert yaml.safe_load(yaml.safe_dump(verdict.to_json())) == verdict.to_json()
