"""The MkDocs plugin. It only wires the blocks, the prose and the front end into a build."""

import re
from functools import partial
from pathlib import Path
from typing import Literal

from jinja2 import Environment
from markdown import Extension, Markdown
from mkdocs.config import config_options as options
from mkdocs.config.base import Config
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.plugins import BasePlugin, event_priority
from mkdocs.structure.files import File, Files
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page

from toccat.rules.catalog import RULES

from . import theme
from .assets import bundle, frontend, offline
from .blocks import fences, kinds, render
from .blocks.reference import glossary
from .book import Book, rule_page
from .course.outline import Outline, read_lessons
from .edition import checks
from .edition.read import FOLDER, read_edition
from .markdown import booklet
from .prose import inline

_PAGES = {
    "referee": "name: referee",
    "embed": "name: embed",
    "coached": "name: coached",
    "strategy": "# Strategy",
    "course": "```course",
    "glossary": "```glossary",
    "readings": "```reading",
    "legend": "```legend",
    "concordance": "name: passages",
    "witnesses": "name: witnesses",
    "notes": "name: remarks",
    "citing": "name: citation",
}
"""The pages that others link to, and the line by which each is known."""


class ToccatConfig(Config):  # type: ignore[no-untyped-call]
    rulebook_url = options.Optional(options.URL(is_dir=True))
    """Where a copy of the rulebook is published, for the boards of another site to link their rules to."""
    rulebook = options.Type(bool, default=False)
    """Set by the rulebook itself, for its own blocks, theme and offline copy."""


class _ProseExtension(Extension):
    def __init__(self, book: Book) -> None:
        super().__init__()
        self.book = book

    def extendMarkdown(self, md: Markdown) -> None:
        inline.extend(md, self.book)


class ToccatPlugin(BasePlugin[ToccatConfig]):  # type: ignore[no-untyped-call]
    live_reload = False
    book: Book
    sources: list[File]

    def on_startup(self, *, command: Literal["build", "gh-deploy", "serve"], dirty: bool) -> None:
        self.live_reload = command == "serve"

    def on_config(self, config: MkDocsConfig) -> None:
        self.book = Book()
        parsers = kinds.ALL if self.config.rulebook else kinds.FOR_ANY_SITE
        if "pymdownx.superfences" not in config.markdown_extensions:
            config.markdown_extensions.append("pymdownx.superfences")
        custom = config.mdx_configs.setdefault("pymdownx.superfences", {}).setdefault("custom_fences", [])
        custom += [
            {"name": kind, "class": kind, "format": partial(self._format, kind, parse)}
            for kind, parse in parsers.items()
        ]
        if self.config.rulebook:
            config.markdown_extensions.append(_ProseExtension(self.book))  # type: ignore[arg-type]
            theme.install(config)
            self.book.edition = read_edition(Path(config.docs_dir) / FOLDER)
            checks.check(self.book.edition)

    def _format(
        self,
        kind: str,
        parse: kinds.Parser,
        source: str,
        _language: str,
        _class_name: str,
        _options: object,
        md: Markdown,
        **_: object,
    ) -> str:
        """SuperFences gives the arguments from `source` on."""
        html = fences.render(kind, parse, source, self.book, self.sources)
        fences.keep_out_of_paragraphs(html, md)
        return html

    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> None:
        book, pages = self.book, files.documentation_pages()
        url = self.config.rulebook_url or ""
        if url or self.config.rulebook:
            book.rule_pages = {name: url + rule_page(name) for name in RULES}
        if url:
            book.pages["referee"] = f"{url}play/referee/"
            book.pages["strategy"] = f"{url}strategy/"
        for file in pages if self.config.rulebook else ():
            text = file.content_string
            book.terms += [glossary.parse(source).term for source in glossary.DECLARATION.findall(text)]
            book.pages |= {name: file.url for name, line in _PAGES.items() if line in text.split("\n")}
        try:
            self.assets = bundle.ensure()
        except OSError as error:
            raise PluginError(str(error)) from None
        # An offline copy would hide an author's changes, so `mkdocs serve` makes none.
        self.offline = self.config.rulebook and not self.live_reload
        built = frontend.collect(self.assets, book, self.config.rulebook, self.offline)
        for name, data in built.files.items():
            files.append(File.generated(config, name, content=data))
        for name in built.scripts:
            script = options.ExtraScriptValue(name)
            script.type = "module"
            config.extra_javascript.append(script)
        config.extra_css.insert(0, built.style_sheet)
        self.head = built.head

    def on_nav(self, nav: Navigation, /, *, config: MkDocsConfig, files: Files) -> None:
        if self.config.rulebook:
            self.book.outline = Outline(read_lessons(page.file for page in nav.pages), self.book.pages)

    def on_page_markdown(self, markdown: str, /, *, page: Page, config: MkDocsConfig, files: Files) -> str:
        chapters = booklet.chapters(page.meta.get("booklet", []), files) if self.config.rulebook else []
        self.sources, self.book.page_url, self.book.ids = [page.file, *chapters], page.url, set()
        self.book.links_terms = page.meta.get("terms", True)
        return "\n\n".join([markdown, *map(booklet.as_section, chapters)])

    def on_page_content(self, html: str, /, *, page: Page, config: MkDocsConfig, files: Files) -> str:
        # MkDocs checks links to anchors, but does not look for those inside a fenced block.
        page.present_anchor_ids = {*(page.present_anchor_ids or ()), *re.findall(r' id="([^"]+)"', html)}
        if lesson := self.book.outline.lesson_at(page.url):
            html = render.render("learning/lesson.html", self.book, lesson) + html
        if self.config.rulebook:
            html = inline.with_throws_unbroken(html)
        elif "<toccat-" not in html:
            return html
        return render.render("reference/readings-bar.html", self.book) + html

    def on_env(self, env: Environment, /, *, config: MkDocsConfig, files: Files) -> None:
        if self.book.edition:
            pages = [file.page for file in files.documentation_pages() if file.page]
            anchors = {page.url: page.present_anchor_ids or set() for page in pages}
            checks.check_pages(self.book.edition, self.book, anchors)
            for printed in self.book.printed.values():
                # Imported here, so that a site that only uses the boards never loads Typst.
                from .paper import typeset

                self.book.files.update(
                    typeset.files(printed, files, config.site_url or "", self.book.edition)
                )

    def on_post_page(self, output: str, /, *, page: Page, config: MkDocsConfig) -> str:
        return output.replace("</head>", f"{self.head}</head>", 1)

    @event_priority(-100)  # Last, when the search index has been written too.
    def on_post_build(self, *, config: MkDocsConfig) -> None:
        site = Path(config.site_dir)
        for name, data in self.book.files.items():
            (site / name).parent.mkdir(parents=True, exist_ok=True)
            (site / name).write_bytes(data)
        if self.offline:
            theme.remove_unused_files(site)
            offline.write_service_worker(site, self.assets / "widgets" / "sw.js")
