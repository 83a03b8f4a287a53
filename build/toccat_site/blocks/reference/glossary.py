"""The `glossary` block: one term. The plugin reads them all first, to link the terms in other pages."""

from collections.abc import Iterator
from typing import NamedTuple

from toccat.values.rule_ids import RuleId

from ...book import Term
from ...markdown.fields import Fields, rule_id
from ...markdown.pages import SourcePage
from .. import keys

_OTHER_NAMES = "german", "french", "backgammon", "source"


class GlossaryBlock(NamedTuple):
    term: Term
    rule: RuleId | None
    other_names: dict[str, str]


def terms_in(page: SourcePage) -> Iterator[Term]:
    for fence in page.fences("glossary"):
        with fence.naming_faults():
            yield parse(fence.source).term


def parse(source: str) -> GlossaryBlock:
    fields = Fields(source, ("id", "term", "means"), ("links", "rule", *_OTHER_NAMES))
    forms = [form.strip() for form in fields["links"].split(",") if form.strip()]
    with fields.reading("rule") as text:
        rule = rule_id(text) if text else None
    others = {key: fields[key] for key in _OTHER_NAMES if fields[key]}
    return GlossaryBlock(
        Term(keys.anchor(fields, "term"), fields["term"], fields["means"], forms), rule, others
    )
