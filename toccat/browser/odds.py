"""Operations for the charts of sums and shots."""

from typing import TypedDict

from ..explain import odds as words
from ..odds import hits


class SumsJson(TypedDict):
    text: str
    working: str | None


class ShotsJson(TypedDict):
    """What each written throw does to the blot, and the sentences that count them."""

    throws: dict[str, hits.Shot]
    text: str
    working: str
    add_ten: str
    backgammon: str


class TrialOutcomeJson(TypedDict):
    """The written throws that come to one thing, and their chance, as a share of 1 and as text."""

    name: str
    sentence: str
    throws: list[str]
    share: float
    percent: str


class TrialOutcomesJson(TypedDict):
    """Each throw is in exactly one."""

    outcomes: list[TrialOutcomeJson]


def sums(dice: int, chosen: list[int]) -> SumsJson:
    return {"text": words.sums_sentence(dice, chosen), "working": words.sums_working(dice, chosen)}


def shots(hitters: list[int], bands: list[int]) -> ShotsJson:
    found = hits.throws_by_shot(hitters, bands)
    return {
        "throws": {str(throw): shot for shot, throws in found.items() for throw in throws},
        "text": words.shots_sentence(hits.chance(hits.throws_that_hit(hitters, bands))),
        "working": words.shots_working(found),
        "add_ten": words.add_ten_sentence(hitters, found),
        "backgammon": words.backgammon_sentence(hits.chance(hits.backgammon_throws_that_hit(hitters, bands))),
    }


def sum_outcomes() -> TrialOutcomesJson:
    return {"outcomes": [_outcome_json(each) for each in words.outcomes_by_sum()]}


def hit_outcomes(distance: int) -> TrialOutcomesJson:
    return {
        "outcomes": [_outcome_json(each) for each in words.outcomes_by_shot(hits.throws_by_shot([distance]))]
    }


def _outcome_json(outcome: words.TrialOutcome) -> TrialOutcomeJson:
    chance = hits.chance(outcome.throws)
    return {
        "name": outcome.name,
        "sentence": outcome.sentence,
        "throws": [str(throw) for throw in outcome.throws],
        "share": chance.ways / chance.of,
        "percent": chance.percent,
    }


OPERATIONS = hit_outcomes, shots, sum_outcomes, sums
