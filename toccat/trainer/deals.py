"""Exercises without end, taken from games that the computer plays against itself."""

from collections.abc import Callable, Collection, Iterator
from functools import lru_cache
from random import Random
from typing import NamedTuple

from ..computer.player import choose_play
from ..explain.verdict import Verdict, judge
from ..rules.inside import inside_plays
from ..rules.tables import JANS, TABLE, bands, closed_jan, guarded_points, no_lone_entry
from ..values.errors import NotationError
from ..values.position import Position, with_side
from ..values.stones import CORNER, HOME, OFF, THEIR_CORNER, all_off, facing, occupied, rearmost
from ..values.text import listed, quoted
from ..values.throw import FACES, THROWS, Throw

TOP_LEVEL = 5
_DEALS_FROM_A_GAME = 6
_MOST_GAMES = 40


class Topic(NamedTuple):
    title: str
    task: str
    """points, play or close."""
    suits: Callable[[Position], bool]
    difficulty: Callable[[Verdict], int]
    """From 1 up, or 0 where the throw does not fit the topic."""


def _hits(verdict: Verdict) -> int:
    ways = sum(award.rule == "hit" for award in verdict.awards)
    return ways and ways + verdict.throw.is_doublet


def _corner(verdict: Verdict) -> int:
    rules = [award.rule for award in verdict.awards]
    return len(rules) if "corner-hit" in rules else 0


def _mixed(verdict: Verdict) -> int:
    rules = [award.rule for award in verdict.awards]
    return 1 + len(rules) // 2 + len(set(rules)) // 2 + verdict.throw.is_doublet


def _tight(verdict: Verdict) -> int:
    """Few legal plays among many stones are hard to find."""
    if len(verdict.plays) > 4 or not verdict.plays[0].steps:
        return 0
    return max(1, len(occupied(verdict.position.mine)) - len(verdict.plays) - 1)


def _bearing_off(verdict: Verdict) -> int:
    mine, play = verdict.position.mine, verdict.plays[0]
    if len(verdict.plays) > 3 or not play.steps:
        return 0
    return max(1, len(occupied(mine)) - 2 + (play.stones[OFF] - mine[OFF] == 1) + play.unplayed)


def _closing(verdict: Verdict) -> int:
    position, play = verdict.position, verdict.plays[0]
    if not closed_jan(play.stones):
        return 0
    mine, theirs = position.mine, position.theirs
    others, _ = inside_plays(mine, facing(theirs), no_lone_entry(theirs), verdict.throw)
    return 1 + len(others) // 4 // len(verdict.plays)


def _nearly_closed(position: Position) -> bool:
    mine = position.mine
    return not closed_jan(mine) and any(bands(mine, jan) == TABLE - 1 for jan in JANS)


def _faces_guard(position: Position) -> bool:
    mine = position.mine
    return mine[CORNER] > 0 and any(point < HOME for point in guarded_points(mine, position.theirs))


TOPICS = {
    "hits": Topic("Count the hits", "points", lambda position: 1 in position.theirs[:OFF], _hits),
    "corner": Topic(
        "Hit the corner",
        "points",
        lambda position: position.mine[CORNER] > 0 and not position.theirs[OFF - THEIR_CORNER],
        _corner,
    ),
    "points": Topic("Claim all your points", "points", lambda position: position.mine[CORNER] > 0, _mixed),
    "play": Topic("Find the legal play", "play", _faces_guard, _tight),
    "close": Topic("Close the Jan", "close", _nearly_closed, _closing),
    "bear-off": Topic("Bear off", "play", lambda position: rearmost(position.mine) >= HOME, _bearing_off),
}


@lru_cache(maxsize=16)
def _game(seed: int) -> list[Position]:
    """The positions of one whole march at the middle level, in which every winner stays."""
    rng, position, seen = Random(seed), Position(), []
    while not all_off(position.theirs):
        seen.append(position)
        verdict = judge(position, Throw(rng.choice(FACES), rng.choice(FACES)))
        play = choose_play(verdict, 2, rng, (0, 0))
        position = Position(with_side(position.stones, position.turn, play.stones), position.turn.other)
    return seen


def _candidates(topic: Topic, game: int, seen: Collection[str], rng: Random) -> Iterator[tuple[int, Verdict]]:
    positions = [position for position in _game(game) if topic.suits(position) and str(position) not in seen]
    for position in rng.sample(positions, min(len(positions), 12)):
        for throw in rng.sample(list(THROWS), len(THROWS)):
            verdict = judge(position, throw)
            if difficulty := topic.difficulty(verdict):
                yield min(difficulty, TOP_LEVEL), verdict


def deal(name: str, level: int, seed: int, seen: Collection[str] = ()) -> Verdict:
    """The exercise nearest to `level` in one game, in none of the positions `seen`.

    Neighbouring seeds share a game, which saves time.
    """
    if name not in TOPICS:
        raise NotationError(f"No topic is called {quoted(name)}. They are {listed(list(TOPICS))}.")
    rng, first = Random(seed), seed // _DEALS_FROM_A_GAME
    for game in range(first, first + _MOST_GAMES):
        if found := list(_candidates(TOPICS[name], game, seen, rng)):
            return min(found, key=lambda each: abs(each[0] - level))[1]
    raise NotationError(f"No position for {name} came up. Deal again.")
