"""The keys that several kinds of block share."""

import re
from collections.abc import Mapping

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


def prose(fields: Fields, key: str, figures: Mapping[str, Figure] | None = None) -> Prose:
    with fields.reading(key) as text:
        return read_prose(text, figures)
