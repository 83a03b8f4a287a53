"""Markdown as the tree that Typst is given. Words stay strings in it, so none can be taken for markup."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from xml.etree.ElementTree import Element, fromstring

from markdown import markdown

from toccat.values.readings import DEFAULTS

from ..prose.inline import Prose

_QUOTES = {
    "left-single-quote": "‘",
    "right-single-quote": "’",
    "left-double-quote": "“",
    "right-double-quote": "”",
}
_SMARTY = {"substitutions": _QUOTES, "smart_dashes": False, "smart_ellipses": False}


Text = Prose | str | int


@dataclass
class Node:
    """An element, with the tag that HTML gives it or one that `typst/content.typ` adds."""

    tag: str
    children: list["Node | str"] = field(default_factory=list)
    attrs: dict[str, str] = field(default_factory=dict)

    def walk(self) -> Iterator["Node"]:
        yield self
        for child in self.children:
            if isinstance(child, Node):
                yield from child.walk()


def paragraphs(prose: Prose) -> list[Node]:
    """Its paragraphs, headings, lists and tables, under the default readings."""
    html = markdown(
        prose.with_figures(DEFAULTS),
        extensions=["attr_list", "smarty", "tables"],
        extension_configs={"smarty": _SMARTY},
    )
    return [_node(element) for element in fromstring(f"<div>{html}</div>")]


def phrase(text: Text) -> Node:
    """A caption, a cell or a title."""
    found = paragraphs(text if isinstance(text, Prose) else Prose(str(text)))
    return Node("span", found[0].children if found else [])


def table(head: Sequence[Text], rows: Sequence[Sequence[Text]], kind: str) -> Node:
    def row(cells: Sequence[Text]) -> Node:
        return Node("tr", [phrase(cell) for cell in cells])

    body = Node("tbody", [row(cells) for cells in rows])
    return Node("table", [Node("thead", [row(head)]), body], {"class": kind})


def _node(element: Element) -> Node:
    children: list[Node | str] = [*_words(element.text)]
    for child in element:
        children += [_node(child), *_words(child.tail)]
    return Node(element.tag, children, dict(element.attrib))


def _words(text: str | None) -> list[str]:
    """Markdown puts a line break between two blocks, which is no part of the text."""
    return [text.replace("\n", " ")] if text and text.strip("\n") else []
