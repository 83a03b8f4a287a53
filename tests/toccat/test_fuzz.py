"""Each input is accepted, and then round-trips, or is refused with a cause on one line.

TOCCAT_FUZZ sets the number of inputs for each parser, for a longer run.
"""

import os

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.toccat.test_record import PLAIN, VERSION_1
from toccat import Position, Readings, Throw, ToccatError, judge, replay
from toccat.values.link import Link

PIECES = [
    *"0123456789 \t\n\r:,-/x×()*#=&%+<>\"'\\\0é²٣İ\u2028\ufeff\ud800",
    *["off", "bar", "pass", "W:", "B:", "turn:", "points:", "White", "Black", "Draw", "stay", "go", "marks"],
    *["school", "25", "13", "999", "9" * 30, "%ff", "<script>", "Sonnez", "Position:", "\nWhite: "],
]
PARSERS = {
    "position": (Position.parse, ["W:1x13,6,7 B:1x15 turn:B points:3-5", "W:23,24,offx13 B:19x15"]),
    "throw": (Throw.parse, ["6-5", "Double Deux"]),
    "readings": (Readings.parse, ["doublet-hit=once jan-doublet=4"]),
    "play": (judge("W:1x11,6,7,12x2 B:1x13,7,8", "6-5").check, ["1/7 1/6", "6/12, 7-12", "1/7/12"]),
    "last play": (judge("W:19,22,24,offx12 B:2,23x14", "3-3").check, ["19/22 22/off", "19/off", "22/off(2)"]),
    "record": (replay, [PLAIN, VERSION_1]),
    "link": (
        Link.parse,
        [
            "#v=1&position=W:1x15+B:1x15&throw=6-5&play=1/12&readings=jan-doublet%3D4&flip=1",
            "v=1&position=W:1x14,12+B:1x15&made=1/7&setup=1",
        ],
    ),
}


@st.composite
def mutated(draw, samples):
    text = draw(st.sampled_from(samples))
    for _ in range(draw(st.integers(1, 3))):
        at, other = (draw(st.integers(0, len(text))) for _ in range(2))
        piece = draw(
            st.sampled_from(PIECES) | st.sampled_from(["", text[other : other + 12]]) | st.characters()
        )
        text = text[:at] + piece + text[at + draw(st.sampled_from([0, 1, 4])) :]
    return text


@pytest.mark.parametrize("name", PARSERS)
def test_fuzz(name):
    (read, samples), outcomes = PARSERS[name], set()

    @settings(max_examples=int(os.environ.get("TOCCAT_FUZZ", "2000")))
    @given(mutated(samples))
    def check(text):
        try:
            value = read(text)
        except ToccatError as error:
            assert len(str(error)) > 15 and str(error).isprintable()
            outcomes.add("refused")
        else:
            assert str(read(str(value))) == str(value)
            outcomes.add("accepted")

    check()
    assert outcomes == {"accepted", "refused"}
