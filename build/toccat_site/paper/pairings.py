"""Who plays whom at a club evening, so that each player meets each other once."""

from collections import Counter
from typing import NamedTuple

CLUB_SIZES = range(4, 9)


class Round(NamedTuple):
    games: list[tuple[int, int]]
    """Board by board. Players are numbered from 1."""
    sits_out: int | None


def rounds(players: int) -> list[Round]:
    """The circle method: all but one seat stand in a ring, and each round pairs them across another axis."""
    ring = players if players % 2 else players - 1
    at_first_board: Counter[int] = Counter()
    found = []
    for axis in range(ring):
        across = [((axis - step) % ring + 1, (axis + step) % ring + 1) for step in range(1, ring // 2 + 1)]
        games = [(min(pair), max(pair)) for pair in across]
        sits_out = axis + 1 if players % 2 else None
        if not sits_out:
            games.append((axis + 1, players))
        # The first board may be the only real one, so it goes to those who have had it least.
        games.sort(key=lambda game: sorted(at_first_board[player] for player in game))
        at_first_board.update(games[0])
        found.append(Round(games, sits_out))
    return found
