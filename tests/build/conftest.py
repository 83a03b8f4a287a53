from html.parser import HTMLParser

import pytest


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
