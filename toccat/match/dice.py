"""The dice of a match, which a seed fixes in advance, so that Undo and a second tab get the same ones."""

from collections.abc import Iterable
from random import Random

from ..values.throw import FACES
from .actions import Draw, ThrowDice
from .history import Entry


def seeded_dice(seed: int, number: int) -> tuple[int, int]:
    """The throw with this number, counted from 0, draws included."""
    chance = Random(f"dice {seed} {number}")
    # Python promises the same numbers in every version only for `random` itself.
    first, second = (FACES[int(chance.random() * len(FACES))] for _ in range(2))
    return first, second


def dice_thrown(entries: Iterable[Entry]) -> list[tuple[int, int]]:
    """Every draw and throw, in order."""
    dice = []
    for _, action, _ in entries:
        if isinstance(action, Draw):
            dice.append((action.white, action.black))
        elif isinstance(action, ThrowDice):
            dice.append((action.throw.high, action.throw.low))
    return dice
