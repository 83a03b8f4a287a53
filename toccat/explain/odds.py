"""Sentences about the arithmetic of the dice."""

from typing import NamedTuple

from ..odds import hits
from ..odds.dice import Chance, chance_of_sums, falls_with_sum, sum_ways
from ..odds.hits import Shot
from ..odds.throw_map import MapFilter, mean
from ..values.position import Side
from ..values.rule_ids import RuleId
from ..values.text import counted, listed
from ..values.throw import THROWS, Throw


class TrialOutcome(NamedTuple):
    """One thing that a throw can come to. `sentence` tells a reader that their throw did."""

    name: str
    sentence: str
    throws: list[Throw]


def _in_full(chance: Chance) -> str:
    return f"{chance} throws ({chance.percent}, odds of {chance.odds})"


def sums_sentence(dice: int, sums: list[int]) -> str:
    if not sums:
        return "Choose a sum to see how often it falls."
    chance = chance_of_sums(dice, sums)
    if chance.ways == chance.of:
        return f"One of these sums falls every time: in {chance} throws."
    names = listed([str(total) for total in sorted(sums)], "or")
    return f"{names} falls in {_in_full(chance)}."


def sums_working(dice: int, sums: list[int]) -> str | None:
    """Where the count comes from, for two dice, whose throws the reader can see."""
    if dice != 2 or not sums:
        return None
    if len(sums) > 1:
        counts = [sum_ways(dice)[total] for total in sorted(sums)]
        return f"Add up their throws: {' + '.join(map(str, counts))} = {sum(counts)}."
    falls = [f"{first}-{second}" for first, second in falls_with_sum(sums[0])]
    return f"The only one is {falls[0]}." if len(falls) == 1 else f"They are {listed(falls)}."


def shots_sentence(chance: Chance) -> str:
    if not chance.ways:
        return "No throw hits the blot."
    if chance.ways == chance.of:
        return "Every throw hits the blot."
    return f"The blot is hit by {_in_full(chance)}."


def shots_working(found: dict[Shot, list[Throw]]) -> str:
    """How many of the hits need one die, and how many both."""
    by_die, by_sum, barred = (hits.chance(found[shot]).ways for shot in (Shot.DIE, Shot.SUM, Shot.BARRED))
    sentences = []
    if by_die and by_sum:
        sentences.append(f"One die hits in {by_die} throws, and the sum in {by_sum} more.")
    elif by_die:
        sentences.append(f"One die hits in {by_die} throws, and the sum adds none.")
    elif by_sum:
        sentences.append(f"Only the sum hits, in {counted(by_sum, 'throw')}.")
    if barred:
        sentences.append(f"Bands bar {counted(barred, 'throw')}.")
    return " ".join(sentences)


def backgammon_sentence(chance: Chance) -> str:
    return f"In backgammon, {counted(chance.ways, 'throw')} would hit."


def add_ten_sentence(hitters: list[int], found: dict[Shot, list[Throw]]) -> str:
    """Whether the source text's rule of thumb gives the right count, and if not, the first reason why."""
    if not hitters:
        return "Place a hitter."
    if len(hitters) > 1:
        return "“Add ten” fails: it counts for one hitter only."
    (distance,) = hitters
    guess = distance + hits.ADD_TEN
    if not found[Shot.DIE]:
        return f"“Add ten” fails: it gives {guess}, but no single die reaches so far."
    if found[Shot.BARRED]:
        return f"“Add ten” fails: it gives {guess}, but it does not allow for bands."
    return f"“Add ten” holds: {distance} + {hits.ADD_TEN} = {guess}."


def outcomes_by_sum() -> list[TrialOutcome]:
    return [
        TrialOutcome(
            str(total), f"That makes {total}.", [each for each in THROWS if each.high + each.low == total]
        )
        for total in sum_ways(2)
    ]


def outcomes_by_shot(found: dict[Shot, list[Throw]]) -> list[TrialOutcome]:
    misses = [throw for throw in THROWS if throw not in found[Shot.DIE] + found[Shot.SUM]]
    return [
        TrialOutcome("One die hits", "That hits with one die.", found[Shot.DIE]),
        TrialOutcome("The sum hits", "That hits with the sum.", found[Shot.SUM]),
        TrialOutcome("A miss", "That misses.", misses),
    ]


def map_sentence(shown: MapFilter, points: dict[Throw, int], thrower: Side) -> str:
    chance = hits.chance(throw for throw, each in points.items() if each)
    average = f"The mean is {mean(points):.2f} a throw."
    if shown is RuleId.UNPLAYED:
        return f"{chance} throws give {thrower.other} points ({chance.percent}). {average}"
    return f"{chance} throws score for {thrower} ({chance.percent}). {average}"
