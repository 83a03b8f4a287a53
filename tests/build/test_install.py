"""The installed package, in an empty folder outside the checkout and with no Node.js."""

import os
import re
import shutil
import subprocess
import sys
import venv
import zipfile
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
def test_a_wheel_from_git_serves_the_rulebook_and_lends_its_plugin(tmp_path):
    """An install from git, or from a clone, makes the same wheel on its way."""
    source = f"git+{repository(tmp_path / 'repository').as_uri()}"
    run(sys.executable, "-m", "pip", "wheel", "-q", "--no-deps", "-w", tmp_path, source)
    shutil.rmtree(tmp_path / "repository", ignore_errors=True)
    (wheel,) = tmp_path.glob("*.whl")
    packages = {
        name.partition("/")[0] for name in zipfile.ZipFile(wheel).namelist() if ".dist-info" not in name
    }
    assert packages == {"toccat", "toccat_site"}

    venv.create(tmp_path / "venv", symlinks=os.name != "nt")
    programs = tmp_path / "venv" / ("Scripts" if os.name == "nt" else "bin")
    run(sys.executable, "-m", "pip", "--python", programs.parent, "install", "-q", "--no-compile", wheel)
    empty = tmp_path / "empty"
    empty.mkdir()
    alone = {"cwd": empty, "env": {**os.environ, "PATH": str(programs)}}

    with subprocess.Popen(
        [programs / "toccat", "serve", "--port", "0"], text=True, stdout=subprocess.PIPE, **alone
    ) as server:
        try:
            url = next(found[0] for line in server.stdout if (found := re.search(r"http://\S+", line)))
            assert b"<toccat-board " in urlopen(url + "rules/corner/").read()
            assert f"<loc>{url}rules/corner/</loc>" in urlopen(url + "sitemap.xml").read().decode()
            release = urlopen(url + "sw.js").read().decode()
            assert len(re.findall(r'"assets/toccat/runtime-[^"]+"', release)) == 5
            assert len(re.findall(r'"toccategli-[^"]+\.pdf"', release)) == 6
        finally:
            server.terminate()

    write_project(empty, f"{BOARD}\n\n{EXAMPLE}")
    # Another project's site never loads Typst, and gets nothing that is made for print.
    run(sys.executable, "-m", "pip", "--python", programs.parent, "uninstall", "-q", "-y", "typst")
    run(programs / "mkdocs", "build", **alone)
    assert [*empty.glob("site/**/*.pdf"), *empty.glob("site/assets/toccat/*.woff2")] == []
    assert "<toccat-example " in (empty / "site/index.html").read_text("utf-8")
