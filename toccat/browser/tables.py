"""Answers for the throw tables."""

from ..explain.verdict import Json
from ..odds import hits
from ..odds.dice import Chance, chance_of_sums
from ..values.text import listed


def _in_full(chance: Chance) -> str:
    return f"{chance} throws ({chance.percent}, odds of {chance.odds})"


def sums(dice: int, chosen: list[int]) -> Json:
    names = listed([str(total) for total in sorted(chosen)], "or")
    return {
        "text": f"{names} falls in {_in_full(chance_of_sums(dice, chosen))}." if chosen else "Select sums."
    }


def shots(hitters: list[int], bands: list[int]) -> Json:
    ours, theirs = hits.throws_that_hit(hitters, bands), hits.backgammon_throws_that_hit(hitters, bands)
    chance = hits.chance(ours)
    if not hitters:
        rule = "Place a hitter."
    elif len(hitters) > 1:
        rule = "“Add ten” fails: it counts for one hitter only."
    elif (guess := hitters[0] + hits.ADD_TEN) == chance.ways:
        rule = f"“Add ten” holds: {hitters[0]} + {hits.ADD_TEN} = {guess}."
    else:
        why = (
            "bands bar some sums" if hits.throws_that_hit(hitters) != ours else "no single die reaches so far"
        )
        rule = f"“Add ten” fails: it gives {guess}, but {why}."
    return {
        "throws": list(map(str, ours)),
        "backgammon": list(map(str, theirs)),
        "text": f"{_in_full(chance)} hit. In backgammon, {hits.chance(theirs).ways} would.",
        "rule": rule,
    }
