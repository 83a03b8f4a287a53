"""The `rule` block: a rule's number, and how well it is attested."""

from typing import NamedTuple

from toccat.rules.catalog import RULES, Rule

from ..prose import Prose
from ..source import Fields, rule_id
from . import keys


class RuleBlock(NamedTuple):
    rule: Rule
    why: Prose


def parse(source: str) -> RuleBlock:
    fields = Fields(source, ("id", "why"))
    with fields.reading("id") as text:
        rule = RULES[rule_id(text)]
    return RuleBlock(rule, keys.prose(fields, "why"))
