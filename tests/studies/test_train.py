import json

import pytest

from studies.train import WEIGHTS, train


@pytest.mark.sweep
def test_training_is_seeded_and_writes_weights_of_the_engines_shape(tmp_path):
    def trained(turns):
        train(turns, 1, tmp_path / "weights.json")
        return json.loads((tmp_path / "weights.json").read_text())["layers"]

    shipped = json.loads(WEIGHTS.read_text())["layers"]
    layers = trained(8000)
    assert layers == trained(8000) != trained(0)
    assert list(map(len, layers)) == list(map(len, shipped))
