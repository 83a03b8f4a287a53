"""The engine's boards, as pictures for a page of print."""

from toccat.diagram import geometry, style, svg
from toccat.diagram.aids import layers_with
from toccat.diagram.scene import Scene

from ..markdown.board_keys import Extras
from . import small_board
from .nodes import Node

_NO_EXTRAS = Extras([], shields=False, steps=False)


def document(drawing: str, box: tuple[int, int, int, int], rails: bool) -> str:
    """The part of a drawing within `box`, as SVG that stands alone."""
    rules = style.style_sheet(style.PAPER) + small_board.style_sheet("Libertinus Serif", rails)
    left, top, width, height = box
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" class="tc-svg" viewBox="{left} {top} {width} {height}">'
        f"<style>{rules}</style>{drawing}</svg>"
    )


def board(scene: Scene, caption: Node, extras: Extras = _NO_EXTRAS, rails: bool = False) -> Node:
    layers = layers_with(extras.aids, scene if extras.shields else scene._replace(guarded=[]))
    cut = 0 if rails else small_board.RAIL_HEIGHT
    picture = document(svg.drawing(scene, layers), (0, cut, geometry.WIDTH, geometry.HEIGHT - 2 * cut), rails)
    return Node("figure", [caption], {"svg": picture, "alt": layers.label})
