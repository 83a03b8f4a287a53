"""What the browser benchmarks run on: the built site, stock Pyodide, a metered link and a cold browser."""

import shutil
import threading
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import cached_property
from http.server import BaseHTTPRequestHandler
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Page, Playwright, ViewportSize, sync_playwright

from tests.support.browser.browsers import launch
from tests.support.browser.hands import ONE_BOARD, engine_ready
from toccat_site.assets.bundle.runtime import PYODIDE
from toccat_site.publish.commands import build
from toccat_site.publish.server import SiteServer

_SLOW = 1.6e6
"""Bits a second."""
_PACKET = 2920
_PHONE = ViewportSize(width=390, height=720)
_WIDE = ViewportSize(width=1280, height=900)
_STOCK_PAGE = """<!doctype html><title>Stock</title><script>
new Worker("worker.js", { type: "module" }).onmessage = () => performance.mark("toccat:ready");
</script>"""


class MeteredServer(SiteServer):
    """Counts the compressed bytes that it sends. With a `rate`, all connections share one link."""

    def __init__(self, folder: Path) -> None:
        super().__init__(folder)
        self.rate = 0.0
        self.sent = 0
        self._free_at = 0.0
        self._lock = threading.Lock()

    def send_body(self, handler: BaseHTTPRequestHandler, body: bytes) -> None:
        size = _PACKET if self.rate else len(body) + 1
        for start in range(0, len(body), size):
            packet = body[start : start + size]
            with self._lock:
                self.sent += len(packet)
                # A sleep overshoots a little, which must not count against the link.
                began = max(self._free_at, time.monotonic() - 0.005)
                due = self._free_at = began + (8 * len(packet) / self.rate if self.rate else 0)
            time.sleep(max(due - time.monotonic(), 0))
            handler.wfile.write(packet)


class Stage(ExitStack):
    def _serve(self, folder: Path, address: str = ONE_BOARD) -> MeteredServer:
        server = self.enter_context(MeteredServer(folder))
        threading.Thread(target=server.serve_forever, daemon=True).start()
        self.callback(server.shutdown)
        with self.cold_page() as page:  # So that the server has compressed its files before any timing.
            page.goto(server.url + address)
            engine_ready(page)
        return server

    @cached_property
    def _work(self) -> Path:
        return Path(self.enter_context(TemporaryDirectory()))

    @cached_property
    def _playwright(self) -> Playwright:
        return self.enter_context(sync_playwright())

    @cached_property
    def site(self) -> MeteredServer:
        build(self._work / "site")
        return self._serve(self._work / "site")

    @cached_property
    def stock(self) -> MeteredServer:
        """A page with nothing but a worker, which starts Pyodide as npm delivers it."""
        folder = shutil.copytree(PYODIDE, self._work / "stock")
        shutil.copyfile(Path(__file__).parent / "stock-worker.js", folder / "worker.js")
        (folder / "index.html").write_text(_STOCK_PAGE, "utf-8")
        return self._serve(folder, "")

    @contextmanager
    def slow_link(self) -> Iterator[None]:
        self.site.rate = _SLOW
        try:
            yield
        finally:
            self.site.rate = 0

    @contextmanager
    def cold_page(self, script: str = "", *, phone: bool = False) -> Iterator[Page]:
        """A page in a browser of its own, with nothing cached and no offline copy."""
        browser = launch(self._playwright, "chromium")
        try:
            page = browser.new_page(viewport=_PHONE if phone else _WIDE, has_touch=phone, is_mobile=phone)
            page.set_default_timeout(180_000)
            page.add_init_script(f"delete Navigator.prototype.serviceWorker; {script}")
            page.wait_for_timeout(1000)  # The browser's own start would compete for the cores.
            yield page
        finally:
            browser.close()
