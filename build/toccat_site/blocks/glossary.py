"""The `glossary` block: one term. The plugin reads them all first, to link the terms in other pages."""

import re
from html import escape

from ..book import Book, Term
from ..source import Fields

DECLARATION = re.compile(r"^```glossary\n(.*?)\n```", re.MULTILINE | re.DOTALL)
_OTHERS = {"german": "German", "french": "French", "backgammon": "Backgammon", "source": "In the source text"}
_LANGUAGES = {"German": ' lang="de"', "French": ' lang="fr"'}


def read(source: str) -> tuple[Term, str]:
    fields = Fields(source, ("term", "means"), ("links", "rule", *_OTHERS))
    name = fields["term"]
    forms = [form.strip() for form in fields["links"].split(",") if form.strip()]
    others = {title: fields[key] for key, title in _OTHERS.items() if fields[key]}
    anchor = re.sub(r"[^a-z]+", "-", name.lower().replace("'", ""))
    return Term(anchor, name, fields["means"], forms, others), fields["rule"]


def render(source: str, book: Book) -> str:
    term, rule = read(source)
    others = "".join(
        f"<div><dt>{title}</dt> <dd{_LANGUAGES.get(title, '')}>{escape(words)}</dd> </div>"
        for title, words in term.others.items()
    )
    return (
        f'<div class="tc-entry"><h2 id="{term.id}">{escape(term.name)}</h2>'
        f"<p>{escape(term.meaning)} {book.cite(rule)}</p>{others and f'<dl>{others}</dl>'}</div>"
    )
