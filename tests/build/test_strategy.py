"""The stored results are what the trials give, and the strategy page says what they found."""

import re
import subprocess
import sys

import pytest

from studies.trials.cases import cases_in_circuit, try_case
from studies.trials.choice import Choice
from studies.trials.habits import plays_by_habit
from studies.trials.maxims import MAXIMS
from studies.trials.openings import throws_with_a_choice, try_opening
from studies.trials.plan import wins_game
from toccat import Position, Throw, judge
from toccat.computer.analysis import NEAR
from toccat.computer.player import chances
from toccat.values.readings import DEFAULTS
from toccat.values.throw import THROWS
from toccat_site.assets.bundle.tools import ROOT
from toccat_site.blocks.render import render_block
from toccat_site.blocks.strategy import maxim as maxim_block
from toccat_site.book import Book
from toccat_site.figures.advice import MAXIMS as WORDS
from toccat_site.figures.estimate import Estimate, Finding, finding, signed
from toccat_site.figures.named import figure
from toccat_site.figures.trials import effect_of, maxims_with, opening_gap, results
from toccat_site.markdown.fields import BlockError

PAGE = (ROOT / "docs/strategy.md").read_text("utf-8")
SEED = results()["seed"]
PLAN = results()["plan"]["steps"][-1]["habits"]
STALE = "Run python -m studies.trials."
REAL_DIFFERENCE = 0.05


@pytest.mark.parametrize("maxim", MAXIMS)
def test_a_maxims_stored_cases_replay(maxim):
    stored = results()["maxims"][str(maxim)]
    for (circuit, text), difference in zip(stored["first_cases"][:3], stored["differences"], strict=False):
        (case,) = cases_in_circuit(SEED, [maxim], circuit)
        assert (str(case), try_case(SEED, case)) == (text, difference), STALE


def test_each_openings_first_game_replays():
    stored = {throw: differences[0] for throw, differences in results()["openings"].items()}
    assert {str(throw): try_opening(SEED, throw, 0) for throw in throws_with_a_choice()} == stored, STALE


@pytest.mark.parametrize("stage", ["finals", "steps"])
def test_the_plans_first_games_replay(stage):
    for tally in results()["plan"][stage]:
        stored = [letter == "W" for letter in tally["first_games"]]
        replayed = [wins_game(f"{SEED} {stage}", tally["habits"], game) for game in range(len(stored))]
        assert replayed == stored, STALE


def test_a_build_reads_the_results_without_numpy():
    script = (
        "import sys; sys.modules['numpy'] = None; import toccat_site.plugin;"
        "from toccat_site.blocks.strategy import findings as strategy; strategy.plan(); strategy.openings();"
        "print(len(strategy.verdicts().trials))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "18\n"


def board_after(heading):
    block = re.search(rf"(?s){re.escape(heading)}.*?```board\n(.*?)```", PAGE)[1]
    board = dict(line.split(": ", 1) for line in block.splitlines())
    verdict = judge(Position.parse(board["position"]), Throw.parse(board["throw"]))
    return (
        board,
        verdict,
        Choice(verdict.position.mine, verdict.position.theirs, verdict.throw, verdict.plays),
    )


@pytest.mark.parametrize("maxim", MAXIMS)
def test_a_maxims_board_shows_a_real_difference_or_says_that_there_is_none(maxim):
    board, verdict, choice = board_after(f"{{#maxim-{maxim}}}")
    chance, sides = chances(verdict), MAXIMS[maxim].sides(choice)
    play, worse = verdict.check(board["play"]), verdict.check(board["worse"])
    assert play in sides.following
    assert play == max(chance, key=chance.get)
    assert worse == max(sides.ignoring, key=chance.get)
    if "no real difference" in board["caption"]:
        assert chance[play] - chance[worse] < NEAR
    else:
        assert chance[play] - chance[worse] >= REAL_DIFFERENCE


def test_the_page_gives_the_plan_that_won_and_its_board_follows_it():
    assert re.findall(r"\{\{plan-wins ([a-z-]+)\}\}", PAGE) == PLAN
    board, verdict, choice = board_after("## The plan")
    play, chance = verdict.check(board["play"]), chances(verdict)
    assert play in plays_by_habit(PLAN, choice)
    assert max(chance.values()) - chance[play] < NEAR


def test_the_pages_own_claims_agree_with_the_results():
    assert maxims_with(Finding.UNTESTED) == 0, "The page counts only three kinds of verdict."
    assert opening_gap() < 1, "The page says that the first play hardly matters."
    assert results()["maxims"]["4"]["agreed"] < effect_of(4).samples / 2, "See maxim 4's caption."
    for maxim in MAXIMS:
        if board_after(f"{{#maxim-{maxim}}}")[0]["caption"].startswith("In this position it helps"):
            assert finding(effect_of(maxim)) is Finding.NO_DIFFERENCE


@pytest.mark.parametrize("maxim", MAXIMS)
def test_a_maxim_has_its_verdict_in_the_chart_and_under_its_heading(pages, maxim):
    html, effect = pages["/strategy/"].html, effect_of(maxim)
    name = maxim_block.FINDING_NAMES[finding(effect)]
    assert f"## {maxim}. {WORDS[maxim].title} {{#maxim-{maxim}}}" in PAGE
    section = html.partition(f'<h2 id="maxim-{maxim}">')[2].partition("<h2")[0]
    for words in name, *map(signed, effect[:3]), WORDS[maxim].when, WORDS[maxim].follow:
        assert words in section
    group = re.search(rf'(?s)<section[^>]* aria-label="{name}">.*?</section>', html)[0]
    assert signed(effect.mean) in group.partition(f'href="#maxim-{maxim}"')[2].partition("</li>")[0]


def test_the_table_has_every_opening_throw_with_one_play_in_bold(pages):
    table = re.search(r"(?s)tc-openings.*?<tbody>(.*?)</tbody>", pages["/strategy/"].html)[1]
    rows = {re.search(r"\d-\d", row)[0]: row for row in table.split("<tr>")[1:]}
    assert list(rows) == list(map(str, THROWS))
    assert {row.count("<strong>") for row in rows.values()} == {1}
    assert "<td>5 and 7</td><td><strong>11</strong></td>" in rows["6-4"]
    assert "no other play" in rows["6-5"]


def test_a_maxim_or_a_habit_that_the_trials_lack_fails_the_build():
    with pytest.raises(BlockError, match="The number is 1, 2"):
        maxim_block.parse("number: 19")
    with pytest.raises(BlockError, match="plan-wins spread"):
        figure("plan-wins spread", DEFAULTS)


def test_a_maxim_with_too_few_positions_shows_no_effect():
    html = render_block(maxim_block.MaximBlock(17, WORDS[17], Estimate(14, 4, 24, 30)), Book())
    assert "Cannot be tested" in html
    assert "+14" not in html
