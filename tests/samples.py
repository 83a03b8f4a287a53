"""Seeded positions and matches for the property tests and the benchmarks."""

from collections.abc import Iterator
from contextlib import suppress
from random import Random

from toccat import ImpossiblePositionError, Position, Record, Side, Throw, judge
from toccat.match.actions import Action, act
from toccat.match.state import Phase, Terms, new_match
from toccat.rules.tables import JANS, table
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


def random_match(seed: int, terms: Terms) -> Record:
    """A match of random decisions. Where marking is by hand, some markings and calls are wrong."""
    rng, match = Random(seed), new_match(terms)
    actions: list[Action] = []
    while match.phase is not Phase.OVER and len(actions) < 100_000:
        due = match.marking.due if match.marking else 0
        words = {
            Phase.DRAW: [f"{rng.randint(1, 6)}-{rng.randint(1, 6)}"],
            Phase.THROW: [str(any_throw(rng))],
            Phase.MARK: [f"marks {due}"] * 8 + ["marks 0", f"marks {due + 1}"],
            Phase.CALL: ["accept", "correct", "school 1"],
            Phase.CHOOSE: ["stay", "go"],
            Phase.PLAY: [str(play) for play in match.verdict.plays] if match.verdict else [],
        }[match.phase]
        actions += act(match, f"{'Draw' if match.phase is Phase.DRAW else match.actor} {rng.choice(words)}")
        match = actions[-1].match
    return Record(terms, tuple(actions))
