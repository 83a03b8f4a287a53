"""`toccat build` replaces what it wrote and nothing else."""

import json
import runpy
import sys
from urllib.error import HTTPError
from urllib.request import urlopen

import pytest

from toccat import ToccatError
from toccat_site.publish import commands, server


@pytest.fixture
def release(monkeypatch):
    """Stands in for MkDocs, with the pages that the test puts in the list."""
    names = []

    def render(folder, url):
        for name in names:
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_text("ours")

    monkeypatch.setattr(commands, "_render", render)
    return names


def contents(folder):
    return {file.relative_to(folder).as_posix() for file in folder.rglob("*")} - {commands.MANIFEST}


@pytest.mark.parametrize("name", ["thesis.txt", ".hidden", commands.MANIFEST])
def test_someone_elses_folder_is_refused(tmp_path, name):
    (tmp_path / name).write_text("mine")
    with pytest.raises(ToccatError, match="toccat did not write it"):
        commands.build(tmp_path)
    assert [file.read_text() for file in tmp_path.iterdir()] == ["mine"]


def test_a_second_build_keeps_files_that_were_added(tmp_path, release):
    release[:] = "index.html", "old/index.html", "kept/index.html"
    commands.build(tmp_path)
    (tmp_path / "kept/mine.txt").write_text("mine")
    release[:] = ["index.html"]
    commands.build(tmp_path)
    assert contents(tmp_path) == {"index.html", "kept", "kept/mine.txt"}


def test_a_manifest_cannot_reach_outside_its_folder(tmp_path, release):
    release[:] = ["index.html"]
    (tmp_path / "site").mkdir()
    (tmp_path / "mine.txt").write_text("mine")
    (tmp_path / "site" / commands.MANIFEST).write_text(json.dumps({"version": 1, "files": ["../mine.txt"]}))
    commands.build(tmp_path / "site")
    assert (tmp_path / "mine.txt").read_text() == "mine"


def test_the_server_keeps_to_its_folder(tmp_path, serving):
    (tmp_path / "site").mkdir()
    (tmp_path / "site/index.html").write_text("home")
    (tmp_path / "private.txt").write_text("private")
    with serving(tmp_path / "site") as running:
        assert urlopen(running.url).read() == b"home"
        with pytest.raises(HTTPError, match="404"):
            urlopen(running.url + "%2e%2e/private.txt")


def test_a_build_leaves_the_modes_of_folders_as_they_are(tmp_path, release):
    release[:] = "index.html", "rules/index.html"
    tmp_path.chmod(0o2750)
    before = tmp_path.stat().st_mode
    commands.build(tmp_path)
    assert tmp_path.stat().st_mode == before


@pytest.mark.parametrize(("platform", "shares"), [("win32", False), ("linux", True)])
def test_on_windows_the_server_does_not_ask_to_share_its_port(monkeypatch, platform, shares):
    monkeypatch.setattr(sys, "platform", platform)
    assert runpy.run_path(server.__file__)["SiteServer"].allow_reuse_address is shares


def test_a_busy_port_is_refused(tmp_path):
    with server.SiteServer(tmp_path) as first, pytest.raises(ToccatError, match="Choose another with --port"):
        commands.serve(first.server_port)
