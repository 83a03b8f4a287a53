"""Sentences about the arithmetic of the dice."""

from ..odds import hits
from ..odds.dice import Chance, chance_of_sums
from ..odds.throw_map import MapFilter, mean
from ..values.position import Side
from ..values.rule_ids import RuleId
from ..values.text import listed
from ..values.throw import Throw


def _in_full(chance: Chance) -> str:
    return f"{chance} throws ({chance.percent}, odds of {chance.odds})"


def sums_sentence(dice: int, sums: list[int]) -> str:
    names = listed([str(total) for total in sorted(sums)], "or")
    return f"{names} falls in {_in_full(chance_of_sums(dice, sums))}."


def shots_sentence(ours: Chance, backgammons: Chance) -> str:
    return f"{_in_full(ours)} hit. In backgammon, {backgammons.ways} would."


def add_ten_sentence(hitters: list[int], bands: list[int]) -> str:
    """Whether the source text's rule of thumb gives the right count."""
    if not hitters:
        return "Place a hitter."
    if len(hitters) > 1:
        return "“Add ten” fails: it counts for one hitter only."
    (distance,) = hitters
    guess, throws = distance + hits.ADD_TEN, hits.throws_that_hit(hitters, bands)
    if guess == hits.chance(throws).ways:
        return f"“Add ten” holds: {distance} + {hits.ADD_TEN} = {guess}."
    if throws != hits.throws_that_hit(hitters):
        return f"“Add ten” fails: it gives {guess}, but bands bar some sums."
    return f"“Add ten” fails: it gives {guess}, but no single die reaches so far."


def map_sentence(shown: MapFilter, points: dict[Throw, int], thrower: Side) -> str:
    chance = hits.chance(throw for throw, each in points.items() if each)
    average = f"The mean is {mean(points):.2f} a throw."
    if shown is RuleId.UNPLAYED:
        return f"{chance} throws give {thrower.other} points ({chance.percent}). {average}"
    return f"{chance} throws mark for {thrower} ({chance.percent}). {average}"
