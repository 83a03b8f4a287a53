import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.browser.browsers import launch, on_this_system
from toccat_site.publish.commands import build

expect.set_options(timeout=30_000)


def pytest_generate_tests(metafunc):
    if "browser_name" in metafunc.fixturenames:
        marker = metafunc.definition.get_closest_marker("main_flow")
        both = marker and metafunc.config.getoption("firefox")
        if both and marker.kwargs.get("prints"):
            both = on_this_system("firefox")  # Playwright's own Firefox cannot make a PDF.
        metafunc.parametrize("browser_name", ["chromium", "firefox"] if both else ["chromium"])


@pytest.fixture(scope="session")
def browsers():
    running = {}
    with sync_playwright() as playwright:
        yield lambda name: running.get(name) or running.setdefault(name, launch(playwright, name))
        for browser in running.values():
            browser.close()


@pytest.fixture(scope="session")
def url(site, serving):
    with serving(site) as server:
        yield server.url


@pytest.fixture(scope="session")
def known_url(serving, tmp_path_factory):
    """The rulebook built for its own address, where Material itself navigates instantly."""
    with serving(tmp_path_factory.mktemp("known")) as server:
        build(server.folder, server.url)
        yield server.url


@pytest.fixture(params=["url", "known_url"])
def either_url(request):
    return request.getfixturevalue(request.param)


@pytest.fixture
def visit(browsers, browser_name, url):
    """Open a page as a new reader. Any script error, or any request to another host, fails the test."""
    contexts, faults = [], []

    def visit(
        path, *, width=1280, height=900, script="", offline_copy=False, base=url, before=None, **options
    ):
        context = browsers(browser_name).new_context(viewport={"width": width, "height": height}, **options)
        contexts.append(context)
        context.set_default_timeout(30_000)
        if not offline_copy:
            context.add_init_script("delete Navigator.prototype.serviceWorker")
        if script:
            context.add_init_script(f"if (location.host) {{ {script} }}")  # Not on the blank first page.
        context.on("weberror", lambda error: faults.append(error.error))
        pdf_viewer = "chrome-extension://", "chrome://"
        local = "http://127.0.0.1:", "blob:", "data:", *pdf_viewer
        context.on("request", lambda request: request.url.startswith(local) or faults.append(request.url))
        if before:
            before(context)
        page = context.new_page()
        page.goto(base + path)
        return page

    yield visit
    for context in contexts:
        context.close()
    assert faults == []
