"""Seeded positions and matches for the tests and the benchmarks."""

from collections.abc import Iterator
from random import Random

from toccat import Position, Record, Throw, judge
from toccat.match import actions
from toccat.match.actions import Action
from toccat.match.state import Match, Phase, Terms
from toccat.record.record import extended, latest
from toccat.values.play import moves_of
from toccat.values.stones import all_off


def any_throw(rng: Random) -> Throw:
    return Throw(rng.randint(1, 6), rng.randint(1, 6))


def played(seed: int) -> Iterator[tuple[Position, Throw]]:
    """The turns of whole marches under random play, without end."""
    rng, position = Random(seed), Position()
    while True:
        verdict = judge(position, any_throw(rng))
        yield position, verdict.throw
        position = verdict.after(rng.choice(verdict.plays))
        if all_off(position.theirs):
            position = Position()


def _choices(match: Match, rng: Random) -> list[Action]:
    """Where marking is by hand, some markings and calls are wrong."""
    side = match.actor
    match match.phase:
        case Phase.DRAW:
            return [actions.Draw(rng.randint(1, 6), rng.randint(1, 6))]
        case Phase.THROW:
            return [actions.ThrowDice(side, any_throw(rng))]
        case Phase.MARK:
            assert match.marking
            due = match.marking.due
            return [actions.Mark(side, points) for points in [due] * 8 + [0, due + 1]]
        case Phase.CALL:
            return [actions.Accept(side), actions.Correct(side), actions.CallSchool(side, 1)]
        case Phase.CHOOSE:
            return [actions.Choose(side, stay=True), actions.Choose(side, stay=False)]
        case _:
            assert match.judgement
            return [actions.MakePlay(side, tuple(moves_of(play.steps))) for play in match.judgement.plays]


def random_match(rng: Random, terms: Terms) -> Record:
    """A whole match of random decisions."""
    record = Record(terms)
    while record.winner is None:
        record = extended(record, rng.choice(_choices(latest(record), rng)))
    return record
