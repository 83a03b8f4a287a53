"""What an exercise asks, and how an answer to it is marked."""

from collections import Counter
from typing import NamedTuple

from ..explain.notes import Award
from ..explain.verdict import Verdict, in_written_order
from ..values.errors import IllegalPlayError
from ..values.stones import facing
from ..values.text import counted, listed

TASKS = {
    "points": "What does {side} mark with {throw}?",
    "play": "Find a legal play of {throw} for {side}.",
    "close": "Close {side}'s Jan with {throw}.",
}
_CLAIMED = {"corner-hit": "hit on the corner", "jan": "closed Jan", "march": "march"}


class Remark(NamedTuple):
    status: str
    """found, missed, wrong, or empty for a plain remark."""
    rule: str
    text: str


class Marked(NamedTuple):
    right: bool
    text: str
    remarks: list[Remark]


def question(task: str, verdict: Verdict) -> str:
    return TASKS[task].format(side=verdict.position.turn, throw=verdict.throw)


def solution(verdict: Verdict) -> str:
    plays = [str(play) for play in in_written_order(verdict.plays)]
    if len(plays) == 1:
        return f"The only legal play is {plays[0]}."
    return f"The legal plays are {listed(plays)}."


def mark_points(verdict: Verdict, points: int, ways: list[int], rules: list[str]) -> Marked:
    """`ways` has a blot's point once for each way claimed to it, and `rules` the other awards claimed."""
    claims = Counter([*(("hit", blot) for blot in ways), *((rule, 0) for rule in rules)])
    # A bare total that is right has found everything.
    by_total = points == verdict.points and not claims

    def remark(award: Award) -> Remark:
        key = award.rule, award.target if award.rule == "hit" else 0
        claims[key] -= 1
        return Remark("found" if by_total or claims[key] >= 0 else "missed", award.rule, f"{award.text}.")

    remarks = [remark(award) for award in verdict.awards]
    wall = facing(verdict.position.theirs)
    for (rule, blot), extra in (+claims).items():
        if rule != "hit":
            remarks.append(Remark("wrong", rule, f"This throw makes no {_CLAIMED[rule]}."))
        elif wall[blot] != 1:
            remarks.append(Remark("wrong", rule, f"{verdict.position.turn.other} has no blot on {blot}."))
        else:
            remarks.append(Remark("wrong", rule, f"You claimed {counted(extra, 'way')} too many to {blot}."))
    remarks += [Remark("", *miss) for miss in verdict.near_misses if miss.rule in ("hit", *_CLAIMED)]
    due = counted(verdict.points, "point")
    if points != verdict.points:
        return Marked(False, f"The throw marks {due}, not {points}.", remarks)
    if any(each.status in ("missed", "wrong") for each in remarks):
        return Marked(True, f"Right: {due}, though not by the ways that you picked.", remarks)
    return Marked(True, f"Right: {due}.", remarks)


def mark_play(verdict: Verdict, text: str) -> Marked:
    """Any play that leaves a legal position counts. `must-close` makes every such play close the Jan."""
    try:
        play = verdict.check(text)
    except IllegalPlayError as error:
        return Marked(False, solution(verdict), [Remark("wrong", error.rule or "", str(error))])
    closed = [Remark("found", each.rule, f"{each.text}.") for each in verdict.awards if each.rule == "jan"]
    return Marked(True, f"Right: {play}.", closed)
