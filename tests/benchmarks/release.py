"""What a returning reader fetches after one word of the rules has changed."""

import shutil
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from mkdocs.commands.build import build
from mkdocs.config import load_config

from tests.support.browser.hands import cached
from toccat_site.assets.bundle.tools import ROOT

from .report import Row, at_most
from .stage import Stage

CHAPTER, WORD, OTHER_WORD = "rules/hitting.md", " stone ", " piece "
"""A chapter is the worst case: its words stand in the booklet and in two PDFs too."""

_UPDATE = """async () => {
    const registration = await navigator.serviceWorker.getRegistration();
    await registration.update();
    while (!registration.waiting) await new Promise((done) => setTimeout(done, 100));
}"""


def build_with_another_word(work: Path) -> Path:
    docs = shutil.copytree(ROOT / "docs", work / "docs")
    text = (docs / CHAPTER).read_text("utf-8")
    assert WORD in text
    (docs / CHAPTER).write_text(text.replace(WORD, OTHER_WORD, 1), "utf-8")
    build(load_config(str(ROOT / "mkdocs.yml"), docs_dir=str(docs), site_dir=str(work / "site")))
    return work / "site"


def run(stage: Stage) -> Iterator[Row]:
    site, first_edition = stage.site, stage.site.folder
    with TemporaryDirectory() as work:
        second_edition = build_with_another_word(Path(work))
        with stage.cold_page(offline_copy=True) as page:
            site.sent = 0
            page.goto(site.url)
            cached(page)
            first_visit = site.sent
            page.context.new_cdp_session(page).send("Network.clearBrowserCache")
            site.folder, site.sent = second_edition, 0
            page.reload()
            page.evaluate(_UPDATE)
            site.folder = first_edition
    what = "Bytes for a one-word release, with an empty HTTP cache"
    yield at_most(what, site.sent / 1e6, first_visit / 1e6, "MB", 0.05)
