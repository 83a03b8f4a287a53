"""The `rule` block: a rule's number, and a label that opens to how well it is attested."""

from toccat.rules.catalog import RULES

from ..book import Book
from ..prose import inline
from ..source import Fields


def render(source: str, book: Book) -> str:
    fields = Fields(source, ("id", "why"))
    if fields["id"] not in RULES:
        raise fields.error("id", f"No rule has the id {fields['id']!r}.")
    number, _, status = RULES[fields["id"]]
    return (
        f'<details class="tc-rule"><summary><b>Rule {number}</b> <span>{status}</span></summary>'
        f"<p>{inline(fields['why'], book)}</p></details>"
    )
