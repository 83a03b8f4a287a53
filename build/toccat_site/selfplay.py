"""How long a game is, from games that the computer plays against itself at its top level.

They take too long for every build, so their lengths are kept in a file. Run this module to write it again.
"""

import json
from pathlib import Path
from random import Random
from statistics import quantiles

from toccat import Position, Throw
from toccat.computer.player import BLUR, choose_play
from toccat.match import flow
from toccat.match.state import Phase, Terms, new_match
from toccat.values.play import moves_of

GAMES = 1000
LENGTHS = Path(__file__).with_name("game_lengths.json")


def throws_in_game(seed: int) -> int:
    """Those of both players together, from the piles to the win."""
    rng, match, throws = Random(seed), new_match(Terms(start=Position())), 0
    while match.phase is not Phase.OVER:
        if match.judgement:
            play = choose_play(match.judgement, max(BLUR), rng, match.markers)
            match = flow.play(match, match.actor, moves_of(play.steps))
        else:
            match = flow.throw(match, match.actor, Throw(rng.randint(1, 6), rng.randint(1, 6)))
            throws += 1
    return throws


def throws_at_percentile(percent: int) -> int:
    """So many games in a hundred are no longer than this."""
    lengths: list[int] = json.loads(LENGTHS.read_text("utf-8"))
    return round(quantiles(lengths, n=100)[percent - 1])


if __name__ == "__main__":
    LENGTHS.write_text(json.dumps([throws_in_game(seed) for seed in range(GAMES)]) + "\n", "utf-8")
