"""The keys that say what stands on a board."""

from typing import NamedTuple, get_args

from toccat import Position, Throw
from toccat.diagram.aids import Aid
from toccat.values.text import listed, quoted

from .fields import Fields


def position(fields: Fields) -> Position:
    with fields.reading("position") as text:
        return Position.parse(text)


def throw(fields: Fields) -> Throw:
    with fields.reading("throw") as text:
        return Throw.parse(text)


class Extras(NamedTuple):
    """What a board shows besides its stones and dice."""

    aids: list[Aid]
    shields: bool
    steps: bool
    """Whether a stone that takes both dice has an arrow for each."""


def extras(fields: Fields) -> Extras:
    words, known = fields["show"].split(), [*get_args(Aid), "shields", "steps"]
    for word in words:
        if word not in known:
            raise fields.error("show", f"A board can show {listed(known)}, but not {quoted(word)}.")
    return Extras([aid for aid in get_args(Aid) if aid in words], "shields" in words, "steps" in words)
