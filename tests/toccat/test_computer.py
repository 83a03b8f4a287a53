import importlib.util
import json
from random import Random

import pytest
from hypothesis import given, settings

from tests.benchmarks.strength import greedy_play, random_play, wilson, wins
from tests.support.strategies import verdicts
from toccat import hint, replay
from toccat.computer.features import HIGHEST, features
from toccat.computer.player import decide
from toccat.match.actions import Choose
from toccat.record.record import latest
from toccat_site.assets.bundle.tools import ROOT


def test_the_levels_are_in_order_and_the_top_beats_both_baselines():
    def won(level, baseline):
        return sum(wins(level, baseline, game) for game in range(60))

    assert won(3, random_play) >= 58
    assert won(3, greedy_play) >= 48
    assert won(1, greedy_play) <= 30


def test_the_confidence_interval():
    assert wilson(81, 263) == pytest.approx((0.2553, 0.3662), abs=1e-4)


@settings(max_examples=150)
@given(verdicts)
def test_features_stay_in_range_and_a_hint_ranks_every_play(verdict):
    values = features(*verdict.position.stones, *verdict.position.points)
    assert all(value <= most for value, most in zip(values, HIGHEST, strict=True))
    hints = hint(verdict)
    assert sorted(each.play for each in hints) == sorted(verdict.plays)
    assert [each.chance for each in hints] == sorted((each.chance for each in hints), reverse=True)


@pytest.mark.parametrize(
    ("position", "throw", "stay"),
    [
        ("W:3,5,7x2,8x2,9x3,10x2,11x2,12x2 B:1x8,7,9x2,11x2,12x2", "6-2", True),
        ("W:9x2,10x3,11x4,12x6 B:1x2,4,7,8x2,9x3,10x2,11x2,12x2", "6-3", False),
    ],
)
def test_it_stays_in_a_good_position_and_goes_from_a_bad_one(position, throw, stay):
    match = latest(
        replay(f"Toccategli record 1\nMatch: 8 lines\nPosition: {position} points:11-8\nW {throw}")
    )
    assert decide(match, match.actor, 3, Random(1)) == Choose(match.actor, stay)


def test_training_is_seeded_and_writes_weights_of_the_engines_shape(tmp_path):
    spec = importlib.util.spec_from_file_location("train", ROOT / "build/studies/train.py")
    script = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(script)

    def trained(turns):
        script.train(turns, 1, tmp_path / "weights.json")
        return json.loads((tmp_path / "weights.json").read_text())["layers"]

    shipped = json.loads((ROOT / "toccat/computer/weights.json").read_text())["layers"]
    layers = trained(8000)
    assert layers == trained(8000) != trained(0)
    assert list(map(len, layers)) == list(map(len, shipped))
