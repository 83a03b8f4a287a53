"""Linking each glossary term where it first appears in a page's paragraphs and lists."""

import re
from xml.etree.ElementTree import Element

from markdown import Markdown
from markdown.treeprocessors import Treeprocessor

from ..book import Book


class Terms(Treeprocessor):
    def __init__(self, md: Markdown, book: Book) -> None:
        super().__init__(md)
        self.book = book
        self.unseen = {form.lower(): term for term in book.terms for form in term.forms}

    def run(self, root: Element) -> None:
        # A page about other things says `terms: false`, since its "line" or "point" is not the game's.
        if self.book.page.meta.get("terms", True):
            for block in [each for each in root.iter() if each.tag in ("p", "li")]:
                self._link_within(block)

    def _link_within(self, parent: Element) -> None:
        parent.text, children = self._linked(parent.text)
        for child in parent:
            if child.tag in ("strong", "em"):
                self._link_within(child)
            child.tail, links = self._linked(child.tail)
            children += [child, *links]
        parent[:] = children

    def _linked(self, text: str | None) -> tuple[str | None, list[Element]]:
        """The text up to its first new term, and a link for each new term, with the text that follows it."""
        forms = "|".join(map(re.escape, sorted(self.unseen, key=len, reverse=True)))
        if not (text and forms and (found := re.search(rf"\b({forms})\b", text, re.IGNORECASE))):
            return text, []
        term = self.unseen[found[1].lower()]
        self.unseen = {form: each for form, each in self.unseen.items() if each is not term}
        href = f"{self.book.url(self.book.pages['glossary'])}#{term.id}"
        link = Element("a", {"class": "tc-term", "href": href, "data-meaning": term.meaning})
        link.text = found[1]
        link.tail, later = self._linked(text[found.end() :])
        return text[: found.start()], [link, *later]
