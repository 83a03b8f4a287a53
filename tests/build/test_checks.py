"""Many tools skip a folder called build. Ours must not."""

import subprocess
import sys
import tomllib

from mypy.find_sources import create_source_list
from mypy.options import Options

from toccat_site.assets.bundle.tools import ROOT

SOURCES = set((ROOT / "build").rglob("*.py"))


def test_ruff_sees_the_build_folder():
    seen = subprocess.check_output(
        [sys.executable, "-m", "ruff", "check", "--show-files"], cwd=ROOT, text=True
    )
    assert {ROOT / line for line in seen.splitlines()} >= SOURCES


def test_mypy_sees_the_build_folder():
    settings = tomllib.loads((ROOT / "pyproject.toml").read_text())["tool"]["mypy"]
    options = Options()
    options.exclude = settings.get("exclude", [])
    seen = create_source_list([str(ROOT / name) for name in settings["files"]], options)
    assert {ROOT / source.path for source in seen} >= SOURCES
