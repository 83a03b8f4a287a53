"""What the browser benchmarks run on: the built site, its stock twin, a metered link and a cold browser."""

import shutil
import threading
import time
import zipfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import cached_property
from http.server import BaseHTTPRequestHandler
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Page, Playwright, sync_playwright

from tests.support.browser.browsers import launch
from tests.support.browser.hands import ONE_BOARD, engine_ready
from toccat_site.assets.bundle.runtime import PYODIDE
from toccat_site.assets.bundle.tools import ROOT
from toccat_site.book import FOLDER
from toccat_site.publish.commands import build
from toccat_site.publish.server import SiteServer

SLOW = 1.6e6
"""Bits a second."""
_PACKET = 2920
_BARE_PAGE = """<!doctype html><title>Bare</title><script>
new Worker("worker.js", { type: "module" }).onmessage = () => performance.mark("toccat:ready");
</script>"""


class MeteredServer(SiteServer):
    """Counts the compressed bytes that it sends. With a `rate`, all connections share one link."""

    def __init__(self, folder: Path) -> None:
        super().__init__(folder)
        self.rate, self.sent = 0.0, 0
        self._free_at, self._lock = 0.0, threading.Lock()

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
        """The same pages, with no shipped answers and with Pyodide as npm delivers it."""
        folder = shutil.copytree(self.site.folder, self._work / "stock")
        for answers in (folder / FOLDER / "answers").iterdir():
            answers.write_text("[]")
        (runtime,) = (worker.parent for worker in (folder / FOLDER).glob("runtime-*/worker.js"))
        shutil.copytree(PYODIDE, runtime, dirs_exist_ok=True)
        shutil.copyfile(Path(__file__).parent / "stock-worker.js", runtime / "worker.js")
        with zipfile.ZipFile(runtime / "source.zip", "w", zipfile.ZIP_DEFLATED) as archive:
            for file in (ROOT / "toccat").rglob("*"):
                if file.suffix in (".py", ".json"):
                    archive.write(file, file.relative_to(ROOT))
        return self._serve(folder)

    @cached_property
    def bare(self) -> MeteredServer:
        """A page with nothing but a worker, which starts Pyodide as npm delivers it."""
        folder = shutil.copytree(PYODIDE, self._work / "bare")
        shutil.copyfile(Path(__file__).parent / "bare-worker.js", folder / "worker.js")
        (folder / "index.html").write_text(_BARE_PAGE, "utf-8")
        return self._serve(folder, "")

    def copy_of_page(self, address: str, name: str, html: str) -> str:
        """Serve a changed page beside the one at `address`."""
        folder = (self.site.folder / address).with_name(name)
        folder.mkdir(exist_ok=True)
        (folder / "index.html").write_text(html, "utf-8")
        return f"{folder.relative_to(self.site.folder).as_posix()}/"

    @contextmanager
    def cold_page(self, script: str = "", *, offline_copy: bool = False) -> Iterator[Page]:
        """A page in a browser of its own, with nothing cached."""
        browser = launch(self._playwright, "chromium")
        try:
            page = browser.new_page(viewport={"width": 1280, "height": 900})
            page.set_default_timeout(180_000)
            page.add_init_script(
                script if offline_copy else f"delete Navigator.prototype.serviceWorker; {script}"
            )
            page.wait_for_timeout(1000)  # The browser's own start would compete for the cores.
            yield page
        finally:
            browser.close()
