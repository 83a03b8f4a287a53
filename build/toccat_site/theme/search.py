"""Material's search index, fitted to the rulebook."""

import re
import unicodedata
from copy import copy

from material.plugins.search.plugin import SearchIndex
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.pages import Page

from toccat.rules.catalog import RULES
from toccat.values.rule_ids import RuleId
from toccat.values.throw import DOUBLET_NAMES

from ..book import rule_page

_SEPARATOR = r"""['’]s\b|[\s\-–—,:!?()\[\]"“”'‘’]+|\.(?!\d)"""
"""Punctuation and a possessive part words. A dot may be in a rule's number, and a semicolon in an entity."""
_KEYWORDS = {"keywords": {"boost": 1e4}}
"""A field that is searched but not shown. It counts ten times as much as a title."""
_END_OF_BOX = re.compile(r"</(?:button|caption|dd|div|dt|figcaption|label|option|summary|td|th)>|<br ?/?>")
_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})


def install(config: MkDocsConfig) -> None:
    plugin = config.plugins["material/search"]
    settings = {**plugin.config, "separator": _SEPARATOR, "fields": plugin.config["fields"] | _KEYWORDS}
    plugin.search_index = _Index(**settings)  # type: ignore[attr-defined]


class _Index(SearchIndex):  # type: ignore[misc]
    def add_entry_from_context(self, page: Page) -> None:
        first_new = len(self.entries)
        indexed = copy(page)
        indexed.content = _searchable_html(page)
        super().add_entry_from_context(indexed)
        for entry in self.entries[first_new:]:
            words = _names_of_rule(entry["location"]) + _plain_spellings(f"{entry['title']} {entry['text']}")
            if words:
                entry["keywords"] = " ".join(words)


def _searchable_html(page: Page) -> str:
    html = page.content or ""
    if "booklet" in page.meta:
        html = html.partition("<h2")[0]  # The chapters are found on their own pages.
    # Material drops these tags, and would join the words on either side.
    return _END_OF_BOX.sub(r"\g<0> ", html)


def _names_of_rule(location: str) -> list[str]:
    """The words that lead to a rule itself, ahead of the many places that cite it or use them."""
    for name, rule in RULES.items():
        if location != f"{rule_page(name)}#{name}":
            continue
        if name is RuleId.DOUBLET:
            return [rule.number, *(each for names in DOUBLET_NAMES.values() for each in names)]
        return [rule.number]
    return []


def _plain_spellings(text: str) -> list[str]:
    """How a word like Rückjan is typed on a keyboard that lacks its letters: ruckjan or rueckjan."""
    spellings = set()
    for word in re.findall(r"\w+", text.lower()):
        if not word.isascii():
            folded = word.casefold()
            spellings |= {folded, _without_accents(folded), _without_accents(folded.translate(_UMLAUTS))}
    return sorted(spellings)


def _without_accents(word: str) -> str:
    return "".join(each for each in unicodedata.normalize("NFD", word) if not unicodedata.combining(each))
