"""Links to the referee."""

from urllib.parse import urlencode

REFUSED_PLAY = (
    "play/referee/#v=1&position=W:1x12,9,12x2+B:1x14,10&throw=3-3&play=12/18"
    "&readings=doublet-hit%3Donce&flip=1"
)
"""Version 1, with a play that is refused, a reading and a view."""
MIDDLE_GAME = "W:1x5,5,7x2,8,9x2,10x2,12x2 B:1x6,6,7x2,8,9x2,10,11x2"


def link(page: str = "play/referee/", **fields: str) -> str:
    return f"{page}#{urlencode({'v': 1, 'position': MIDDLE_GAME, 'throw': '5-3', **fields})}"
