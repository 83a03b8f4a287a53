"""The booklet: the chapters that a page lists under `booklet:` in its front matter, joined for printing."""

import re

from mkdocs.exceptions import PluginError
from mkdocs.structure.files import File, Files
from mkdocs.utils.meta import get_data


def chapters(paths: list[str], files: Files) -> list[File]:
    found = {path: files.get_file_from_path(path) for path in paths}
    if missing := [path for path, file in found.items() if file is None]:
        raise PluginError(f"The booklet lists {missing[0]}, which does not exist.")
    return list(filter(None, found.values()))


def as_section(chapter: File) -> str:
    """The chapter one heading level down, without its exercises."""
    text = get_data(chapter.content_string)[0].partition("\n## Exercises")[0]
    # The odd parts are fenced blocks, in which # begins a comment.
    parts = re.split(r"(?ms)(^```.*?^```)", text)
    parts[::2] = [re.sub(r"(?m)^#", "##", part) for part in parts[::2]]
    return "".join(parts)
