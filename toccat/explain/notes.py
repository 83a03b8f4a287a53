"""The values that carry an explanation."""

from typing import NamedTuple

from ..values.rule_ids import RuleId


class Note(NamedTuple):
    """A sentence about a position, and the id of the rule behind it, if there is one."""

    rule: RuleId | None
    text: str


class Award(NamedTuple):
    """Points that a throw marks. `stones` and `target` are points in the thrower's numbering."""

    rule: RuleId
    points: int
    text: str
    stones: tuple[int, ...]
    target: int
