"""A position as a picture that stands on its own."""

from ..explain.verdict import judge
from ..values.position import Position
from ..values.readings import DEFAULTS, Readings
from ..values.throw import Throw
from .geometry import HEIGHT, WIDTH, View
from .scene import Board, lay_out
from .style import LIGHT, style_sheet
from .svg import svg


def board_of(position: Position) -> Board:
    return Board(position.stones, position.turn, position.points)


def draw(
    position: Position | str,
    throw: Throw | str | None = None,
    readings: Readings | str = DEFAULTS,
    *,
    flip: bool = False,
    mirror: bool = False,
) -> str:
    """A self-contained SVG document. With a throw, it shows the dice and what they mark."""
    if isinstance(position, str):
        position = Position.parse(position)
    view = View(flip, mirror)
    if throw:
        verdict = judge(position, throw, readings)
        scene = lay_out(board_of(position), verdict.throw, view, awards=verdict.awards)
    else:
        scene = lay_out(board_of(position), None, view)
    opening, _, rest = svg(
        scene, attributes=f' xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{HEIGHT}"'
    ).partition(">")
    return f"{opening}><title>{position}</title><style>{style_sheet(LIGHT)}</style>{rest}\n"
