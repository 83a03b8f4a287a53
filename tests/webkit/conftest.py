from contextlib import ExitStack

import pytest

from tests.support.browser.browsers import advice_on_webkit, missing_for_webkit
from tests.support.webkit.desktop import environment, new_browser, new_display
from tests.support.webkit.hands import WIDE
from tests.support.webkit.page import Page
from tests.support.webkit.servers import Scripted


@pytest.fixture(scope="session")
def display():
    if missing := missing_for_webkit():
        pytest.fail(advice_on_webkit(missing), pytrace=False)
    with new_display() as name:
        yield name


@pytest.fixture(scope="session")
def desktop(display, tmp_path_factory):
    return environment(display, tmp_path_factory.mktemp("desktop"))


@pytest.fixture
def server(request, site, serving):
    """A test can ask for another kind, by indirect parametrization."""
    with serving(site, getattr(request, "param", Scripted)) as server:
        yield server


@pytest.fixture
def visit(desktop, server):
    """Open a page as a new reader, in a new browser. Any script error fails the test."""
    pages = []
    with ExitStack() as browsers:

        def visit(path, size=WIDE):
            page = Page(browsers.enter_context(new_browser(desktop)), server.url)
            page.resize(*size)
            page.open(path)
            pages.append(page)
            return page

        yield visit
        assert [fault for page in pages for fault in page.faults()] == []
