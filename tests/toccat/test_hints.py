"""A hint says what a play gains, with counts that are exact and that speak for it."""

import re
from functools import cache
from random import Random

import pytest

from tests.support.samples import computers_match
from toccat import Position, Side, hint, judge
from toccat.computer.analysis import NEAR, Aim, analyse, compare
from toccat.explain.hints import advice_on
from toccat.explain.reasons import PlayNames, count_rows, reason_for
from toccat.explain.voice import voice_for
from toccat.match.state import Terms
from toccat.odds.prospects import prospects
from toccat.values.readings import DEFAULTS
from toccat.values.throw import Throw

YOU = voice_for(Side.WHITE, Side.WHITE)
LESS_IS_BETTER = {
    Aim.SPARES_FORWARD,
    Aim.PILE,
    Aim.COST,
    Aim.DANGER,
    Aim.THEIR_WIN,
    Aim.THEIR_JAN,
    Aim.DICE_LEFT,
}


@cache
def rankings():
    """Every choice in some matches of the weakest level, whose positions vary most."""
    entries = [each for seed in range(4) for each in computers_match(Random(seed), Terms(6), level=1).entries]
    choices = [each.before for each in entries if each.play and len(each.before.judgement.plays) > 1]
    return [analyse(each.judgement, each.markers) for each in choices]


@pytest.mark.parametrize(
    ("position", "throw", "play", "gain", "words"),
    [
        ("W:1x13,9,10 B:1x13,12x2", "3-2", "9/12 10/12", "Take the corner", "(Maxim 2)"),
        (
            "W:1x4,2x2,3x3,6x2,10x2,11x2 B:1x3,2,3x2,6x2,7x3,8x2,11x2",
            "6-5",
            "2/8 3/8",
            "Build the big Jan",
            "a band on 8 (the devil's point)",
        ),
    ],
)
def test_a_hint_leads_with_what_the_play_gains(position, throw, play, gain, words):
    best = hint(judge(position, throw))[0]
    assert (str(best.play), best.text.split(".")[0]) == (play, gain)
    assert words in best.text


def test_a_hint_names_the_danger_to_the_empty_corner():
    best = hint(judge("W:1x13,9,10 B:1x9,8,9,10,11,12x2", "3-2"))[0]
    hitting = [
        (a, b)
        for a in range(1, 7)
        for b in range(1, 7)
        if "corner-hit"
        in [each.rule for each in judge("W:1x15 B:1x9,8,9,10,11,12x2 turn:B", Throw(a, b)).awards]
    ]
    assert f"While it is empty, Black scores on it with {len(hitting)} of 36 throws." in best.text


def test_the_counts_are_those_of_judging_all_36_throws():
    for ranked in rankings()[::12]:
        mine, theirs = ranked[0].play.stones, ranked[0].judgement.position.theirs
        verdicts = [judge(Position((mine, theirs)), Throw(a, b)) for a in range(1, 7) for b in range(1, 7)]
        rules = [{award.rule for award in each.awards} for each in verdicts]
        counted = prospects(mine, theirs, 0, DEFAULTS)
        assert counted.points == sum(each.points for each in verdicts)
        assert counted.hit == sum(bool(each & {"hit", "corner-hit"}) for each in rules)
        assert counted.score_jan == sum("jan" in each for each in rules)
        takers = sum(any(play.stones[12] for play in each.plays) for each in verdicts)
        assert counted.take_corner == (0 if mine[12] else takers)


def test_no_reason_argues_against_its_play():
    met = set()
    for best, *others in rankings():
        for other in others[0], others[-1]:
            comparison = compare(best, other)
            for aim in comparison.reasons:
                this, that = best.counts[aim], other.counts[aim]
                assert this < that if aim in LESS_IS_BETTER else this > that
                text = reason_for(aim, comparison, YOU, PlayNames("It", "after yours")).text
                assert not re.search(r"scores (\d+\.\d) .*against \1 ", text), (
                    "The rounded figures must differ too."
                )
                met.add(aim)
    assert len(met) >= len(Aim) - 3


def test_a_hint_has_reasons_or_says_that_it_has_none():
    kinds = []
    for ranked in rankings():
        advice = advice_on(ranked[0], ranked, YOU)
        if ranked[0].chance - ranked[-1].chance < NEAR:
            assert advice.heading == "It matters little"
        elif advice.reasons:
            assert advice.heading == advice.reasons[0].gain
            assert ranked[0].chance - advice.compared_with.chance >= NEAR
            kinds.append("explained")
        else:
            assert advice.remark.startswith("No simple count explains why.")
            kinds.append("unexplained")
    assert 0 < kinds.count("unexplained") < len(kinds) / 3


def test_the_table_has_the_points_for_and_against_and_the_chance_of_the_corner():
    ranked = analyse(judge("W:1x13,9,10 B:1x13,12x2", "3-2"))
    rows = dict(count_rows([ranked[0], next(each for each in ranked if str(each.play) == "1/4 9/11")], YOU))
    assert rows["Points to expect from Black's next throw"] == ["0.0", "0.9"]
    assert rows["Points to expect from your next throw"] == ["0.0", "0.0"]
    # Only 2-1 does, from 10 and 11. Black's corner is taken, so there is no way by force.
    assert rows["Your next throws that take the corner"] == ["held", "2 of 36"]
