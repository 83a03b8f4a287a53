"""A page of `docs/`, as it is printed."""

import posixpath
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple, TypeVar
from xml.etree.ElementTree import ParseError

from mkdocs.exceptions import PluginError
from mkdocs.structure.files import File, Files
from mkdocs.utils.meta import get_data

from toccat.rules.catalog import RULES
from toccat.values.readings import DEFAULTS

from ..blocks import fences, kinds
from ..blocks.boards.board import BoardBlock
from ..blocks.edition.rule import RuleBlock
from ..blocks.tables.plain import TableBlock
from ..book import rule_page
from ..markdown.fields import BlockError, rule_id
from ..prose.inline import BARE_NUMBER, Prose, rule_link_text
from . import nodes, pictures
from .nodes import Node

Block = TypeVar("Block")

_FENCE = re.compile(r"(?ms)^(?:<!-- (printed|printed with rails) -->\n)?```(\w+)\n(.*?)\n?^```")


def _is_web_only(node: Node) -> bool:
    classes = node.attrs.get("class", "").split()
    return node.tag == "style" or "web" in classes or "tc-no-print" in classes


class _PrintedBoard(NamedTuple):
    board: BoardBlock
    rails: bool
    """Whether it shows the markers and the stones that are off."""


@dataclass(frozen=True)
class Pages:
    files: Files
    site_url: str
    """Empty if the build does not know it."""

    def file(self, path: str) -> File:
        if file := self.files.get_file_from_path(path):
            return file
        raise PluginError(f"The printed edition needs {path}, which does not exist.")

    def blocks(self, path: str, kind: type[Block]) -> list[Block]:
        return [part for part in self._parts(path) if isinstance(part, kind)]

    def read(self, path: str) -> list[Node]:
        """Its text, tables and rule numbers, and the boards that are marked for print."""
        found: list[Node] = []
        for part in self._parts(path):
            match part:
                case Node() if not _is_web_only(part):
                    found.append(part)
                case _PrintedBoard(board, rails):
                    caption = nodes.phrase(board.caption)
                    found.append(pictures.board(board.scene(DEFAULTS), caption, board.extras, rails))
                case TableBlock():
                    found.append(nodes.table(part.head, part.rows, part.holds))
                case RuleBlock():
                    heading = next(node for node in reversed(found) if node.tag == "h2")
                    heading.attrs["rule-number"] = RULES[part.rule].number
        found[0].attrs["id"] = path  # Its title, which links from other pages lead to.
        return [self.linked(node, path) for node in found]

    def linked(self, node: Node, path: str) -> Node:
        """The node, with its links made to lead where a PDF can: to a place in itself, or to the site."""
        for link in node.walk():
            if link.tag == "a":
                try:
                    self._resolve(link, path)
                except BlockError as error:
                    raise PluginError(f"{path}: {error}") from None
        return node

    def _parts(self, path: str) -> Iterator[object]:
        """The nodes of its text and the values of its blocks, in order, up to its exercises."""
        file = self.file(path)
        text = get_data(file.content_string)[0].partition("\n## Exercises")[0]
        start = 0
        for fence in _FENCE.finditer(text):
            yield from self._text(text[start : fence.start()], path)
            mark, kind, source = fence.groups()
            block = fences.located(partial(kinds.ALL[kind], source), kind, source, [file])
            if mark and isinstance(block, BoardBlock):
                yield _PrintedBoard(block, rails=mark != "printed")
            else:
                yield block
            start = fence.end()
        yield from self._text(text[start:], path)

    def _text(self, text: str, path: str) -> list[Node]:
        try:
            # A rule's number must not stand alone on a paragraph's last line.
            return nodes.paragraphs(Prose(text.replace(f" [{BARE_NUMBER}]", f"\u00a0[{BARE_NUMBER}]")))
        except BlockError as error:
            raise PluginError(f"{path}: {error}") from None
        except ParseError:
            raise PluginError(f"{path}: This page is printed, so it must be Markdown with no HTML.") from None

    def _resolve(self, link: Node, path: str) -> None:
        address = link.attrs.pop("href")
        scheme, _, name = address.partition(":")
        if scheme == "when":
            reading, _, value = name.partition("=")
            link.tag, link.children = "span", link.children if DEFAULTS[reading] == value else []
        elif scheme == "rule":
            rule = rule_id(name)
            link.attrs = {"place": rule, "url": self._url(f"{rule_page(rule)}#{rule}")}
            if link.children in ([], [BARE_NUMBER]):
                written = BARE_NUMBER if link.children else ""
                link.tag, link.children = "number", [rule_link_text(rule, written)]
        elif "://" in address:
            link.attrs = {"place": "", "url": address}
        elif address.startswith("#"):
            link.attrs = {"place": address.removeprefix("#"), "url": ""}
        else:
            page, mark, anchor = address.partition("#")
            file = self.file(posixpath.normpath(posixpath.join(posixpath.dirname(path), page)))
            link.attrs = {"place": file.src_uri, "url": self._url(file.url + mark + anchor)}

    def _url(self, address: str) -> str:
        return self.site_url + address if self.site_url else ""
