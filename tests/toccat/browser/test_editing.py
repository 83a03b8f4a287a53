import pytest

from toccat.browser.editing import THEIR_TRAY, AddStone, MoveStone, RemoveStone
from toccat.browser.referee import edit, read
from toccat.diagram.geometry import View
from toccat.values.errors import ImpossiblePositionError
from toccat.values.position import Side
from toccat.values.stones import OFF

WHITE, BLACK = Side


@pytest.mark.parametrize(
    ("before", "change", "after"),
    [
        ("W:1x15 B:1x15", AddStone(WHITE, 5), "W:1x14,5 B:1x15"),
        ("W:20,offx14 B:1x15", AddStone(WHITE, 21), "W:20,21,offx13 B:1x15"),
        ("W:1x15 B:1x15", AddStone(BLACK, THEIR_TRAY), "W:1x15 B:1x14,off"),
        ("W:1x15 B:1x15 turn:B", AddStone(WHITE, THEIR_TRAY), "W:1x14,off B:1x15 turn:B"),
        ("W:1x15 B:1x15", MoveStone(24, THEIR_TRAY), "W:1x15 B:1x14,off"),
        ("W:1x14,off B:1x14,off", MoveStone(THEIR_TRAY, 20), "W:1x14,off B:1x14,5"),
        ("W:1x14,off B:1x14,off", RemoveStone(THEIR_TRAY), "W:1x14,off B:1x15"),
        ("W:1x14,off B:1x14,off", RemoveStone(OFF), "W:1x15 B:1x14,off"),
        ("W:5x15 B:24x15", RemoveStone(5), "W:5x14,off B:24x15"),
    ],
)
def test_an_edit_moves_one_stone(before, change, after):
    assert edit(before, change, View())["position"] == after


@pytest.mark.parametrize(
    ("position", "change"),
    [
        ("W:1x10,3,4,5,6,7 B:1x15", AddStone(WHITE, 1)),
        ("W:3x5,4x5,5x5 B:1x15", AddStone(WHITE, 6)),
        ("W:20,offx14 B:1x15", AddStone(WHITE, OFF)),
        ("W:1x15 B:1x15", AddStone(WHITE, 1)),
        ("W:1x15 B:1x15", AddStone(BLACK, OFF)),
        ("W:1x15 B:1x15", MoveStone(1, THEIR_TRAY)),
        ("W:1x15 B:1x14,off", RemoveStone(OFF)),
        ("W:5x14,off B:24x15", RemoveStone(OFF)),
    ],
)
def test_an_edit_that_would_change_nothing_or_another_place_is_refused(position, change):
    with pytest.raises(ImpossiblePositionError):
        edit(position, change, View())


@pytest.mark.parametrize("view", [View(), View(flip=True), View(mirror=True), View(True, True)])
def test_each_tray_has_its_number_in_every_view(view):
    scene = read("W:1x14,off B:1x13,offx2", view)["scene"]
    places = [(side, scene["numbers"][slot]) for side, slot, *_ in scene["stones"]]
    assert (places.count((WHITE, OFF)), places.count((BLACK, THEIR_TRAY))) == (1, 2)
