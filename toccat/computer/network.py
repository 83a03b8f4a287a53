"""The learned evaluation, in plain Python. `python -m studies.train` writes its weights."""

import json
from functools import cache
from itertools import accumulate, islice
from math import exp
from operator import add, mul
from pkgutil import get_data

from ..values.stones import Stones
from .features import HIGHEST, features


def _added(one: list[int], other: list[int]) -> list[int]:
    return list(map(add, one, other))


class _Network:
    """Two hidden layers. The weights are whole numbers, `scale` times their true values."""

    def __init__(self) -> None:
        weights = get_data(__package__, "weights.json")
        assert weights, "the package lacks its weights"
        stored = json.loads(weights)
        self.scale: int = stored["scale"]
        first, self.first_bias, second, self.second_bias, last, (self.last_bias,) = stored["layers"]
        # A feature with value v switches on its first v inputs, so keep the running sums of their rows.
        inputs = iter(first)
        zero = [0] * len(self.first_bias)
        self.rows = [list(accumulate(islice(inputs, most), _added, initial=zero)) for most in HIGHEST]
        self.second = list(zip(*second, strict=True))
        self.last = [weight for (weight,) in last]

    def __call__(self, values: bytes) -> float:
        scale = self.scale
        rows = [row[value] for row, value in zip(self.rows, values, strict=True) if value]
        first = [total if total > 0 else 0 for total in map(sum, zip(self.first_bias, *rows, strict=True))]
        second = [
            max(sum(map(mul, first, weights)) + bias * scale, 0)
            for weights, bias in zip(self.second, self.second_bias, strict=True)
        ]
        output = sum(map(mul, second, self.last)) / scale**3 + self.last_bias / scale
        return 1 / (1 + exp(-output))


_network = cache(_Network)


def winning_chance(waiting: Stones, throwing: Stones, waiting_marker: int, throwing_marker: int) -> float:
    """The chance that the player who is waiting wins this game."""
    return _network()(features(waiting, throwing, waiting_marker, throwing_marker))
