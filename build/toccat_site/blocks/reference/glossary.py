"""The `glossary` block: one term. The plugin reads them all first, to link the terms in other pages."""

import re
from typing import NamedTuple

from toccat.values.rule_ids import RuleId

from ...book import Term
from ...markdown.fields import Fields, rule_id

DECLARATION = re.compile(r"^```glossary\n(.*?)\n```", re.MULTILINE | re.DOTALL)

_OTHER_NAMES = {
    "german": ("German", "de"),
    "french": ("French", "fr"),
    "backgammon": ("Backgammon", None),
    "source": ("In the source text", None),
}


class OtherName(NamedTuple):
    title: str
    language: str | None
    words: str


class GlossaryBlock(NamedTuple):
    term: Term
    rule: RuleId | None
    other_names: list[OtherName]


def parse(source: str) -> GlossaryBlock:
    fields = Fields(source, ("term", "means"), ("links", "rule", *_OTHER_NAMES))
    name = fields["term"]
    anchor = re.sub(r"[^a-z]+", "-", name.lower().replace("'", ""))
    forms = [form.strip() for form in fields["links"].split(",") if form.strip()]
    with fields.reading("rule") as text:
        rule = rule_id(text) if text else None
    others = [OtherName(*_OTHER_NAMES[key], fields[key]) for key in _OTHER_NAMES if fields[key]]
    return GlossaryBlock(Term(anchor, name, fields["means"], forms), rule, others)
