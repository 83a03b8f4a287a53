from functools import cache
from html.parser import HTMLParser

import pytest

from tests.pdfs import opened


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.html, self.ids, self.links, self.loads = html, [], [], []
        self.text = ""
        self.feed(html)

    def handle_data(self, data):
        self.text += data

    def handle_starttag(self, tag, attributes):
        found = dict(attributes)
        self.ids += filter(None, [found.get("id")])
        (self.links if tag == "a" else self.loads).extend(filter(None, [found.get("href"), found.get("src")]))


@pytest.fixture(scope="session")
def pages(site):
    return {
        "/" + file.relative_to(site).as_posix().removesuffix("index.html"): Page(file.read_text("utf-8"))
        for file in site.rglob("index.html")
    }


@pytest.fixture(scope="session")
def pdf(site):
    @cache
    def pdf(name, paper="A4"):
        return opened((site / f"toccategli-{name}-{paper.lower()}.pdf").read_bytes())

    return pdf
