"""Pyodide, with one archive of bytecode in place of its standard library.

Stock Pyodide spends most of its start compiling the standard library. The archive holds the engine and
only those modules that get imported, already compiled.
"""

import gzip
import hashlib
import json
import os
import shutil
import sys
import tempfile
import zipfile
from importlib.util import find_spec
from pathlib import Path

from .tools import NODE_MODULES, ROOT, BundleError, node, run

PYODIDE = NODE_MODULES / "pyodide"
PYTHON = 3, 13
SHA256 = {
    "pyodide.asm.js": "356c42f69e1695397e9d8670bd3c2e678248cde76e18bdae1731e848537b47d7",
    "pyodide.asm.wasm": "54309a5a2cfd757b1f0fdbc9093c92503f7b341500110329d932487183912718",
    "pyodide.mjs": "510ca14305230018f50c40fb81be673afd68080e70ce7733fcce6600dd6a1714",
    "python_stdlib.zip": "831fd1e535084b972f87c6a35275de3d236efd5166f5e77ce89497710635e73c",
}
"""The files of the Pyodide release that package.json pins."""

LEFT_OUT = {
    "asyncio/__init__.py": b"def get_event_loop(): raise RuntimeError('This runtime has no event loop.')",
    "pyodide/webloop.py": b"def _initialize_event_loop(): pass",
    "pyodide/_package_loader.py": b"from collections import UserString\n"
    b"SITE_PACKAGES = DSO_DIR = UserString('/usr/lib')\n"
    b"def init_loaded_packages(): pass",
    "importlib/resources/__init__.py": b"",
    "ipaddress.py": b"",
}
"""What replaces the modules that get imported but never used, and that import dozens more.

The engine never awaits, never installs a package, and reads no host from a link.
"""

HERE = Path(__file__).parent


def check_hashes(folder: Path) -> None:
    for name, wanted in SHA256.items():
        if hashlib.sha256((folder / name).read_bytes()).hexdigest() != wanted:
            raise BundleError(f"{name} is not the pinned Pyodide file. Delete node_modules and build again.")


def in_pyodide(script: str, work: Path, archive: Path | None = None) -> None:
    """Run one of this folder's scripts in Pyodide, with `work` as its current folder."""
    node(HERE / "pyodide.mjs", HERE / script, work, *([archive] if archive else []))


def collect_sources(work: Path) -> Path:
    """A zip of the engine and of every module that a tour of its browser interface imports."""
    shutil.copytree(
        ROOT / "toccat",
        work / "toccat",
        ignore=shutil.ignore_patterns("__pycache__", "cli", "__main__.py", "py.typed"),
    )
    # The public API imports the whole engine, where the worker should import only what it is asked for.
    (work / "toccat" / "__init__.py").write_bytes(b"")
    with zipfile.ZipFile(PYODIDE / "python_stdlib.zip") as stock:
        library = {name: stock.read(name) for name in stock.namelist()} | LEFT_OUT
    with zipfile.ZipFile(work / "library.zip", "w") as archive:
        for name, data in library.items():
            archive.writestr(name, data)
    in_pyodide("tour.py", work, work / "library.zip")
    sources = work / "engine.zip"
    with zipfile.ZipFile(sources, "w") as archive:
        for name in json.loads((work / "modules.json").read_text()):
            archive.writestr(name, library[name])
        for file in sorted((work / "toccat").rglob("*.*")):
            archive.write(file, file.relative_to(work).as_posix())
    return sources


def compile_with_pyodide_build(sources: Path, python: str = sys.executable) -> None:
    run(
        python,
        "-m",
        "pyodide_cli",
        "py-compile",
        "--silent",
        sources,
        env={**os.environ, "PYTHONOPTIMIZE": "2"},
    )


def compile_in_pyodide(sources: Path) -> None:
    in_pyodide("compile.py", sources.parent)


def compile_sources(sources: Path) -> None:
    """Bytecode must match the runtime's Python. pyodide-build writes it only on a host with that version."""
    if sys.version_info[:2] == PYTHON and find_spec("pyodide_build"):
        compile_with_pyodide_build(sources)
    else:
        compile_in_pyodide(sources)


def pack(compiled: Path, target: Path) -> None:
    """Write the archive with fixed dates, so that the same sources give the same bytes."""
    with zipfile.ZipFile(compiled) as source, zipfile.ZipFile(target, "w") as archive:
        for name in sorted(source.namelist()):
            data = source.read(name)
            if name.endswith(".pyc"):  # Mark it as not tied to a source file's date.
                data = data[:4] + b"\1".ljust(12, b"\0") + data[16:]
            archive.writestr(zipfile.ZipInfo(name), data)


def build(folder: Path) -> None:
    check_hashes(PYODIDE)
    for name in "pyodide.asm.js", "pyodide.asm.wasm":
        shutil.copyfile(PYODIDE / name, folder / name)
    with tempfile.TemporaryDirectory() as work:
        sources = collect_sources(Path(work))
        compile_sources(sources)
        packed = Path(work) / "packed.zip"
        pack(sources, packed)
        # Compressed as a whole it is smaller than a deflated zip, and the browser inflates it faster than
        # Python would. The name keeps hosts from treating it as a gzip to unpack themselves.
        (folder / "engine.bin").write_bytes(gzip.compress(packed.read_bytes(), mtime=0))
