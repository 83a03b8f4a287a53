"""What a sentence claims, apart from how it is spelled."""

import re

_CLAIM = re.compile(r"White|Black|\b[Yy]ou(?=r?\b)|(?<!\w)[+-]?\d+(?:[.-]\d+)?%?|\bNone\b")


def gist(text):
    """The players and the figures that a text names, in order: "White 6-3 1"."""
    return " ".join(_CLAIM.findall(text)).replace("You", "you")


def gists(notes):
    """Each note's rule, if it cites one, and its gist: "hit: 12 White 6 18 1"."""
    return [f"{note.rule}: {gist(note.text)}".strip() if note.rule else gist(note.text) for note in notes]
