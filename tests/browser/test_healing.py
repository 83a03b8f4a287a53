"""The offline copy and the engine's files, after something has gone wrong with them."""

import shutil
from http import HTTPStatus

import pytest
from playwright.sync_api import expect

from tests.support.browser.hands import ONE_BOARD, button, cached, set_dice
from tests.support.servers import Unreliable
from toccat_site.assets import bundle
from toccat_site.assets.offline import write_service_worker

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


def engine_answers(page):
    board = page.locator("#try-it")
    set_dice(board, 6, 6)
    expect(board).to_contain_text("White throws 6-6")


@pytest.mark.parametrize(("file", "way_on"), [("engine.bin", "retry"), ("pyodide.asm.wasm", "reload")])
def test_a_file_that_arrived_damaged_is_fetched_again(visit, site, serving, file, way_on):
    with serving(site, Unreliable) as server:
        server.damaged = file
        page = visit(ONE_BOARD, base=server.url)
        board = page.locator("#try-it")
        set_dice(board, 6, 6)
        expect(board).to_contain_text(f"{file} did not load (it arrived damaged)")
        server.damaged = ()
        button(board, "Try again").click() if way_on == "retry" else page.reload()
        engine_answers(page)


@pytest.mark.main_flow
def test_a_damaged_or_deleted_copy_heals(visit, site, serving):
    with serving(site, Unreliable) as server:
        page = visit(ONE_BOARD, base=server.url, offline_copy=True)
        cached(page)
        whole = page.evaluate(COUNT_FILES)

        damaged = ["engine.bin", ".wasm", "/main.js", ONE_BOARD]
        assert page.evaluate(DAMAGE, damaged) == len(damaged)
        page.reload()
        engine_answers(page)

        page.evaluate(DELETE_COPY)
        page.reload()
        until(page, COUNT_FILES, whole)
        server.unplugged = True
        page.goto(server.url + "rules/jans/")
        expect(page.locator("h1")).to_contain_text("Jans")
        page.goto(server.url + ONE_BOARD)
        engine_answers(page)


@pytest.mark.parametrize("has_a_script_there", [False, True])
def test_it_steps_aside_for_another_site_but_not_for_a_server_that_is_down(
    visit, site, serving, tmp_path, has_a_script_there
):
    (tmp_path / "index.html").write_text("<h1>Another site</h1>")
    if has_a_script_there:  # Such a site answers every address with its one page.
        (tmp_path / "sw.js").write_text("<h1>Another site</h1>")
    with serving(site, Unreliable) as server:
        page = visit("", base=server.url, offline_copy=True)
        cached(page)
        page.evaluate("localStorage.kept = 'a match'")

        server.status = HTTPStatus.SERVICE_UNAVAILABLE
        page.goto(server.url + ONE_BOARD)
        engine_answers(page)
        assert "sw.js" in server.asked and page.evaluate(COUNT_FILES) > 0

        server.status, server.folder = None, tmp_path
        page.goto(server.url, wait_until="commit")
        expect(page.locator("h1")).to_have_text("Another site")
        until(page, "async () => (await navigator.serviceWorker.getRegistrations()).length", 0)
        assert (page.evaluate("caches.keys()"), page.evaluate("localStorage.kept")) == ([], "a match")


def test_a_lost_file_is_never_replaced_from_another_release(visit, site, serving, tmp_path):
    second = shutil.copytree(site, tmp_path / "site")
    for file in second / "index.html", second / "strategy/index.html":
        file.write_text(file.read_text().replace("</h1>", " (second edition)</h1>"))
    write_service_worker(second, bundle.ensure() / "widgets/sw.js")
    with serving(site) as server:
        page = visit("", base=server.url, offline_copy=True)
        cached(page)
        page.evaluate(DAMAGE, ["/strategy/"])
        server.folder = second
        assert page.evaluate("fetch('strategy/').then(() => 'mixed', () => 'refused')") == "refused"
        page.goto(server.url + "strategy/")
        expect(page.locator("h1")).to_contain_text("second edition")
        page.goto(server.url)
        expect(page.locator("h1")).to_contain_text("second edition")


@pytest.mark.main_flow
def test_the_engine_starts_from_the_copy_where_a_workers_own_requests_fail(visit, site, serving):
    """As they do in Firefox 140 while it is offline, before the service worker can answer them."""
    files = [file.relative_to(site).as_posix() for file in site.glob("assets/toccat/runtime-*/*")]
    with serving(site, Unreliable) as server:
        page = visit("reference/licences/", base=server.url)
        keep = """async (addresses) => (await caches.open("copy")).addAll(
            addresses.map((address) => new Request(address, { cache: "no-store" })))"""
        page.evaluate(keep, [server.url + file for file in files])
        server.unreachable = ".bin", ".wasm", ".asm.js"
        page.goto(server.url + ONE_BOARD)
        engine_answers(page)
