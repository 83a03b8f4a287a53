"""The exercises that the trainer deals, and how it grades an answer."""

from collections import Counter
from statistics import mean

import pytest

from toccat import judge
from toccat.computer.analysis import NEAR, analyse
from toccat.rules.jans import closed_jan
from toccat.trainer.deals import HARDEST_LEVEL, TOPICS, deal
from toccat.trainer.grading import Claim, grade_play, grade_points
from toccat.values.play import moves_of, read_moves
from toccat.values.rule_ids import RuleId

THREE_WAYS = judge("W:1x11,8,11,12x2 B:1x12,10,12x2", "4-3")


@pytest.mark.parametrize("name", TOPICS)
def test_a_deal_fits_its_topic_and_is_not_one_that_was_seen(name):
    topic, first = TOPICS[name], deal(name, 1, 0)
    second = deal(name, 1, 0, [str(first.position)])
    assert first.position != second.position
    assert all(topic.suits(each.position) and topic.difficulty(each) for each in (first, second))


def test_the_top_level_deals_more_ways_to_count():
    easy, hard = (
        sum(len(deal("hits", level, seed).scores) for seed in range(4)) for level in (1, HARDEST_LEVEL)
    )
    assert easy < hard


@pytest.mark.sweep
@pytest.mark.parametrize("name", TOPICS)
def test_deals_fit_their_topic_vary_and_get_harder(name):
    topic = TOPICS[name]
    easy, hard = [], [deal(name, HARDEST_LEVEL, seed) for seed in range(12)]
    for seed in range(12):
        easy.append(deal(name, 1, seed, [str(each.position) for each in easy]))
    assert all(topic.suits(each.position) and topic.difficulty(each) for each in easy + hard)
    assert len({each.position for each in easy}) == 12
    assert mean(map(topic.difficulty, easy)) < mean(map(topic.difficulty, hard))


def sitting(name, level):
    deals = []
    for seed in range(40):
        deals.append(deal(name, level, seed, [str(each.position) for each in deals]))
    return deals


@pytest.mark.sweep
@pytest.mark.parametrize("level", range(1, HARDEST_LEVEL + 1))
@pytest.mark.parametrize("name", TOPICS)
def test_no_one_answer_or_kind_of_throw_fills_a_sitting(name, level):
    deals = sitting(name, level)
    assert 0 < sum(each.throw.is_doublet for each in deals) < len(deals) / 2
    if TOPICS[name].task == "points":
        answers = Counter(each.points for each in deals)
        assert len(answers) >= 4
        assert max(answers.values()) <= 0.6 * len(deals)


def test_doublets_and_throws_that_mark_nothing_come_up_among_others():
    deals = [deal("points", 1, seed) for seed in range(12)]
    assert {each.throw.is_doublet for each in deals} == {each.points == 0 for each in deals} == {True, False}


def test_a_jan_to_close_can_be_closed():
    verdict = deal("close", 3, 5)
    assert not closed_jan(verdict.position.mine)
    assert all(closed_jan(play.stones) for play in verdict.plays)


@pytest.mark.parametrize(
    ("points", "ways", "rules", "right", "findings"),
    [
        (3, [], [], True, "found found found"),
        (2, [15, 15], [], False, "found found missed"),
        (3, [15, 20], [RuleId.JAN], True, "found missed missed wrong wrong"),
    ],
)
def test_each_way_is_shown_as_found_or_missed(points, ways, rules, right, findings):
    claims = [*(Claim(RuleId.HIT, blot) for blot in ways), *map(Claim, rules)]
    graded = grade_points(THREE_WAYS, points, claims)
    assert (graded.right, " ".join(each.finding for each in graded.remarks if each.finding)) == (
        right,
        findings,
    )


def test_any_play_that_leaves_the_right_position_counts():
    verdict = judge("W:1x6,2x2,3x2,4x2,5x2,6 B:1x15", "3-2")
    assert all(grade_play("close", verdict, read_moves(text)).right for text in ("1/6", "1/4 4/6", "3/6 1/3"))
    assert grade_play("close", verdict, read_moves("1/4 1/3")).remarks[0].note.rule == "must-close"


@pytest.mark.parametrize("seeds", [[0], pytest.param(range(1, 8), marks=pytest.mark.sweep)])
@pytest.mark.parametrize("level", [1, HARDEST_LEVEL])
def test_the_best_play_to_find_is_clearly_best_and_its_near_equals_count(level, seeds):
    for seed in seeds:
        judgement = deal("best", level, seed)
        best, *_ = ranked = analyse(judgement)
        for each in ranked:
            lead, graded = best.chance - each.chance, grade_play("best", judgement, moves_of(each.play.steps))
            assert lead < NEAR or lead >= 0.05
            assert graded.right == (lead < NEAR)
        assert grade_play("best", judgement, moves_of(best.play.steps)).reasons


def test_a_near_equal_is_right_and_a_worse_play_is_told_why():
    opening = judge("W:1x15 B:1x15", "2-1")
    assert grade_play("best", opening, moves_of(analyse(opening)[1].play.steps)).text == (
        "Right, that is as good as the best play."
    )
    graded = grade_play("best", judge("W:1x13,9,10 B:1x13,12x2", "3-2"), read_moves("1/6"))
    assert (graded.right, graded.reasons[0].heading) == (False, "Take the corner")
