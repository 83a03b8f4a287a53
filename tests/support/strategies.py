"""Hypothesis's ways to make positions and throws."""

from hypothesis import assume
from hypothesis import strategies as st

from toccat import Position, Side, Throw, judge
from toccat.rules.jans import JANS, table
from toccat.values.position import GAME
from toccat.values.stones import ALL_STONES, CORNER, HOME, OFF, SIZE, THEIR_CORNER, all_off, facing
from toccat.values.throw import THROWS

throws: st.SearchStrategy[Throw] = st.sampled_from(list(THROWS))


@st.composite
def _stones(draw, wall):
    counts = [0] * SIZE
    if jan := draw(st.sampled_from([None, None, *JANS])):
        blots = draw(st.sets(st.sampled_from(table(jan)), max_size=2))
        for point in table(jan):
            if not wall[point]:
                counts[point] = 1 if point in blots else 2
    first = draw(st.sampled_from([1, 7, 14, 19, 21]))
    span = range(first, draw(st.integers(first, OFF)) + 1)
    free = [point for point in span if not wall[point] and point != THEIR_CORNER] or [OFF]
    if first >= HOME and not jan:
        counts[OFF] = draw(st.integers(0, ALL_STONES - 1))
    for _ in range(ALL_STONES - sum(counts)):
        counts[draw(st.sampled_from(free))] += 1
    if counts[CORNER] == 1:
        counts[CORNER], counts[OFF] = 0, counts[OFF] + 1
    return bytes(counts)


@st.composite
def built_positions(draw):
    """Possible positions that play seldom reaches: Jans, guarded tables and bearing off."""
    white = draw(_stones(bytes(SIZE)))
    black = draw(_stones(facing(white)))
    assume(not all_off(white) and not all_off(black))
    marker = st.integers(0, GAME - 1)
    return Position((white, black), draw(st.sampled_from(Side)), (draw(marker), draw(marker)))


@st.composite
def played_positions(draw):
    """Positions some way into a game."""
    position = Position()
    for _ in range(draw(st.integers(0, 40))):
        verdict = judge(position, draw(throws))
        position = verdict.after(draw(st.sampled_from(verdict.plays)))
    return position


verdicts = st.builds(judge, st.one_of(built_positions(), played_positions()), throws)
