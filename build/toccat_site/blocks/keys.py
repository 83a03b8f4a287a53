"""The keys that several kinds of block share."""

import re
from collections.abc import Mapping
from typing import NamedTuple, get_args

from toccat import Position, Throw
from toccat.diagram.aids import Aid
from toccat.values.text import listed, quoted

from ..book import short_hash
from ..figures.named import Figure
from ..markdown.fields import Fields
from ..prose.inline import Prose, read_prose


def anchor(fields: Fields, kind: str) -> str:
    """The author's id, or one that lasts as long as the position and the throw do."""
    if fields["id"] and not re.fullmatch(r"[a-z][a-z0-9-]*", fields["id"]):
        raise fields.error("id", "An id is made of small letters, digits and hyphens.")
    content = " ".join(fields[key] for key in ("title", "position", "throw"))
    return fields["id"] or f"{kind}-{short_hash(content.encode())[:6]}"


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


def prose(fields: Fields, key: str, figures: Mapping[str, Figure] | None = None) -> Prose:
    with fields.reading(key) as text:
        return read_prose(text, figures)
