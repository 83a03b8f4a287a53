"""Whether to stay or go."""

from ..computer.player import chances_to_stay_and_go
from ..match.state import Match
from ..rules.jans import BIG_JAN, TABLE, bands, has_the_stones
from ..values.position import GAME, Side
from ..values.stones import Stones
from ..values.text import counted
from .review import percent
from .voice import voice_for


def advice_on_choice(match: Match, reader: Side | None) -> list[str]:
    side = match.actor
    you, your, opponent = voice_for(side, reader)
    stay, go = chances_to_stay_and_go(match)
    mine, theirs = (_big_jan(match.stones[each]) for each in (side, opponent))
    return [
        "The computer would stay." if stay > go else "The computer would go.",
        f"It puts {your} chance in the next game at {percent(stay)} after staying, "
        f"and {percent(go)} after going.",
        f"Staying leaves {you} with {counted(match.markers[side] - GAME, 'point')} and {mine}. "
        f"{opponent} has {theirs}.",
    ]


def _big_jan(stones: Stones) -> str:
    if not has_the_stones(stones, BIG_JAN):
        return "too few stones for a big Jan"
    return f"{bands(stones, BIG_JAN)} of the big Jan's {TABLE} bands"
