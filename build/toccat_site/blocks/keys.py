"""The keys that several kinds of block share."""

import re
from collections.abc import Mapping

from toccat import Position, Throw

from ..book import short_hash
from ..figures import Figure
from ..prose import Prose, read_prose
from ..source import Fields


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


def prose(fields: Fields, key: str, figures: Mapping[str, Figure] | None = None) -> Prose:
    with fields.reading(key) as text:
        return read_prose(text, figures)
