"""The first throw of a game: two stones down, against one stone with both dice."""

from toccat.values.stones import PILE
from toccat.values.throw import THROWS, Throw

from .rollout import difference
from .turns import State, turn_of


def throws_with_a_choice() -> list[Throw]:
    return [throw for throw in THROWS if len(turn_of(State(), throw).plays) > 1]


def try_opening(seed: int, throw: Throw, game: int) -> float:
    turn = turn_of(State(), throw)
    two_stones, one_stone = sorted(turn.plays, key=lambda play: play.stones[PILE])
    return difference(turn, two_stones, one_stone, f"{seed} opening {throw} {game}")
