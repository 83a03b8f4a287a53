"""Seeded positions and matches for the property tests and the benchmarks."""

from collections.abc import Iterator
from contextlib import suppress
from random import Random

from toccat import ImpossiblePositionError, Position, Record, Side, Throw, judge
from toccat.match import actions
from toccat.match.actions import Action
from toccat.match.state import Match, Phase, Terms
from toccat.record.record import extended, latest
from toccat.rules.tables import JANS, table
from toccat.values.play import moves_of
from toccat.values.stones import ALL_STONES, OFF, SIZE, THEIR_CORNER, all_off, facing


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


def _scattered(rng: Random, wall: bytes) -> bytes:
    counts = [0] * SIZE
    if rng.random() < 0.4:
        jan = table(rng.choice(list(JANS)))
        for point in jan:
            counts[point] = 0 if wall[point] else 2 - (rng.random() < 0.1)
    first = rng.choice([1, 1, 7, 14, 19, 21])
    free = [point for point in range(first, rng.randint(first, OFF) + 1) if not wall[point]]
    while sum(counts) < ALL_STONES:
        point = rng.choice(free or [OFF])
        counts[OFF if point == THEIR_CORNER else point] += 1
    return bytes(counts)


def built(seed: int) -> Iterator[tuple[Position, Throw]]:
    """Possible positions that random play seldom reaches: Jans, guarded tables and bearing off."""
    rng = Random(seed)
    while True:
        white = _scattered(rng, bytes(SIZE))
        stones = white, _scattered(rng, facing(white))
        with suppress(ImpossiblePositionError):
            if not any(map(all_off, stones)):
                markers = rng.randrange(12), rng.randrange(12)
                yield Position(stones, rng.choice(list(Side)), markers), any_throw(rng)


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
