"""The slip that most likely led a learner to a wrong score."""

from typing import assert_never

from toccat import Verdict
from toccat.explain.misses import score_miss_notes
from toccat.rules.points import Score, total
from toccat.values.rule_ids import RuleId


def score_slip(verdict: Verdict, claimed: int) -> str:
    return _too_few(verdict, claimed) if claimed < verdict.points else _too_many(verdict, claimed)


def _too_few(verdict: Verdict, claimed: int) -> str:
    scores, throw = verdict.scores, verdict.throw
    hits = [score for score in scores if score.rule is RuleId.HIT]
    by_the_sum = [hit for hit in hits if hit.target - hit.stones[0] > throw.high]
    if throw.is_doublet and hits and claimed == len(hits):
        return "That would be right for two different dice. But this is a doublet, which scores more."
    if by_the_sum and claimed == verdict.points - total(by_the_sum):
        return f"There is more. Try both dice together too, which makes {throw.high + throw.low}."
    overlooked = next(score for index, score in enumerate(scores) if total(scores[: index + 1]) > claimed)
    return f"It is more than {claimed}. {_where_to_look(overlooked)}"


def _where_to_look(score: Score) -> str:
    match score.rule:
        case RuleId.HIT:
            return f"Count from point {score.stones[0]} to the blot on {score.target}."
        case RuleId.CORNER_HIT:
            return "You hold your corner, and Black's is empty. Do both dice reach it?"
        case RuleId.JAN:
            return "Your Jan will be closed when this throw has been played."
        case RuleId.MARCH:
            return "This throw takes your last stone off the board."
        case _:
            assert_never(score.rule)


def _too_many(verdict: Verdict, claimed: int) -> str:
    if misses := score_miss_notes(verdict):
        return f"That is too many. {misses[0].text}"
    hits = [score for score in verdict.scores if score.rule is RuleId.HIT]
    for_each_stone = sum(hit.points * verdict.position.mine[hit.stones[0]] for hit in hits)
    if claimed == verdict.points - total(hits) + for_each_stone:
        return "That is too many. Several stones on one point still make only one way."
    if hits:
        return "That is too many. For each blot, a die's number counts only once, and so does the sum."
    return "That is too many. This throw hits no blot, and nothing scores twice on one throw."
