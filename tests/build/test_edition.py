"""The edition's data, and the faults in it that must fail the build."""

import re
import shutil

import pytest
import yaml

from toccat import ToccatError, __version__
from toccat.values.rule_ids import RuleId
from toccat_site.assets.bundle.tools import ROOT
from toccat_site.edition.read import read_edition
from toccat_site.publish import commands

EDITION = read_edition(ROOT / "docs/edition")
LAW_7 = r"(?s)\[L7\].*?\n\n"
RULES, PASSAGES, READINGS = (f"edition/{name}.toml" for name in ("rules", "passages", "readings"))


@pytest.mark.parametrize(
    ("file", "pattern", "new", "message"),
    [
        (RULES, r"(?s)\[\[touch-move\]\].*?\n\n", "", "rules.toml, touch-move: This rule has no basis"),
        (RULES, 'sources = "L1"', "", "rules.toml, touch-move: This rule has no basis"),
        (RULES, 'sources = "L1"', 'sources = "L12"', "touch-move: It cites L12, which has no entry"),
        (RULES, 'sources = "L1"', 'sources = "H345"', "An attested part needs a passage of the source text"),
        (RULES, 'sources = "H319, H321"', "", "game: An inferred part needs a source"),
        (RULES, 'why = "The sources speak of placing.*', "", "An editorial part needs a reason"),
        (RULES, 'against = "H340"', 'against = "H430"', "hit: It cites H430"),
        (RULES, 'against = "H340"', 'aginst = "H340"', "but not aginst"),
        (RULES, 'attested = "A die on', 'certain = "A die on', "cocked-dice: Each part has exactly one of"),
        (RULES, 'reading = "jan-doublet"', 'reading = "jan"', "No reading is called jan"),
        (RULES, r"\[\[match\]\]", "[[cube]]", "cube: No rule has this id"),
        (RULES, 'sources = "L1"', 'sources = "L1', r"rules.toml, as a whole: .*line \d+"),
        (PASSAGES, LAW_7, "", "passages.toml, L7: This passage has no entry"),
        (PASSAGES, LAW_7, "[L7]\n", "L7: It needs a value for says"),
        (PASSAGES, r"\[B4\]", '[B5]\nsays = "More."\n[B4]', "B5: The outline has no such passage"),
        (PASSAGES, r'pages = \{ "Maxim 3".*', "", "M3: Nothing cites it"),
        (PASSAGES, r"\[\[H345\]\]", "[[H345, §12.8]]", "L2: It cites §12.8"),
        (PASSAGES, "#maxim-3", "#maxim-33", "M3: The site has nothing at strategy/#maxim-33"),
        (READINGS, r"(?s)\[jan-doublet.4\].*?\n\n", "", "jan-doublet.4: This value has no evidence"),
        (READINGS, "H339", "H393", "doublet-hit.once: It cites H393"),
        ("index.md", "Every board", "[[§24.1]] Every board", "The citation §24.1 leads nowhere"),
        ("rules/laws.md", "```rule\nid: school\n```", "", "school: The site has nothing at rules/laws/"),
    ],
)
def test_a_fault_fails_the_build_and_is_named(tmp_path, monkeypatch, caplog, file, pattern, new, message):
    shutil.copytree(ROOT / "docs", tmp_path / "docs")
    shutil.copy(ROOT / "mkdocs.yml", tmp_path)
    monkeypatch.setattr(commands, "ROOT", tmp_path)
    path = tmp_path / "docs" / file
    text, changes = re.subn(pattern, new, path.read_text("utf-8"), count=1)
    assert changes == 1
    path.write_text(text, "utf-8")
    with pytest.raises(ToccatError):
        commands.build(tmp_path / "site")
    assert re.search(message, caplog.text)


def test_the_outline_counts_the_whole_source_text():
    kinds = [name[0] for section in EDITION.outline for name in section.passages]
    assert {kind: kinds.count(kind) for kind in kinds} == {"§": 83, "T": 2, "C": 5, "M": 18, "L": 11, "B": 4}
    assert list(EDITION.places_in("notes")) == [f"H{number}" for number in range(313, 352)]


def test_no_label_hides_an_inference_or_a_choice():
    rules_by_summary = {}
    for rule in RuleId:
        rules_by_summary.setdefault(EDITION.summary(rule), []).append(rule)
    assert {summary: " ".join(rules) for summary, rules in rules_by_summary.items()} == {
        "attested": "their-corner corner-again touch-move wrong-stone name-dice broken-die",
        "attested, in part inferred": (
            "setup move corner-pair corner-hit jan bear-off game stay-or-go school cocked-dice"
        ),
        "attested, in part editorial": "unplayed corner-by-force march",
        "attested, in part inferred and editorial": (
            "first-throw hit guarded pair-entry play-inside after-march school-call"
        ),
        "inferred": "turn play-both",
        "inferred, in part attested": "doublet",
        "inferred, in part editorial": "blocked must-close edge",
        "editorial": "match",
    }


@pytest.mark.parametrize(
    ("rule", "words", "source"),
    [
        ("first-throw", "one die", "Mal-V"),
        ("edge", "exact number", "H-return"),
        ("hit", "each way", "H338"),
        ("stay-or-go", "throws first", "H-small"),
        ("must-close", "keep it closed", "Mal-XIII"),
    ],
)
def test_what_a_related_source_gives_is_not_called_our_choice(rule, words, source):
    (part,) = [part for part in EDITION.parts[rule] if words in part.text]
    assert (part.label, source in part.sources) == ("inferred", True)


def test_the_citation_file_agrees_with_the_edition():
    file = yaml.safe_load((ROOT / "CITATION.cff").read_text("utf-8"))
    author, title, year = EDITION.imprint
    for work in file, file["preferred-citation"]:
        assert (work["authors"], work["title"], work["version"]) == ([{"name": author}], title, __version__)
    assert file["preferred-citation"]["year"] == year
