"""A misspelling at any seam fails a type check. Each test plants some in a copy of the source."""

import shutil
import subprocess
import sys

import pytest

from toccat_site.assets import seams
from toccat_site.assets.bundle.tools import NODE_MODULES, ROOT

IN_PYTHON = {
    "an event's kind": ("toccat/match/flow.py", "events.Went(side)", "events.Wnet(side)"),
    "an event's payload": ("toccat/explain/log.py", "draw.starter is None", "draw.startre is None"),
    "an action's kind": ("toccat/computer/player.py", "actions.Accept(side)", "actions.Acept(side)"),
    "a rule id in a score": ("toccat/rules/points.py", "Score(RuleId.HIT,", "Score(RuleId.HTI,"),
    "a rule id as a string": ("toccat/explain/refusals.py", "Note(RuleId.DOUBLET,", 'Note("dublet",'),
    "a rule id in an error": ("toccat/values/position.py", "RuleId.THEIR_CORNER", '"thier-corner"'),
    "a rule id in a comparison": (
        "toccat/diagram/scene.py",
        "score.rule is RuleId.JAN",
        'score.rule == "jna"',
    ),
    "an answer's key": ("toccat/browser/odds.py", '{"text": sums', '{"txet": sums'),
    "a shipped request's key": (
        "build/toccat_site/blocks/tables/charts.py",
        "hitters=[each]",
        "hiters=[each]",
    ),
}
IN_TYPESCRIPT = {
    "an operation": ("widgets/elements/sums/controller.ts", '"odds.sums"', '"odds.smus"'),
    "a request's key": (
        "widgets/elements/shots/controller.ts",
        '"odds.shots", { hitters,',
        '"odds.shots", { hiters: hitters,',
    ),
    "an answer's key": ("widgets/parts/turn/view.ts", "verdict.summary", "verdict.sumary"),
    "an action's kind": ("widgets/elements/match/play/open-match.ts", 'kind: "Mark"', 'kind: "Mrak"'),
    "an action's payload": (
        "widgets/elements/match/play/actions-view.ts",
        '"Accept", side',
        '"Accept", sdie: side',
    ),
    "a rule id": ("widgets/parts/quiz/quiz.ts", 'rule: "hit"', 'rule: "hti"'),
    "a reader's event": ("widgets/parts/quiz/view.ts", 'kind: "pass"', 'kind: "psas"'),
}


@pytest.fixture
def copy(tmp_path):
    for folder in "toccat", "build", "widgets":
        shutil.copytree(
            ROOT / folder, tmp_path / folder, ignore=shutil.ignore_patterns("__pycache__", "built")
        )
    for name in "pyproject.toml", "tsconfig.json":
        shutil.copy(ROOT / name, tmp_path)
    (tmp_path / "node_modules").symlink_to(NODE_MODULES, target_is_directory=True)
    return tmp_path


def plant(copy, name, right, wrong):
    """Returns the number of the line."""
    text = (copy / name).read_text("utf-8")
    (copy / name).write_text(text.replace(right, wrong, 1), "utf-8")
    return text[: text.index(right)].count("\n") + 1


def output(copy, *command):
    return subprocess.run(command, cwd=copy, capture_output=True, text=True, check=False).stdout.replace(
        "\\", "/"
    )


def tsc(copy):
    return output(copy, "node", NODE_MODULES / "typescript/bin/tsc", "-p", ".")


def test_mypy_finds_each_misspelling_and_an_event_with_no_sentence(copy):
    places = {what: f"{fault[0]}:{plant(copy, *fault)}: error" for what, fault in IN_PYTHON.items()}
    plant(
        copy,
        "toccat/match/events.py",
        "Event = (\n",
        "class Resigned(NamedTuple):\n    side: Side\nEvent = (Resigned |",
    )
    errors = output(copy, sys.executable, "-m", "mypy", "toccat", "build")
    assert [what for what, place in places.items() if place not in errors] == []
    assert '"assert_never" has incompatible type "Resigned"' in errors


def test_typescript_finds_each_misspelling(copy):
    assert tsc(copy) == ""
    places = {what: f"{fault[0]}({plant(copy, *fault)}," for what, fault in IN_TYPESCRIPT.items()}
    errors = tsc(copy)
    assert [what for what, place in places.items() if place not in errors] == []


def test_a_key_renamed_in_python_alone_fails_the_check_and_then_typescript(copy):
    def generate(*arguments):
        code = "import sys; sys.path[:0] = '.', 'build'; from toccat_site.assets.seams import main; main()"
        return subprocess.run(
            [sys.executable, "-c", code, *arguments], cwd=copy, capture_output=True, text=True
        )

    assert generate("--check").returncode == 0
    plant(copy, "toccat/browser/odds.py", "add_ten: str", "rule_of_thumb: str")
    assert f"types.ts differs from the Python. Run: {seams.COMMAND}" in generate("--check").stderr
    generate()
    assert "'add_ten' does not exist" in tsc(copy)
