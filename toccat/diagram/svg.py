"""A scene as SVG. The box never changes; the layers under and over the stones go with each scene."""

from math import hypot

from ..values.position import GAME, Side
from ..values.stones import CORNER, OFF, PILE
from .description import describe
from .geometry import (
    BAR,
    CENTRE,
    COLUMN,
    FIELD,
    HALF,
    HEIGHT,
    NUMBERS,
    POINT_LENGTH,
    RADIUS,
    ROW,
    TOP,
    TRAYS,
    WIDTH,
    half_left,
    is_far,
    rail_y,
    row_y,
    slot_x,
)
from .scene import Arrow, Scene, Stone

STONE_PATH = f"M0-{RADIUS}a{RADIUS} {RADIUS} 0 1 0 .01 0zm0 6a14 14 0 1 0 .01 0z"
OFF_SCALE = 0.72
_PIPS = {1: "4", 2: "26", 3: "246", 4: "0268", 5: "02468", 6: "023568"}


def _box() -> str:
    points = ["", ""]
    for slot in range(TRAYS):
        length = POINT_LENGTH if is_far(slot) else -POINT_LENGTH
        points[slot % 2] += f"M{slot_x(slot) - 21} {row_y(is_far(slot), 0)}l21 {length} 21 {-length}z"
    halves = "".join(f"M{half_left(right)} {TOP}h{HALF}v{FIELD}h-{HALF}z" for right in (False, True))
    grain = "".join(
        f"M8 {y}q140 {bend} 272 0t272 0"
        for y, bend in ((7, 4), (40, -4), (60, 3), (466, -3), (484, 5), (517, -3))
    )
    hinges = "".join(f"M{WIDTH // 2 - 6} {y}h12v44h-12z" for y in (TOP + 40, HEIGHT - TOP - 84))
    return (
        f'<rect class="wood" x="1" y="1" width="{WIDTH - 2}" height="{HEIGHT - 2}" rx="12"/>'
        f'<path class="grain" d="{grain}"/><path class="field" d="{halves}"/>'
        f'<path class="pale" d="{points[0]}"/><path class="dark" d="{points[1]}"/>'
        f'<path class="rim" d="{halves}"/><path class="hinge" d="{hinges}"/>'
        f'<path class="seam" d="M{WIDTH // 2} 1v{HEIGHT - 2}"/>'
    )


_BOX = _box()


def _text(style: str, x: int, y: int, words: object) -> str:
    return f'<text class="{style}" x="{x}" y="{y}">{words}</text>'


def under(scene: Scene) -> str:
    """Trays, marker tracks, piles, corners, guarded points and a Jan that marks."""
    view, turn = scene.view, scene.board.turn
    parts = []
    for side in Side:
        tray, corner, pile = (view.slot(side, point) for point in (OFF, CORNER, PILE))
        left, y = half_left(not view.piles_left), rail_y(is_far(tray))
        parts.append(f'<rect class="tray" x="{left}" y="{y - 16}" width="{HALF}" height="32" rx="16"/>')
        if not scene.board.stones[side][OFF]:
            parts.append(_text("label", left + HALF // 2, y, f"{side} off"))

        x, y = slot_x(corner), row_y(is_far(corner), RADIUS + 2)
        parts.append(f'<path class="inlay" d="M{x} {y - 15}l4 11 11 4-11 4-4 11-4-11-11-4 11-4z"/>')
        parts.append(
            f'<rect class="plate" x="{x - 17}" y="{row_y(is_far(corner), -12) - 10}" width="34" '
            'height="20" rx="10"/>'
        )
        parts.append(f'<circle class="inlay" cx="{slot_x(pile)}" cy="{y}" r="7"/>')

        points, y, pitch = scene.board.points[side], rail_y(is_far(pile)), 21
        first = half_left(view.piles_left) + 16
        x = first + pitch * min(points, GAME - 1)
        parts.append(f'<path class="track" d="M{first} {y}h{pitch * (GAME - 1) + 1}"/>')
        parts.append(
            f'<rect class="marker {side.letter}" x="{x - 15}" y="{y - 14}" width="30" height="28" rx="6"/>'
        )
        parts.append(_text(f"count {side.letter}", x, y, points))
    for point in scene.guarded:
        slot = view.slot(turn, point)
        parts.append(
            f'<path class="guard" d="M{slot_x(slot) - 7} {row_y(is_far(slot), 22) - 8}h14v8q0 6-7 '
            '9-7-3-7-9z"/>'
        )
    for jan, _ in scene.jans:
        slot = view.slot(turn, jan)
        left, top = half_left(slot_x(slot) > WIDTH // 2), TOP if is_far(slot) else HEIGHT - TOP - POINT_LENGTH
        parts.append(
            f'<rect class="jan" x="{left + 1}" y="{top}" width="{HALF - 2}" height="{POINT_LENGTH}" rx="8"/>'
        )
    return "".join(parts)


def over(scene: Scene) -> str:
    """Arrows, counts, dice and the points marked."""
    view, turn = scene.view, scene.board.turn
    parts = [_arrow(arrow) for arrow in scene.arrows]
    parts += [_text(f"count {stone.side.letter}", stone.x, stone.y, count) for stone, count in scene.counts]
    left = half_left(not view.piles_left) + HALF // 2 - COLUMN - 2
    for index, (die, played) in enumerate(scene.dice):
        x, y = left + index * (COLUMN + 8), CENTRE - 20
        pips = "".join(
            f"M{x + 10 + int(pip) % 3 * 10} {y + 10 + int(pip) // 3 * 10}h.01" for pip in _PIPS[die]
        )
        strike = f'<path class="strike" d="M{x - 2} {y + 42}l44-44"/>' if played else ""
        style = f"die {turn.letter} played" if played else f"die {turn.letter}"
        parts.append(
            f'<g class="{style}">'
            f'<rect x="{x}" y="{y}" width="40" height="40" rx="8"/>'
            f'<path d="{pips}"/>{strike}</g>'
        )
    for (x, y), points in scene.badges:
        parts.append(f'<circle class="ring" cx="{x}" cy="{y}" r="{RADIUS + 1}"/>{_badge(x, y, points)}')
    for jan, points in scene.jans:
        slot = view.slot(turn, jan)
        x = half_left(slot_x(slot) > WIDTH // 2) + HALF // 2
        parts.append(_badge(x, row_y(is_far(slot), POINT_LENGTH - 8), points))
    return "".join(parts)


def table_names(scene: Scene) -> str:
    """Each table's name and direction, for a board that teaches the layout."""
    parts = []
    for index, name in enumerate(("first", "second", "third", "fourth")):
        first, last = (scene.view.slot(scene.board.turn, index * ROW // 2 + point) for point in (1, 6))
        words = f"{name} table →" if slot_x(first) < slot_x(last) else f"← {name} table"
        y = CENTRE + (-14 if is_far(first) else 14)
        parts.append(_text("name", (slot_x(first) + slot_x(last)) // 2, y, words))
    return "".join(parts)


def _badge(x: int, y: int, points: int) -> str:
    return f'<circle class="badge" cx="{x}" cy="{y}" r="13"/>{_text("gain", x, y, f"+{points}")}'


def _arrow(arrow: Arrow) -> str:
    (x0, y0), (x1, y1) = arrow.start, arrow.end
    if (y0 < CENTRE) == (y1 < CENTRE):  # Within a row, bow out towards the middle of the board.
        bow = 70 + abs(x1 - x0) * 0.2
        cx, cy = (x0 + x1) / 2, (y0 + y1) / 2 + (bow if y0 < CENTRE else -bow)
    else:
        cx, cy = (x0 + x1) / 2 + (BAR if x0 + x1 < WIDTH else -BAR), (y0 + y1) / 2
    back, out = hypot(cx - x1, cy - y1) or 1, hypot(cx - x0, cy - y0) or 1
    dx, dy = (cx - x1) / back, (cy - y1) / back
    gap = RADIUS + 1 if arrow.kind == "hit" else 8
    tip_x, tip_y = x1 + dx * gap, y1 + dy * gap
    base_x, base_y = tip_x + dx * 16, tip_y + dy * 16
    start = f"M{x0 + (cx - x0) / out * 13:.0f} {y0 + (cy - y0) / out * 13:.0f}"
    shaft = f"{start}Q{cx:.0f} {cy:.0f} {base_x:.0f} {base_y:.0f}"
    if arrow.kind == "refused":
        shaft = f"{start}Q{cx:.0f} {cy:.0f} {tip_x + dx * 8:.0f} {tip_y + dy * 8:.0f}"
        head = f"M{x1} {y1 - 5}l8-8 5 5-8 8 8 8-5 5-8-8-8 8-5-5 8-8-8-8 5-5z"
    else:
        head = (
            f"M{tip_x:.0f} {tip_y:.0f}L{base_x - dy * 9:.0f} {base_y + dx * 9:.0f}l{dy * 18:.0f} "
            f"{-dx * 18:.0f}z"
        )
    return (
        f'<g class="arrow {arrow.kind}"><path class="halo" d="{shaft}"/>'
        f'<path class="shaft" d="{shaft}"/><path class="head" d="{head}"/></g>'
    )


def _stone(stone: Stone) -> str:
    scale = f" scale({OFF_SCALE})" if stone.slot >= TRAYS else ""
    return (
        f'<path class="{stone.side.letter}" data-slot="{stone.slot}" transform="translate({stone.x} '
        f'{stone.y}){scale}" d="{STONE_PATH}"/>'
    )


def svg(scene: Scene, top: str | None = None, attributes: str = "", head: str = "") -> str:
    """`top` is markup to use instead of the scene's own layer over the stones."""
    numbers = "".join(
        f'<text x="{slot_x(slot)}" y="{row_y(is_far(slot), -NUMBERS // 2 - 1)}">{number}</text>'
        for slot, number in enumerate(scene.numbers[:TRAYS])
    )
    return (
        f'<svg class="tc-svg" viewBox="0 0 {WIDTH} {HEIGHT}" role="img" '
        f'aria-label="{describe(scene)}"{attributes}>{head}'
        f'{_BOX}<g class="under">{under(scene)}</g><g class="numbers">{numbers}</g>'
        f'<g class="stones">{"".join(map(_stone, scene.stones))}</g>'
        f'<g class="over">{over(scene) if top is None else top}</g></svg>'
    )
