import threading
from contextlib import contextmanager
from functools import cache
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from tests.support.pdfs import opened
from toccat_site.publish.commands import build
from toccat_site.publish.server import SiteServer

ONLY_WITH_ALL = {"sweep", "install"}


def pytest_addoption(parser):
    parser.addoption("--all", action="store_true", help="also run the sweeps and the installs")
    parser.addoption("--firefox", action="store_true", help="run the main browser flows in Firefox too")
    parser.addoption("--webkit", action="store_true", help="run the main browser flows in WebKit too")
    parser.addoption("--site", type=Path, help="test this built site, and build none")


def pytest_configure(config):
    # The same examples on every run, and no test that depends on the machine's speed.
    settings.register_profile(
        "seeded",
        derandomize=True,
        max_examples=600 if config.getoption("all") else 60,
        deadline=None,
        suppress_health_check=[HealthCheck.too_slow],
    )
    settings.load_profile("seeded")


def pytest_ignore_collect(collection_path, config):
    if collection_path == Path(__file__).with_name("webkit") and not config.getoption("webkit"):
        return True
    return None  # False would overrule pytest's own reasons to ignore a path.


def pytest_collection_modifyitems(config, items):
    if not config.getoption("all"):
        long = [item for item in items if ONLY_WITH_ALL & {mark.name for mark in item.iter_markers()}]
        config.hook.pytest_deselected(items=long)
        items[:] = [item for item in items if item not in long]


@pytest.fixture(scope="session")
def site(pytestconfig, tmp_path_factory):
    """The rulebook, built strictly and without knowing its address. No test may change it."""
    if given := pytestconfig.getoption("site"):
        return given.resolve()
    folder = tmp_path_factory.mktemp("site")
    build(folder)
    return folder


@pytest.fixture(scope="session")
def pdf(site):
    @cache
    def pdf(name, paper="A4"):
        return opened((site / f"toccategli-{name}-{paper.lower()}.pdf").read_bytes())

    return pdf


@pytest.fixture(scope="session")
def serving():
    @contextmanager
    def serve(folder, kind=SiteServer):
        with kind(folder, prefix="/some/path/") as server:
            threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
            try:
                yield server
            finally:
                server.shutdown()

    return serve
