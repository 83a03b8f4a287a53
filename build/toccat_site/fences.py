"""Joining the blocks to SuperFences, so that a fault names its page and line."""

from collections.abc import Callable

from mkdocs.exceptions import PluginError
from mkdocs.structure.files import File
from pymdownx.superfences import SuperFencesException

from .blocks import board, example, exercise, glossary, reading, rule, tables, tool
from .book import Book
from .sheet import block as sheet
from .source import BlockError, fence_line

Block = Callable[[str, Book], str]

FOR_ANY_SITE: dict[str, Block] = {"board": board.render, "example": example.render}
FOR_THE_RULEBOOK: dict[str, Block] = {
    "exercise": exercise.render,
    "glossary": glossary.render,
    "reading": reading.render,
    "rule": rule.render,
    "sheet": sheet.render,
    "table": tables.render,
    "tool": tool.render,
}
ELEMENTS = [
    f"toccat-{name}" for name in ("board", "example", "exercise", "reading", "sums", "shots", *tool.TOOLS)
]


class FenceError(PluginError, SuperFencesException):  # type: ignore[misc]
    """SuperFences swallows every exception but its own, and MkDocs gives a traceback for all but its own."""


def render(kind: str, block: Block, source: str, book: Book, files: list[File]) -> str:
    """`files` are those that the page is made from."""
    try:
        return block(source, book)
    except Exception as error:
        line, path = max((fence_line(file.content_string, kind, source), file.src_uri) for file in files)
        if isinstance(error, BlockError):
            raise FenceError(f"{path}, line {line + error.line}: {error}") from None
        raise FenceError(f"{path}, line {line}: the {kind} block failed with {error!r}") from error
