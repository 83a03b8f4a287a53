"""How many throws a game takes. `python -m studies.game_lengths` writes the file that this reads."""

import json
from pathlib import Path
from statistics import quantiles

FILE = Path(__file__).with_name("game_lengths.json")


def lengths() -> list[int]:
    stored: list[int] = json.loads(FILE.read_text("utf-8"))
    return stored


def throws_at_percentile(percent: int) -> int:
    """So many games in a hundred are no longer than this."""
    return round(quantiles(lengths(), n=100)[percent - 1])
