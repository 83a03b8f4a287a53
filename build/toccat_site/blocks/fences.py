"""Joining the blocks to SuperFences, so that a fault names its page and line."""

import re
from collections.abc import Callable
from typing import TypeVar

from markdown import Markdown
from mkdocs.exceptions import PluginError
from mkdocs.structure.files import File
from pymdownx.superfences import SuperFencesException

from ..book import Book
from ..markdown.fields import BlockError, fence_line
from .kinds import Parser
from .render import render_block

T = TypeVar("T")


class FenceError(PluginError, SuperFencesException):  # type: ignore[misc]
    """SuperFences swallows every exception but its own, and MkDocs gives a traceback for all but its own."""


def render(kind: str, parse: Parser, source: str, book: Book, files: list[File]) -> str:
    return located(lambda: render_block(parse(source), book), kind, source, files)


def located(work: Callable[[], T], kind: str, source: str, files: list[File]) -> T:
    """Do some work on a block. `files` are those that its page is made from."""
    try:
        return work()
    except Exception as error:
        line, path = max((fence_line(file.content_string, kind, source), file.src_uri) for file in files)
        if isinstance(error, BlockError):
            raise FenceError(f"{path}, line {line + error.line}: {error}") from None
        raise FenceError(f"{path}, line {line}: the {kind} block failed with {error!r}") from error


def keep_out_of_paragraphs(html: str, md: Markdown) -> None:
    """Markdown wraps an element that it does not know in a paragraph."""
    if (found := re.match(r"<(toccat-[a-z-]+)", html)) and not md.is_block_level(found[1]):
        md.block_level_elements.append(found[1])
