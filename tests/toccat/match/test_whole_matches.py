"""What holds for every match."""

from random import Random

import pytest

from tests.support.samples import random_match
from toccat import judge, replay
from toccat.match.state import LENGTHS, Terms


@pytest.mark.parametrize("seed", [0, *(pytest.param(seed, marks=pytest.mark.sweep) for seed in range(1, 8))])
@pytest.mark.parametrize("by_hand", [False, True])
@pytest.mark.parametrize("lines", LENGTHS)
def test_random_matches_end_and_their_records_round_trip(lines, by_hand, seed):
    record = random_match(Random(f"{lines} {by_hand} {seed}"), Terms(lines=lines, by_hand=by_hand))
    assert record.lines[record.winner] >= lines > record.lines[record.winner.other]
    assert replay(str(record)) == record
    for turn in record.turns:
        assert turn.play in (None, *judge(turn.before, turn.throw).plays)
