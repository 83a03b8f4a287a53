"""The `rule` block: a rule's number, and the footnote that gives its basis in the edition."""

from typing import NamedTuple

from toccat.values.rule_ids import RuleId

from ...markdown.fields import Fields, rule_id


class RuleBlock(NamedTuple):
    rule: RuleId


def parse(source: str) -> RuleBlock:
    with Fields(source, ("id",)).reading("id") as text:
        return RuleBlock(rule_id(text))
