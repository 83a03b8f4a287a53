import json
import shutil

import pytest
from playwright.sync_api import expect

from tests.support.browser.hands import button, cached, set_dice
from tests.support.servers import Unreliable
from toccat_site.assets import bundle
from toccat_site.assets.offline import write_service_worker
from toccat_site.book import sha256

HASH = """async (address) => {
    const response = await fetch(address);
    const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", await response.arrayBuffer()));
    return [response.headers.get("Content-Type"), btoa(String.fromCharCode(...digest))];
}"""


@pytest.mark.main_flow
def test_after_one_visit_everything_works_without_a_network(visit, site, serving):
    with serving(site, Unreliable) as server:
        page = visit("", base=server.url, offline_copy=True)
        cached(page)
        server.unplugged = True
        page.goto(server.url + "rules/hitting/")
        board = page.locator('toccat-board[throw="6-3"]')
        set_dice(board, 3, 3)
        expect(board).to_contain_text("White throws 3-3 and scores 2.")
        page.get_by_role("textbox", name="Search").press_sequentially("Hucke")
        expect(page.locator(".md-search-result")).to_contain_text("Glossary")


def test_the_pdfs_and_their_previews_open_without_a_network(visit, site, serving):
    with serving(site, Unreliable) as server:
        page = visit("print/", base=server.url, offline_copy=True)
        cached(page)
        server.unplugged = True
        page.reload()
        assert page.evaluate("[...document.images].every((image) => image.naturalWidth > 0)")
        with page.expect_response("**/toccategli-kit-a4.pdf") as answer:
            page.get_by_role("link", name="PDF, A4: the club kit").click()
        assert answer.value.ok
        assert answer.value.from_service_worker
        page = page.context.new_page()
        page.goto(server.url)
        for pdf in site.glob("*.pdf"):
            assert page.evaluate(HASH, server.url + pdf.name) == ["application/pdf", sha256(pdf.read_bytes())]


def test_it_can_be_added_to_a_home_screen(visit, site):
    page = visit("")
    manifest = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert manifest["errors"] == []
    data = json.loads(manifest["data"])
    assert data["display"] == "standalone"
    assert {"192x192", "512x512"} <= {
        icon["sizes"] for icon in data["icons"] if (site / icon["src"]).exists()
    }


def test_a_new_release_replaces_the_old_one_whole_or_not_at_all(visit, site, serving, tmp_path):
    copy = shutil.copytree(site, tmp_path / "site")
    pages = [copy / "index.html", copy / "strategy/index.html"]
    update = """async () => {
        const registration = await navigator.serviceWorker.getRegistration();
        await registration.update();
        const worker = registration.installing;
        await new Promise((done) => worker.addEventListener("statechange", done));
        return worker.state;
    }"""
    with serving(copy, Unreliable) as server:
        page = visit("", base=server.url, offline_copy=True)
        cached(page)
        old = pages[1].read_text()
        for file in pages:
            file.write_text(file.read_text().replace("</h1>", " (second edition)</h1>"))
        write_service_worker(copy, bundle.ensure() / "widgets/sw.js")
        new = pages[1].read_text()

        pages[1].write_text(old)  # A host that is half-way through its upload.
        assert page.evaluate(update) == "redundant"
        assert "second edition" not in page.evaluate("fetch('.').then((response) => response.text())")

        pages[1].write_text(new)
        page.context.new_cdp_session(page).send("Network.clearBrowserCache")
        server.asked.clear()
        assert page.evaluate(update) == "installed"
        assert set(server.asked) - {""} == {"sw.js", "strategy/"}
        assert "second edition" not in page.evaluate("fetch('strategy/').then((response) => response.text())")
        button(page, "Load it").click()
        expect(page.locator("h1")).to_contain_text("second edition")
        page.goto(server.url + "strategy/")
        expect(page.locator("h1")).to_contain_text("second edition")
        assert len(page.evaluate("caches.keys()")) == 1
