"""The values that carry an explanation."""

from typing import Any, NamedTuple

Json = dict[str, Any]


class Note(NamedTuple):
    """A sentence about a position, and the id of the rule behind it."""

    rule: str
    text: str


class Award(NamedTuple):
    """Points that a throw marks. `stones` and `target` are points in the thrower's numbering."""

    rule: str
    points: int
    text: str
    stones: tuple[int, ...]
    target: int
