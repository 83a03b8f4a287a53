"""The rulebook's additions to running text: figures, links to rules and sources, and glossary terms."""

import re
from collections.abc import Mapping
from typing import NamedTuple
from xml.etree.ElementTree import Element

from markdown import Markdown
from markdown.inlinepatterns import InlineProcessor
from markdown.treeprocessors import Treeprocessor
from markupsafe import Markup

from toccat import Readings
from toccat.rules.catalog import RULES
from toccat.values.readings import CHOICES
from toccat.values.rule_ids import RuleId

from ..book import Book
from ..figures.named import Figure, figure
from ..figures.variants import attributes_when, by_reading, numbers_with
from ..markdown.fields import BlockError, rule_id
from .citations import Citations

FIGURE = r"\{\{(.*?)\}\}"
UNBROKEN = r"\b\d+[-–]\d+\b"
BARE_NUMBER = "#"


class Prose(NamedTuple):
    """A caption or comment: inline Markdown with figures and rule links, in which markup stays text."""

    text: str
    figures: Mapping[str, Figure] | None = None
    """Those of one board, which only its caption may name."""

    def with_figures(self, readings: Readings) -> str:
        return re.sub(FIGURE, lambda found: figure(found[1], readings, self.figures), self.text)


class Figures(InlineProcessor):
    def __init__(self, md: Markdown, local: Mapping[str, Figure] | None = None) -> None:
        super().__init__(FIGURE, md)
        self.local = local

    def handleMatch(self, m: re.Match[str], data: str) -> tuple[str, int, int]:  # type: ignore[override]
        markup = by_reading(lambda readings: figure(m[1], readings, self.local))
        # A figure that is plain text stays in the flow, where a heading's anchor can see it.
        text = self.md.htmlStash.store(str(markup)) if "<" in markup else str(markup)
        return text, m.start(), m.end()


def rule_link_text(rule: RuleId, written: str) -> str:
    """A link with no text says "rule 4.1", and one with only # says "[4.1]"."""
    number = RULES[rule].number
    return f"[{number}]" if written == BARE_NUMBER else written or f"rule\u00a0{number}"


class RuleLinks(Treeprocessor):
    """`[text](rule:hit)` links to a rule."""

    def __init__(self, md: Markdown, book: Book) -> None:
        super().__init__(md)
        self.book = book

    def run(self, root: Element) -> None:
        for link in root.iter("a"):
            scheme, _, name = link.get("href", "").partition(":")
            if scheme != "rule":
                continue
            rule = rule_id(name)
            url = self.book.rule_url(rule)
            if link.text == BARE_NUMBER:
                link.set("class", "tc-number")
                link.set("aria-label", f"Rule {RULES[rule].number}: {RULES[rule].title}")
            if not len(link):
                link.text = rule_link_text(rule, link.text or "")
            if url:
                link.set("href", url)
            else:
                link.tag, link.attrib = "span", {}


class Conditions(Treeprocessor):
    """`[text](when:march-doublet=game)` is shown only under that reading."""

    def run(self, root: Element) -> None:
        for link in root.iter("a"):
            scheme, _, reading = link.get("href", "").partition(":")
            if scheme != "when":
                continue
            name, _, value = reading.partition("=")
            if value not in CHOICES.get(name, ()):
                raise BlockError(f"No reading is written {reading!r}.")
            link.tag, link.attrib = "span", attributes_when(numbers_with(name, value))


class Terms(Treeprocessor):
    """Links each glossary term where it first appears in a page's paragraphs and lists."""

    def __init__(self, md: Markdown, book: Book) -> None:
        super().__init__(md)
        self.book = book
        self.unseen = {form.lower(): term for term in book.terms for form in term.forms}

    def run(self, root: Element) -> None:
        if self.book.links_terms:
            for block in [each for each in root.iter() if each.tag in ("p", "li")]:
                self._link(block)

    def _link(self, parent: Element) -> None:
        index = 0
        while index <= len(parent):
            before = parent[index - 1] if index else None
            if before is not None and before.tag in ("strong", "em"):
                self._link(before)
            text = (parent.text if before is None else before.tail) or ""
            forms = "|".join(map(re.escape, sorted(self.unseen, key=len, reverse=True)))
            found = re.search(rf"\b({forms})\b", text, re.IGNORECASE) if forms else None
            if found:
                term = self.unseen[found[1].lower()]
                self.unseen = {form: each for form, each in self.unseen.items() if each is not term}
                href = f"{self.book.url(self.book.pages['glossary'])}#{term.id}"
                link = Element("a", {"class": "tc-term", "href": href, "data-meaning": term.meaning})
                link.text, link.tail = found[1], text[found.end() :]
                if before is None:
                    parent.text = text[: found.start()]
                else:
                    before.tail = text[: found.start()]
                parent.insert(index, link)
            index += 1


def extend(md: Markdown, book: Book, local: Mapping[str, Figure] | None = None) -> None:
    md.inlinePatterns.register(Figures(md, local), "toccat-figures", 175)
    if book.edition:
        md.inlinePatterns.register(Citations(md, book), "toccat-citations", 174)
    # After MkDocs has rewritten the page's own links, which it does at priority 0.
    md.treeprocessors.register(RuleLinks(md, book), "toccat-rules", -1)
    md.treeprocessors.register(Conditions(md), "toccat-conditions", -1)
    md.treeprocessors.register(Terms(md, book), "toccat-terms", -2)


def with_throws_unbroken(html: str) -> str:
    """Keep each throw and range, like 6-5 or 19–24, on one line."""
    # The odd parts are tags, or elements whose text takes no markup.
    parts = re.split(r"(?s)(<(?:svg|code|script|style)\b.*?</(?:svg|code|script|style)>|<[^>]*>)", html)
    parts[::2] = [re.sub(UNBROKEN, r'<span class="tc-unbroken">\g<0></span>', text) for text in parts[::2]]
    return "".join(parts)


def read_prose(text: str, figures: Mapping[str, Figure] | None = None) -> Prose:
    """Prose whose figures and links all lead somewhere."""
    if re.search(r"\]\((?!rule:|when:|https?:|#)", text):
        raise BlockError("A caption may link to rule:ID, to #anchor or to a full address, but not to a file.")
    prose = Prose(text, figures)
    inline(prose, Book())  # Only Markdown can tell a figure or a link from a quotation of one.
    return prose


def inline(prose: Prose, book: Book) -> Markup:
    md = Markdown()
    md.preprocessors.deregister("html_block")
    md.inlinePatterns.deregister("html")
    for name in "hashheader", "olist", "ulist", "quote", "reference":
        md.parser.blockprocessors.deregister(name)
    extend(md, book, prose.figures)
    md.treeprocessors.deregister("toccat-terms")
    return Markup(md.convert(prose.text).removeprefix("<p>").removesuffix("</p>"))
