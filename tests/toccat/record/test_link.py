"""A match goes through a link whole, or the reader is told what is wrong with the link."""

import zlib
from base64 import urlsafe_b64encode
from random import Random

import pytest

from tests.support.samples import random_match
from toccat import NotationError, Side, ToccatError, replay
from toccat.match.state import Computer, Terms
from toccat.record.link import packed, read_link
from toccat.values.text import LIMITS

RECORD = (
    "Toccategli record 1\nWhite: Zoë & <Co> #1\nMatch: 6 lines\n\n"
    "Draw 5-2\nWhite 6-5 1/7 1/6\n# +%=\nBlack 4-4\n"
)
VERSION_1 = (
    "v=1&dice=20261229&match=eNoLyU9OTixJTc_JVChKTc4vSlEw5ArPyCxJtVKIyj-8WkFNwcY5305B2ZDLN7EkOc"
    "NKwUwhJzMvtZiLy6UosVzBVNcIolzBTNdUwVDfHIjNuJQVtFVtuZxyEpOzFUx0TbgASgkcWgAA"
)


def link_to(text):
    return f"v=1&dice=7&match={packed(text)}"


def test_version_1_opens():
    record, seed = read_link(VERSION_1)
    assert (str(replay(record)), seed) == (RECORD, 20261229)


@pytest.mark.parametrize(
    "terms", [Terms(), Terms(8, by_hand=True), Terms(6, computer=Computer(Side.WHITE, 2))]
)
def test_a_whole_match_comes_through_in_half_the_room(terms):
    text = str(random_match(Random(1), terms))
    assert read_link(link_to(text)).record == text
    assert len(link_to(text)) < max(len(text) / 2, 400)


@pytest.mark.parametrize(
    "sent", [f"#{VERSION_1}", f"{VERSION_1}.", f"{VERSION_1})", f"{VERSION_1[:60]}%0D%0A{VERSION_1[60:]}"]
)
def test_what_a_message_adds_to_a_link_does_no_harm(sent):
    assert read_link(sent).record == RECORD


def test_a_link_that_is_cut_off_anywhere_says_so():
    whole = 0
    for length in range(1, len(VERSION_1)):
        try:
            assert read_link(VERSION_1[:length]).record == RECORD  # Only the padding was lost.
            whole += 1
        except NotationError as error:
            assert "cut short" in str(error), length
    assert whole <= 4


def test_a_changed_letter_never_gives_another_match():
    rng, start = Random(1), VERSION_1.index("match=") + len("match=")
    for place in range(start, len(VERSION_1)):
        changed = VERSION_1[:place] + rng.choice("AZaz09-_") + VERSION_1[place + 1 :]
        try:
            assert read_link(changed).record == RECORD
        except NotationError as error:
            assert "Ask for it again" in str(error)


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        (VERSION_1.replace("v=1", "v=2"), "version .2., but this release reads 1"),
        (VERSION_1.replace("20261229", "seven"), "changed on its way"),
        ("v=1&dice=1&match=" + "A" * LIMITS["match_link"], "too long"),
        ("v=1&dice=1&match=" + urlsafe_b64encode(zlib.compress(b"#" * 5_000_000)).decode(), "too long"),
        (link_to("Toccategli record 1\nWhite 6-5 1/12"), "Line 2: Point 12 is White's corner"),
    ],
    ids=["later", "seed", "long", "swelling", "illegal"],
)
def test_a_bad_link_names_its_cause(link, cause):
    with pytest.raises(ToccatError, match=cause):
        replay(read_link(link).record)


def test_no_link_is_made_that_could_not_be_read():
    assert packed(f"{RECORD}# {Random(1).randbytes(LIMITS['match_link']).hex()}") is None
