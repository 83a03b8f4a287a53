"""The style of a board that is printed small, in a PDF or on the one-page sheet."""

from toccat.diagram import geometry, style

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

_NO_RAILS = ".tray,.label,.track,.gained,.peg,.grain{display:none}\n.wood{stroke:none}"
RAIL_HEIGHT = geometry.RAIL - 8
"""What can be cut from the top and from the bottom of a board without touching its numbers."""


def style_sheet(face: str, rails: bool, scope: str = ".tc-svg") -> str:
    """What follows the board's own style sheet."""
    rules = _LETTERING if rails else _LETTERING + _NO_RAILS
    return style.style_sheet({**style.PAPER, "face": face}, rules, scope)


def on_the_sheet() -> str:
    """The same look for the sheet's live boards, when a browser prints them."""
    stage = ".sheet~.tc-widget .tc-stage"
    return (
        f"@media print{{{stage}{{aspect-ratio:{geometry.WIDTH}/{geometry.HEIGHT - 2 * RAIL_HEIGHT};"
        f"min-height:0;overflow:hidden;border-radius:4pt}}"
        f"{stage} .tc-svg{{height:auto;margin-top:-{RAIL_HEIGHT / geometry.WIDTH:.2%}}}"
        f"{style_sheet('var(--tc-serif)', rails=False, scope=f'{stage} .tc-svg')}}}"
    )
