"""The installed package, in an empty folder outside the checkout and with no Node.js."""

import os
import re
import shutil
import subprocess
import sys
import venv
from urllib.request import urlopen

import pytest

from tests.support.projects import BOARD, EXAMPLE, write_project
from toccat_site.assets.bundle.tools import ROOT


def run(*command, **options):
    return subprocess.run(command, check=True, text=True, stdout=subprocess.PIPE, **options).stdout


def repository(folder):
    """The working tree as a repository of its own, so that changes not yet committed are tested too."""
    for name in run("git", "ls-files", "--cached", "--others", "--exclude-standard", cwd=ROOT).splitlines():
        if (ROOT / name).exists():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    git = "git", "-c", "user.name=test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false"
    for words in "init -q", "add .", "commit -q -m copy":
        run(*git, *words.split(), cwd=folder)
    return folder


@pytest.mark.install
@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_install_builds_serves_and_lends_its_plugin(tmp_path, source):
    if source == "wheel":
        run(sys.executable, "-m", "pip", "wheel", "-q", "--no-deps", "-w", tmp_path, ROOT)
        (package,) = tmp_path.glob("*.whl")
    else:
        package = f"git+{repository(tmp_path / 'repository').as_uri()}"
    venv.create(tmp_path / "venv", symlinks=os.name != "nt")
    programs = tmp_path / "venv" / ("Scripts" if os.name == "nt" else "bin")
    run(sys.executable, "-m", "pip", "--python", programs.parent, "install", "-q", "--no-compile", package)
    shutil.rmtree(tmp_path / "repository", ignore_errors=True)
    empty = tmp_path / "empty"
    empty.mkdir()
    alone = {"cwd": empty, "env": {**os.environ, "PATH": str(programs)}}

    run(programs / "toccat", "build", "book", **alone)
    assert "<toccat-board " in (empty / "book/rules/corner/index.html").read_text("utf-8")
    assert len(list(empty.glob("book/assets/toccat/runtime-*/*"))) == 5
    assert len(list(empty.glob("book/toccategli-*.pdf"))) == 6

    with subprocess.Popen(
        [programs / "toccat", "serve", "--port", "0"], text=True, stdout=subprocess.PIPE, **alone
    ) as server:
        try:
            url = next(found[0] for line in server.stdout if (found := re.search(r"http://\S+", line)))
            assert b"<toccat-task " in urlopen(url).read()
        finally:
            server.terminate()

    write_project(empty, f"{BOARD}\n\n{EXAMPLE}")
    # Another project's site never loads Typst, and gets nothing that is made for print.
    run(sys.executable, "-m", "pip", "--python", programs.parent, "uninstall", "-q", "-y", "typst")
    run(programs / "mkdocs", "build", **alone)
    assert [*empty.glob("site/**/*.pdf"), *empty.glob("site/assets/toccat/*.woff2")] == []
    assert "<toccat-example " in (empty / "site/index.html").read_text("utf-8")
