"""The engine's boards, as pictures for a page of print."""

from toccat.diagram import geometry, style, svg
from toccat.diagram.aids import layers_with
from toccat.diagram.scene import Scene

from ..blocks.keys import Extras
from .nodes import Node

_NO_EXTRAS = Extras([], shields=False, steps=False)

_LETTERING = """
text,.numbers text,.count,.gain,.way,.figure{font-family:$face;font-weight:700;font-size:29px}
.numbers{transform:matrix(1,0,0,1,0,-1)}
.numbers text{font-weight:600}
.label,.name{font-size:25px;font-weight:400}
.count.off,.figure,.peg .count{font-size:24px}
.figure.column{font-size:23px}
.plate{display:none}
.inlay{stroke-width:2}
.badge{stroke:$hit;stroke-width:12}
.figure+.badge{stroke-width:0}
.count.off.W{stroke:$white;stroke-width:6;paint-order:stroke}
.ring{stroke-width:6}
.ring+.badge,.ring+.badge+.gain{display:none}
.tag{stroke:$halo;stroke-width:8}
.route.W rect.tip{fill:$pale;stroke:$pale;stroke-width:8}
.route.B rect.tip{stroke:$black;stroke-width:8}
"""
"""A board is a third of a page wide, where this makes its numbers 9 pt. A score of that size would hide the
blot that was hit, so only the ring is left there."""

_NO_RAILS = ".tray,.label,.track,.gained,.peg,.grain,.wood{display:none}"
RAIL_HEIGHT = geometry.RAIL - 8
"""What can be cut from the top and from the bottom of a board without touching its numbers."""


def small_board_style(face: str, rails: bool, scope: str = ".tc-svg") -> str:
    """What follows the board's own style sheet."""
    rules = _LETTERING if rails else _LETTERING + _NO_RAILS
    return style.style_sheet({**style.PAPER, "face": face}, rules, scope)


def document(drawing: str, box: tuple[int, int, int, int], rails: bool = True) -> str:
    """The part of a drawing within `box`, as SVG that stands alone."""
    rules = style.style_sheet(style.PAPER) + small_board_style("Libertinus Serif", rails)
    left, top, width, height = box
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" class="tc-svg" viewBox="{left} {top} {width} {height}">'
        f"<style>{rules}</style>{drawing}</svg>"
    )


def board(scene: Scene, caption: Node, extras: Extras = _NO_EXTRAS, rails: bool = False) -> Node:
    layers = layers_with(extras.aids, scene if extras.shields else scene._replace(guarded=[]))
    cut = 0 if rails else RAIL_HEIGHT
    picture = document(svg.drawing(scene, layers), (0, cut, geometry.WIDTH, geometry.HEIGHT - 2 * cut), rails)
    return Node("figure", [caption], {"svg": picture, "alt": layers.label})
