"""A misspelling at any seam between two parts fails a type check."""

import json
import re
import subprocess
import sys

import pytest

from toccat.browser import odds
from toccat_site.assets import seams
from toccat_site.assets.bundle.tools import NODE_MODULES, ROOT

# In each script, the lines that end in "wrong" are the ones that must be reported.
PYTHON = """
from typing import assert_never
from toccat.browser import odds, request_for
from toccat.explain.notes import Note
from toccat.match.events import Event
from toccat.rules.points import ScoringRule
from toccat.values.rule_ids import RuleId

def use(rule: ScoringRule, event: Event) -> None:
    Note(RuleId.DOUBLET, "")
    Note("doublet", "")  # wrong
    print(rule == "jna")  # wrong
    request_for(odds.shots, hitters=[1], bands=[])
    request_for(odds.shots, hiters=[1], bands=[])  # wrong
    print(odds.sums(2, [7])["txet"])  # wrong
    assert_never(event)  # wrong
"""
TYPESCRIPT = """
import type { Action, RuleId } from "WIDGETS/generated/types";
import type { Ask } from "WIDGETS/platform/engine/ask";

declare const ask: Ask;
(await ask("odds.sums", { dice: 2, chosen: [] })).text;
(await ask("odds.sums", { dice: 2, chosen: [] })).txet; // wrong
ask("odds.smus", { dice: 2, chosen: [] }); // wrong
ask("odds.sums", { dice: 2, chsoen: [] }); // wrong
({ kind: "Accept", side: 0 }) satisfies Action;
({ kind: "Acept", side: 0 }) satisfies Action; // wrong
({ kind: "Accept", sdie: 0 }) satisfies Action; // wrong
"hit" satisfies RuleId;
"hti" satisfies RuleId; // wrong
"""


def wrong_lines(script):
    return {number for number, line in enumerate(script.split("\n"), 1) if line.endswith("wrong")}


def reported_lines(*command):
    output = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False).stdout
    return set(map(int, re.findall(r"(?:planted\.py:|planted\.ts\()(\d+)", output)))


def test_mypy_finds_each_misspelling(tmp_path):
    (tmp_path / "planted.py").write_text(PYTHON)
    assert reported_lines(sys.executable, "-m", "mypy", tmp_path / "planted.py") == wrong_lines(PYTHON)


def test_typescript_finds_each_misspelling(tmp_path):
    (tmp_path / "planted.ts").write_text(TYPESCRIPT.replace("WIDGETS", (ROOT / "widgets").as_posix()))
    settings = {"extends": str(ROOT / "tsconfig.json"), "compilerOptions": {"types": []}, "include": ["."]}
    (tmp_path / "tsconfig.json").write_text(json.dumps(settings))
    tsc = NODE_MODULES / "typescript/bin/tsc"
    assert reported_lines("node", tsc, "-p", tmp_path) == wrong_lines(TYPESCRIPT)


def test_a_key_added_in_python_alone_fails_the_check(monkeypatch):
    monkeypatch.setattr(sys, "argv", ["seams", "--check"])
    seams.main()
    monkeypatch.setitem(odds.SumsJson.__annotations__, "rule_of_thumb", str)
    with pytest.raises(SystemExit, match=f"types.ts differs from the Python. Run: {seams.COMMAND}"):
        seams.main()
