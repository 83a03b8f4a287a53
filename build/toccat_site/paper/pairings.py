"""Who plays whom at a club evening, so that each player meets each other once."""

from typing import NamedTuple

CLUB_SIZES = range(4, 9)


class Round(NamedTuple):
    games: list[tuple[int, int]]
    """Players are numbered from 1."""
    sits_out: int | None


def rounds(players: int) -> list[Round]:
    """The circle method: all but one seat stand in a ring, and each round pairs them across another axis."""
    ring = players if players % 2 else players - 1
    found = []
    for axis in range(ring):
        across = [((axis - step) % ring + 1, (axis + step) % ring + 1) for step in range(1, ring // 2 + 1)]
        games = [(min(pair), max(pair)) for pair in across]
        if players % 2:
            found.append(Round(sorted(games), sits_out=axis + 1))
        else:
            found.append(Round(sorted([*games, (axis + 1, players)]), sits_out=None))
    return found
