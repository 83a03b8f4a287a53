"""The sheet's board: black and white, low and wide, with lettering of 9 pt."""

from collections.abc import Sequence
from typing import NamedTuple

from toccat import Side
from toccat.diagram.geometry import ROW, TRAYS, View, is_far
from toccat.values.stones import ALL_STONES, CORNER, PILE, POINTS

WIDTH, HEIGHT, FONT_SIZE = 262, 134, 9
_COLUMN, _BAR, _RAIL, _LENGTH = 21, 8, 13, 30


class Shape(NamedTuple):
    corners: Sequence[tuple[float, float]]
    grey: float


class Disc(NamedTuple):
    x: float
    y: float
    grey: float


class Label(NamedTuple):
    x: float
    y: float
    text: str
    grey: float = 0


RADIUS = 8.5


def drawing() -> list[Shape | Disc | Label]:
    """In points, with y running down to each label's baseline. Grey runs from 0, black, to 1."""
    view, half = View(), 6 * _COLUMN
    items: list[Shape | Disc | Label] = []

    def place(side: Side, point: int, depth: float) -> tuple[float, float]:
        slot = view.slot(side, point)
        column = slot if slot < ROW else TRAYS - 1 - slot
        x = 1 + (column + 0.5) * _COLUMN + (_BAR if column >= 6 else 0)
        return x, _RAIL + depth if is_far(slot) else HEIGHT - _RAIL - depth

    for left in 1, 1 + half + _BAR:
        top, bottom = _RAIL, HEIGHT - _RAIL
        items.append(Shape([(left, top), (left + half, top), (left + half, bottom), (left, bottom)], 1))
    for point in POINTS:
        x, y = place(Side.WHITE, point, 0)
        corners = [(x - _COLUMN / 2, y), (x + _COLUMN / 2, y), place(Side.WHITE, point, _LENGTH)]
        items += [
            Shape(corners, 0.8 if point % 2 else 1),
            Label(x, place(Side.WHITE, point, -7)[1] + 3, str(point)),
        ]
    for side in Side:
        x, y = place(side, PILE, RADIUS + 1)
        items += [Disc(x, y, side.other), Label(x, y + 3, str(ALL_STONES), side)]
        x, y = place(side, CORNER, RADIUS + 1)
        items += [Disc(x, y, 1), Label(x, y + 3, "C")]
    for point, text in (
        (3, "1st table: small Jan"),
        (9, "2nd table: big Jan"),
        (16, "3rd table"),
        (22, "4th table: return Jan"),
    ):
        x, y = place(Side.WHITE, point, _LENGTH + 8)
        items.append(Label(x + _COLUMN / 2, y + 3, text))
    # White's way round, between the two rows.
    left, right, near, far = 22, WIDTH - 12, HEIGHT / 2 + 6, HEIGHT / 2 - 6
    way = [(left, near), (right, near), (right, far), (left, far)]
    head = [(left, far - 2.5), (left - 7, far), (left, far + 2.5)]
    return [*items, Shape(way + way[::-1], 1), Shape(head, 0)]


def svg() -> str:
    def colour(grey: float) -> str:
        level = round(grey * 255)
        return f"#{level:02x}{level:02x}{level:02x}"

    parts = []
    for item in drawing():
        if isinstance(item, Shape):
            corners = " ".join(f"{x:g},{y:g}" for x, y in item.corners)
            parts.append(f'<polygon points="{corners}" fill="{colour(item.grey)}"/>')
        elif isinstance(item, Disc):
            parts.append(f'<circle cx="{item.x:g}" cy="{item.y:g}" r="{RADIUS}" fill="{colour(item.grey)}"/>')
        else:
            parts.append(
                f'<text x="{item.x:g}" y="{item.y:g}" fill="{colour(item.grey)}" '
                f'stroke="none">{item.text}</text>'
            )
    return (
        f'<svg viewBox="0 0 {WIDTH} {HEIGHT}" role="img" aria-label="The board in White\'s numbers, '
        "with both piles "
        f'and corners" stroke="#000" stroke-width=".5" font-size="{FONT_SIZE}" '
        f'text-anchor="middle">{"".join(parts)}</svg>'
    )
