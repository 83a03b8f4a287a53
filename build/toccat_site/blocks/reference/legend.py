"""The `legend` block: each sign that a board may show. Its keys are the signs, and give their meanings."""

from typing import NamedTuple

from toccat import Side
from toccat.diagram import signs
from toccat.diagram.geometry import CENTRE
from toccat.diagram.scene import Arrow, ArrowKind, Die

from ...markdown.fields import Fields
from ...prose.inline import Prose
from .. import keys

WIDTH, HEIGHT = 150, 60
TOP = CENTRE - HEIGHT // 2
"""Samples are drawn across the middle of a board, where an arrow runs almost straight."""


def _arrow(kind: ArrowKind, label: str = "") -> str:
    arrow = Arrow(kind, (0, CENTRE - 1), (WIDTH - 26, CENTRE), label)
    return signs.arrow(arrow) + "".join(signs.arrow_labels([arrow]))


_SAMPLES = {
    "move": _arrow("move"),
    "refused": _arrow("refused"),
    "hit": _arrow("hit", "4") + signs.ring(WIDTH - 26, CENTRE) + signs.badge(WIDTH - 26, CENTRE, 1),
    "jan": f'<rect class="jan" x="14" y="{TOP + 7}" width="{WIDTH - 28}" height="{HEIGHT - 14}" rx="8"/>',
    "star": signs.star(WIDTH // 2, CENTRE),
    "shield": signs.shield(WIDTH // 2, CENTRE),
    "dice": signs.die(30, TOP + 10, Side.WHITE, Die(5, played=False))
    + signs.die(80, TOP + 10, Side.WHITE, Die(3, played=True)),
    "marker": f'<rect class="wood" y="{TOP}" width="{WIDTH}" height="{HEIGHT}"/>'
    + signs.track(0, CENTRE, Side.WHITE, 1, 3),
}


class LegendBlock(NamedTuple):
    signs: list[tuple[str, str, Prose]]
    """Each with its name, its drawing and its meaning."""
    view_box: tuple[int, int, int, int] = 0, TOP, WIDTH, HEIGHT


def parse(source: str) -> LegendBlock:
    fields = Fields(source, tuple(_SAMPLES))
    return LegendBlock([(name, drawing, keys.prose(fields, name)) for name, drawing in _SAMPLES.items()])
