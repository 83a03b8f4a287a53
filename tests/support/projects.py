"""A small MkDocs project that is not the rulebook, and uses the plugin."""

from pathlib import Path

from mkdocs.commands.build import build
from mkdocs.config import load_config

BOARD = """```board
position: W:1x13,12x2 B:1x14,7
throw: 6-3
points: 1
caption: A hit
```"""
EXAMPLE = """```example
title: An opening
Position: W:1x15 B:1x15
White 6-5 marks 0 1/7 1/6
Black 4-4 1/5(2)
# A band
```"""


def write_project(folder: Path, page: str, settings: str = "") -> Path:
    """The page's text begins on line 3."""
    (folder / "docs").mkdir()
    (folder / "docs/index.md").write_text(f"# Our club\n\n{page}\n", "utf-8")
    (folder / "mkdocs.yml").write_text(
        f"site_name: Our club\nstrict: true\nplugins: [search, toccat]\n{settings}\n"
    )
    return folder / "mkdocs.yml"


def build_project(folder: Path, page: str, settings: str = "") -> Path:
    build(load_config(str(write_project(folder, page, settings))))
    return folder / "site"
