"""A match looked back on: how the chance to win moved, and whether luck or a decision moved it."""

from collections.abc import Iterable, Sequence
from enum import StrEnum
from typing import NamedTuple

from ..match import actions
from ..match.history import Entry
from ..match.state import Match, Phase, new_match
from ..values.position import GAME, Side, with_side
from .analysis import NEAR, Analysis, analyse
from .player import before_the_throw, chances, chances_to_stay_and_go


class Factor(StrEnum):
    """What moves a chance. The values are public, in the JSON of `toccat review`."""

    DICE = "dice"
    PLAY = "play"
    MARKING = "marking"
    """A wrong marking by hand, or a call of one."""
    CHOICE = "choice"


class Swing(NamedTuple):
    """What one entry did to White's chance in the current game."""

    entry_index: int
    factor: Factor
    side: Side
    before: float
    after: float

    @property
    def loss(self) -> float:
        """The fall in the chance of the side that acted."""
        return self.before - self.after if self.side is Side.WHITE else self.after - self.before


class Account(NamedTuple):
    """One game, from White's side. The luck and the marking, less White's errors and plus Black's, lead from
    `start` to `end`."""

    start: float
    end: float
    luck: float
    marking: float
    errors: tuple[float, float]
    winner: Side | None


def for_side(side: Side, whites: float) -> float:
    """White's chance as that of `side`, or the other way round."""
    return whites if side is Side.WHITE else 1 - whites


def whites_chance(match: Match) -> float:
    """In the current game, or in the one that has just been won. A throw is taken to get its best play."""
    if match.phase is Phase.DRAW:
        return 0.5
    if match.phase in (Phase.CHOOSE, Phase.OVER):
        return for_side(match.actor, 1.0)
    markers = match.markers
    if match.phase is Phase.MARK and match.marking:
        markers = with_side(markers, match.actor, markers[match.actor] + match.marking.due)
    if max(markers) >= GAME:
        return float(markers[Side.WHITE] > markers[Side.BLACK])
    if match.judgement:
        return for_side(match.turn, max(chances(match.judgement, markers).values()))
    return before_the_throw(match._replace(markers=markers).position, Side.WHITE)


def chances_after(entries: Iterable[Entry]) -> list[float]:
    """Nearly all the work of a review, so that a page can ask for it piece by piece."""
    return [whites_chance(entry.after) for entry in entries]


def swings_of(entries: Sequence[Entry], after_each: Sequence[float]) -> list[Swing]:
    if not entries:
        return []
    before_each = [whites_chance(new_match(entries[0].before.terms)), *after_each]
    return [
        _swing(index, entry, before_each[index], after_each[index]) for index, entry in enumerate(entries)
    ]


def _swing(index: int, entry: Entry, before: float, after: float) -> Swing:
    match entry.action:
        case actions.Draw():
            return Swing(index, Factor.DICE, entry.after.actor, before, after)
        case actions.ThrowDice(side):
            return Swing(index, Factor.DICE, side, before, after)
        case actions.MakePlay(side):
            return Swing(index, Factor.PLAY, side, before, after)
        case actions.Choose(side):
            # A choice belongs to the next game, so it is measured against the better of the two starts.
            best = max(chances_to_stay_and_go(entry.before))
            return Swing(index, Factor.CHOICE, side, for_side(side, best), after)
        case _:
            return Swing(index, Factor.MARKING, entry.action.side, before, after)


def costliest(swings: Iterable[Swing], *factors: Factor) -> list[Swing]:
    """The decisions that were clearly not the best, worst first."""
    mistakes = [each for each in swings if each.factor in factors and each.loss >= NEAR]
    return sorted(mistakes, key=lambda each: -each.loss)


def best_and_played(entry: Entry) -> tuple[Analysis, Analysis]:
    judgement, play = entry.before.judgement, entry.play
    assert judgement and play
    ranked = analyse(judgement, entry.before.markers)
    return ranked[0], next(each for each in ranked if each.play.stones == play.stones)


def accounts_of(entries: Sequence[Entry], swings: Iterable[Swing]) -> list[Account]:
    games: list[list[Swing]] = []
    for swing in swings:
        if not games or swing.factor is Factor.CHOICE:
            games.append([])
        games[-1].append(swing)
    return [_account(game, entries[game[-1].entry_index].after) for game in games]


def _account(game: list[Swing], end: Match) -> Account:
    def whites_gain(factor: Factor) -> float:
        return sum(each.after - each.before for each in game if each.factor is factor)

    white, black = (
        sum(each.loss for each in game if each.side is side and each.factor in (Factor.PLAY, Factor.CHOICE))
        for side in Side
    )
    winner = end.actor if end.phase in (Phase.CHOOSE, Phase.OVER) else None
    luck, marking = whites_gain(Factor.DICE), whites_gain(Factor.MARKING)
    return Account(game[0].before, game[-1].after, luck, marking, (white, black), winner)
