"""The part of a shared link after `#`, which holds all that the referee shows."""

from typing import NamedTuple
from urllib.parse import parse_qsl, urlencode

from .errors import NotationError
from .position import Position
from .readings import DEFAULTS, Readings
from .text import check_length, quoted
from .throw import Throw

VERSION = "1"


class Link(NamedTuple):
    position: Position
    throw: Throw | None = None
    play: str = ""
    """As typed, so that a link can carry a play that is in dispute."""
    readings: Readings = DEFAULTS
    flip: bool = False
    mirror: bool = False

    @classmethod
    def parse(cls, text: str) -> "Link":
        check_length(text, "link")
        fields = dict(parse_qsl(text.removeprefix("#")))
        if fields.get("v", VERSION) != VERSION:
            raise NotationError(
                f"This link has version {quoted(fields['v'])}, but this release reads {VERSION}."
            )
        if "position" not in fields:
            raise NotationError("This link holds no position. It may have been cut short.")
        check_length(fields.get("play", ""), "play")
        return cls(
            Position.parse(fields["position"]),
            Throw.parse(fields["throw"]) if "throw" in fields else None,
            fields.get("play", ""),
            Readings.parse(fields.get("readings", "")),
            fields.get("flip") == "1",
            fields.get("mirror") == "1",
        )

    def __str__(self) -> str:
        fields = {"v": VERSION, **self._asdict(), "readings": str(self.readings)}
        given = {key: int(value) if value is True else value for key, value in fields.items() if value}
        return urlencode(given, safe=":,/", errors="replace")
