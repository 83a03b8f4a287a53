from itertools import product
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.strategies import built_positions
from toccat import Side, draw
from toccat.diagram.geometry import HEIGHT, RADIUS, WIDTH, View, is_far, slot_box
from toccat.diagram.scene import Board, lay_out

VIEWS = [View(*each) for each in product([False, True], repeat=2)]


@pytest.mark.parametrize("view", VIEWS)
def test_my_point_is_the_opponents_25_less(view):
    slots = [view.slot(Side.WHITE, point) for point in range(1, 25)]
    assert sorted(slots) == list(range(24))
    assert slots == [view.slot(Side.BLACK, 25 - point) for point in range(1, 25)]
    assert is_far(slots[0]) is view.flip


@given(built_positions(), st.sampled_from(VIEWS))
def test_every_stone_lies_where_its_point_is_touched(position, view):
    stones = lay_out(Board.of(position), view=view).stones
    assert len(stones) == 30
    for stone in stones:
        left, top, width, height = slot_box(stone.slot)
        assert max(left, RADIUS) <= stone.x <= min(left + width, WIDTH - RADIUS)
        assert top < stone.y < top + height <= HEIGHT


def test_a_picture_stands_alone_and_says_what_it_shows():
    picture = draw("W:1x13,12x2 B:1x13,7,off points:3-5", "6-3")
    root = ElementTree.fromstring(picture)
    assert root.get("aria-label") == (
        "Board, in White's numbers. White has 13 on 1 and 2 on 12. Black has 1 on 18, 13 on 24 and 1 off. "
        "Markers: White 3, Black 5. Dice: 6 and 3."
    )
    assert len(root.findall(".//*[@class='arrow hit']")) == 1
    assert not [word for word in ("var(", "href", "$") if word in picture]
