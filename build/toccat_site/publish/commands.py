"""`toccat build` and `toccat serve`, from a checkout or an installed wheel."""

import json
import logging
import re
import shutil
import tempfile
from pathlib import Path

from mkdocs.commands.build import build as mkdocs_build
from mkdocs.config import load_config
from mkdocs.exceptions import MkDocsException

from toccat import ToccatError

from ..assets.bundle.tools import ROOT
from .server import SiteServer

MANIFEST = ".toccat-build.json"
"""Lists the files that a build wrote. A later build replaces those and touches nothing else."""

_PACKAGED = Path(__file__).parents[1] / "rulebook" / "mkdocs.yml"


def _render(folder: Path, url: str | None) -> None:
    logging.basicConfig(format="%(levelname)s: %(message)s")
    print("Building the rulebook: the engine checks every board", flush=True)
    try:
        source = _PACKAGED if _PACKAGED.exists() else ROOT / "mkdocs.yml"
        mkdocs_build(load_config(str(source), site_dir=str(folder), site_url=url, strict=True))
    except MkDocsException as error:
        raise ToccatError(" ".join(error.message.split())) from None


def _written_before(folder: Path) -> list[Path]:
    if not folder.exists() or not any(folder.iterdir()):
        return []
    try:
        files = [folder / name for name in json.loads((folder / MANIFEST).read_text("utf-8"))["files"]]
    except (OSError, ValueError, KeyError, TypeError):
        raise ToccatError(
            f"{folder} is not empty, and toccat did not write it. Name a new or empty folder."
        ) from None
    return [file for file in files if file.resolve().is_relative_to(folder.resolve())]


def build(folder: Path, url: str | None = None) -> None:
    if url and not re.match(r"https?://[^/\[]", url):
        raise ToccatError("--url needs a full address, like https://example.org/toccategli/.")
    old = _written_before(folder)
    with tempfile.TemporaryDirectory() as work:
        fresh = Path(work) / "site"
        _render(fresh, url)
        names = sorted(file.relative_to(fresh).as_posix() for file in fresh.rglob("*") if file.is_file())
        for file in old:
            file.unlink(missing_ok=True)
            for parent in file.relative_to(folder).parents[:-1]:
                if (folder / parent).is_dir() and not any((folder / parent).iterdir()):
                    (folder / parent).rmdir()
        folder.mkdir(parents=True, exist_ok=True)
        (folder / MANIFEST).write_text(json.dumps({"version": 1, "files": names}), "utf-8")
        for name in names:  # File by file, since copying a tree would change its folders' modes.
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(fresh / name, folder / name)


def serve(port: int) -> None:
    with tempfile.TemporaryDirectory() as work:
        try:
            server = SiteServer(Path(work), port)
        except (OSError, OverflowError) as error:
            raise ToccatError(f"Cannot serve on port {port}: {error}. Choose another with --port.") from None
        with server:
            _render(Path(work), server.url)
            print(f"The rulebook is at {server.url} (Ctrl+C stops it)", flush=True)
            server.serve_forever()
