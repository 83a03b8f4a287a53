"""Putting the blocks into a page. SuperFences does it, so they may stand wherever a code block may."""

import re
from collections.abc import Iterable
from functools import partial

from markdown import Markdown
from mkdocs.config.defaults import MkDocsConfig

from ..book import Book
from . import kinds
from .render import render_block

_EXTENSION = "pymdownx.superfences"


def install(config: MkDocsConfig, names: Iterable[str], book: Book) -> None:
    if _EXTENSION not in config.markdown_extensions:
        config.markdown_extensions.append(_EXTENSION)
    custom = config.mdx_configs.setdefault(_EXTENSION, {}).setdefault("custom_fences", [])
    custom += [{"name": kind, "class": kind, "format": partial(_format, book)} for kind in names]


def _format(
    book: Book, source: str, kind: str, _class: str, _options: object, md: Markdown, **_: object
) -> str:
    with book.fence(kind, source).naming_faults():
        html = render_block(kinds.parse(kind, source), book)
    # Markdown would wrap an element that it does not know in a paragraph.
    if (found := re.match(r"<(toccat-[a-z-]+)", html)) and not md.is_block_level(found[1]):
        md.block_level_elements.append(found[1])
    return html
