"""The package's shape: its public names, its layers and what it loads."""

import ast
import doctest
import re
import subprocess
import sys

import toccat
from toccat_site.bundle.tools import ROOT

LAYERS = [
    "version",
    "values",
    "rules",
    "odds",
    "explain",
    "match",
    "diagram",
    "computer",
    "trainer",
    "browser",
    "cli",
]


def test_importing_it_loads_the_standard_library_alone():
    code = "import sys; before = set(sys.modules); import toccat; print(*set(sys.modules) - before)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert {name.partition(".")[0] for name in loaded} - sys.stdlib_module_names == {"toccat"}


def test_imports_run_one_way():
    for file in (ROOT / "toccat").glob("*/*.py"):
        for node in ast.walk(ast.parse(file.read_text("utf-8"))):
            if isinstance(node, ast.ImportFrom) and node.level == 2:
                assert LAYERS.index(node.module.partition(".")[0]) < LAYERS.index(file.parent.name), file


def test_the_manual_names_the_whole_public_api_and_its_examples_run():
    page = (ROOT / "docs/developers/python.md").read_text("utf-8")
    assert [name for name in toccat.__all__ if f"`{name}" not in page] == []
    examples = "\n".join([toccat.__doc__, *re.findall(r"(?s)```pycon\n(.*?)```", page)])
    test = doctest.DocTestParser().get_doctest(examples, {"judge": toccat.judge}, "manual", None, 0)
    failed, tried = doctest.DocTestRunner().run(test)
    assert (failed, tried > 10) == (0, True)
