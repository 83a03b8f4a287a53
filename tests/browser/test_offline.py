"""The offline copy: a visit without a network, a new release, and healing after something has gone wrong."""

import json
import shutil
from http import HTTPStatus

import pytest
from playwright.sync_api import expect

from tests.support.browser.hands import ONE_BOARD, button, cached, engine_answers
from tests.support.servers import Unreliable
from toccat_site.assets import bundle
from toccat_site.assets.offline import write_service_worker
from toccat_site.book import sha256

CHAPTER = "rules/jans/"
PLAIN_PAGE = "reference/licences/"
"""It starts no engine."""
HASH = """async (address) => {
    const response = await fetch(address);
    const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", await response.arrayBuffer()));
    return [response.headers.get("Content-Type"), btoa(String.fromCharCode(...digest))];
}"""
UPDATE = """async () => {
    const registration = await navigator.serviceWorker.getRegistration();
    await registration.update();
    const worker = registration.installing;
    await new Promise((done) => worker.addEventListener("statechange", done));
    return worker.state;
}"""
COUNT_FILES = """async () => {
    const [name] = await caches.keys();
    return name ? (await (await caches.open(name)).keys()).length : 0;
}"""
DAMAGE = """async (endings) => {
    const cache = await caches.open((await caches.keys())[0]);
    const chosen = (await cache.keys()).filter(({ url }) => endings.some((ending) => url.endsWith(ending)));
    for (const file of chosen) await cache.put(file, new Response("damaged"));
    return chosen.length;
}"""
DELETE_COPY = "async () => { for (const name of await caches.keys()) await caches.delete(name) }"


def release(folder):
    write_service_worker(folder, bundle.ensure() / "widgets/sw.js")


def second_edition(folder):
    for file in folder / PLAIN_PAGE / "index.html", folder / CHAPTER / "index.html":
        file.write_text(file.read_text("utf-8").replace("</h1>", " (second edition)</h1>"), "utf-8")
    release(folder)


@pytest.fixture
def small_site(site, tmp_path):
    """Three pages and their assets, as a release that is quick to copy."""
    folder = tmp_path / "site"
    shutil.copytree(site / "assets", folder / "assets", ignore=shutil.ignore_patterns("answers"))
    for page in PLAIN_PAGE, ONE_BOARD, CHAPTER:
        (folder / page).mkdir(parents=True, exist_ok=True)
        shutil.copy(site / page / "index.html", folder / page)
    shutil.copy(site / "sitemap.xml", folder)
    release(folder)
    return folder


@pytest.fixture
def server(small_site, serving):
    with serving(small_site, Unreliable) as server:
        yield server


@pytest.fixture
def page(visit, server):
    """A reader who has the offline copy of the small site."""
    page = visit(PLAIN_PAGE, base=server.url, offline_copy=True)
    cached(page)
    return page


def until(page, function, wanted):
    page.evaluate(
        f"""async (wanted) => {{
            for (let tries = 0; (await ({function})()) !== wanted; tries++) {{
                if (tries > 400) throw new Error("It never came to " + wanted);
                await new Promise((done) => setTimeout(done, 200));
            }}
        }}""",
        wanted,
    )


@pytest.mark.main_flow
def test_after_one_visit_everything_works_without_a_network(visit, site, serving, browser_name):
    with serving(site, Unreliable) as server:
        page = visit(PLAIN_PAGE, base=server.url, offline_copy=True)
        cached(page)
        server.unplugged = True
        page.goto(server.url + ONE_BOARD)
        engine_answers(page)
        page.get_by_role("textbox", name="Search").press_sequentially("Hucke")
        expect(page.locator(".md-search-result")).to_contain_text("Glossary")

        page.goto(server.url + "print/")
        assert page.evaluate("[...document.images].every((image) => image.naturalWidth > 0)")
        for pdf in site.glob("*.pdf"):
            assert page.evaluate(HASH, server.url + pdf.name) == ["application/pdf", sha256(pdf.read_bytes())]
        if browser_name == "chromium":  # Firefox's driver does not say who answered.
            with page.expect_response("**/toccategli-kit-a4.pdf") as answer:
                page.get_by_role("link", name="PDF, A4: the club kit").click()
            assert answer.value.ok and answer.value.from_service_worker


def test_it_can_be_added_to_a_home_screen(visit, site):
    page = visit(PLAIN_PAGE)
    manifest = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert manifest["errors"] == []
    data = json.loads(manifest["data"])
    assert data["display"] == "standalone"
    assert {"192x192", "512x512"} <= {
        icon["sizes"] for icon in data["icons"] if (site / icon["src"]).exists()
    }


def test_a_new_release_replaces_the_old_one_whole_and_fetches_only_what_changed(page, server, small_site):
    chapter = small_site / CHAPTER / "index.html"
    old = chapter.read_bytes()
    second_edition(small_site)
    new = chapter.read_bytes()

    def is_second_edition(address):
        return "second edition" in page.evaluate(
            "(it) => fetch(it).then((got) => got.text())", server.url + address
        )

    chapter.write_bytes(old)  # A host that is half-way through its upload.
    assert page.evaluate(UPDATE) == "redundant"
    assert not is_second_edition(PLAIN_PAGE)

    chapter.write_bytes(new)
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    server.asked.clear()
    assert page.evaluate(UPDATE) == "installed"
    assert set(server.asked) - {PLAIN_PAGE} == {"sw.js", CHAPTER}
    assert not is_second_edition(CHAPTER)
    button(page, "Load it").click()
    expect(page.locator("h1")).to_contain_text("second edition")
    assert is_second_edition(CHAPTER)
    assert len(page.evaluate("caches.keys()")) == 1


@pytest.mark.main_flow
def test_a_damaged_or_deleted_copy_heals(page, server):
    whole = page.evaluate(COUNT_FILES)
    damaged = ["engine.bin", "pyodide-wasm.bin", "/main.js", ONE_BOARD]
    assert page.evaluate(DAMAGE, damaged) == len(damaged)
    page.goto(server.url + ONE_BOARD)
    engine_answers(page)

    page.evaluate(DELETE_COPY)
    page.reload()
    until(page, COUNT_FILES, whole)
    server.unplugged = True
    page.goto(server.url + CHAPTER)
    expect(page.locator("h1")).to_contain_text("Jans")
    page.goto(server.url + ONE_BOARD)
    engine_answers(page)


@pytest.mark.parametrize("has_a_script_there", [False, True])
def test_it_steps_aside_for_another_site_but_not_for_a_server_that_is_down(
    page, server, tmp_path, has_a_script_there
):
    (tmp_path / PLAIN_PAGE).mkdir(parents=True)
    (tmp_path / PLAIN_PAGE / "index.html").write_text("<h1>Another site</h1>")
    if has_a_script_there:  # Such a site answers every address with its one page.
        (tmp_path / "sw.js").write_text("<h1>Another site</h1>")
    page.evaluate("localStorage.kept = 'a match'")

    server.status = HTTPStatus.SERVICE_UNAVAILABLE
    server.asked.clear()
    page.goto(server.url + ONE_BOARD)
    engine_answers(page)
    assert "sw.js" in server.asked and page.evaluate(COUNT_FILES) > 0

    server.status, server.folder = None, tmp_path
    page.goto(server.url + PLAIN_PAGE, wait_until="commit")
    expect(page.locator("h1")).to_have_text("Another site")
    until(page, "async () => (await navigator.serviceWorker.getRegistrations()).length", 0)
    assert (page.evaluate("caches.keys()"), page.evaluate("localStorage.kept")) == ([], "a match")


def test_a_lost_file_is_never_replaced_from_another_release(page, server, small_site):
    assert page.evaluate(DAMAGE, [CHAPTER]) == 1
    second_edition(small_site)
    assert (
        page.evaluate("(it) => fetch(it).then(() => 'mixed', () => 'refused')", server.url + CHAPTER)
        == "refused"
    )
    for address in CHAPTER, PLAIN_PAGE:
        page.goto(server.url + address)
        expect(page.locator("h1")).to_contain_text("second edition")


@pytest.mark.main_flow
def test_the_engine_starts_from_the_copy_where_a_workers_own_requests_fail(visit, server, small_site):
    """As they do in Firefox 140 while it is offline, before the service worker can answer them."""
    files = [file.relative_to(small_site).as_posix() for file in small_site.glob("assets/toccat/runtime-*/*")]
    page = visit(PLAIN_PAGE, base=server.url)
    keep = """async (addresses) => (await caches.open("copy")).addAll(
        addresses.map((address) => new Request(address, { cache: "no-store" })))"""
    page.evaluate(keep, [server.url + file for file in files])
    server.unreachable = ".bin"
    page.goto(server.url + ONE_BOARD)
    engine_answers(page)
