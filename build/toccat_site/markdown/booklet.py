"""The booklet: the chapters that a page lists under `booklet:` in its front matter, joined for printing."""

import re

from .pages import Docs, SourcePage


def chapters(page: SourcePage, docs: Docs) -> list[SourcePage]:
    return [docs[path] for path in page.meta.get("booklet", [])]


def as_section(chapter: SourcePage) -> str:
    """The chapter one heading level down, without its exercises."""
    return "".join(
        re.sub(r"(?m)^#", "##", part) if isinstance(part, str) else part.as_written
        for part in chapter.without_exercises()
    )
