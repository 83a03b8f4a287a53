import threading
from contextlib import contextmanager
from functools import cache
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from tests.pdfs import opened
from toccat_site.publish import build
from toccat_site.server import SiteServer

# The same examples on every run, and no test that depends on the machine's speed.
settings.register_profile(
    "seeded", derandomize=True, max_examples=600, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--firefox", action="store_true", help="run the main browser flows in Firefox too")
    parser.addoption("--webkit", action="store_true", help="run the main browser flows in WebKit too")


def pytest_ignore_collect(collection_path, config):
    if collection_path == Path(__file__).with_name("webkit") and not config.getoption("webkit"):
        return True
    return None  # False would overrule pytest's own reasons to ignore a path.


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The rulebook, built strictly and without knowing its address."""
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
