"""Operations for the throw tables."""

from typing import TypedDict

from ..explain.odds import add_ten_sentence, shots_sentence, sums_sentence
from ..odds import hits


class SumsJson(TypedDict):
    text: str


class ShotsJson(TypedDict):
    """The written throws that hit, here and in backgammon."""

    throws: list[str]
    backgammon: list[str]
    text: str
    add_ten: str


def sums(dice: int, chosen: list[int]) -> SumsJson:
    return {"text": sums_sentence(dice, chosen)}


def shots(hitters: list[int], bands: list[int]) -> ShotsJson:
    ours, backgammons = hits.throws_that_hit(hitters, bands), hits.backgammon_throws_that_hit(hitters, bands)
    return {
        "throws": [str(throw) for throw in ours],
        "backgammon": [str(throw) for throw in backgammons],
        "text": shots_sentence(hits.chance(ours), hits.chance(backgammons)),
        "add_ten": add_ten_sentence(hitters, bands),
    }


OPERATIONS = shots, sums
