"""All that touches Material for MkDocs: its templates, its styles, its scripts and its search."""

import shutil
from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig

from . import search

DARK_SCHEME = "[data-md-color-scheme=slate]"


def install(config: MkDocsConfig) -> None:
    config.theme.dirs.insert(0, str(Path(__file__).parent / "templates"))
    search.install(config)


def remove_unused_files(site: Path) -> None:
    """The search's language packs go unused in English, and source maps are for Material's own developers."""
    shutil.rmtree(site / "assets/javascripts/lunr", ignore_errors=True)
    for source_map in site.rglob("*.map"):
        source_map.unlink()
