"""What each throw marks in a position."""

from typing import Literal, get_args

from ..rules.judgement import judgement_of
from ..rules.points import ScoringRule
from ..values.position import Position
from ..values.readings import Readings
from ..values.rule_ids import RuleId
from ..values.throw import ALL_WAYS, THROWS, Throw

MapFilter = ScoringRule | Literal["all", RuleId.UNPLAYED]
"""The thrower's points by one rule or by all, or the least that the opponent marks for unplayed dice."""

ThrowMap = dict[MapFilter, dict[Throw, int]]


def throw_map(position: Position, readings: Readings) -> ThrowMap:
    judged = [judgement_of(position, throw, readings) for throw in THROWS]
    points: ThrowMap = {"all": {each.throw: each.points for each in judged}}
    for rule in get_args(ScoringRule):
        points[rule] = {
            each.throw: sum(score.points for score in each.scores if score.rule is rule) for each in judged
        }
    points[RuleId.UNPLAYED] = {each.throw: min(map(each.opponent_points, each.plays)) for each in judged}
    return points


def mean(points: dict[Throw, int]) -> float:
    return sum(THROWS[throw] * each for throw, each in points.items()) / ALL_WAYS
