"""The `reading` block: the switch for one reading. And the bar that shows the reader's choices."""

from toccat.values.readings import CHOICES
from toccat.values.text import listed

from ..book import Book
from ..prose import inline
from ..source import Fields
from ..variants import ALL, when


def render(source: str, book: Book) -> str:
    fields = Fields(source, ("id", "question", "default", "other"))
    name = fields["id"]
    if name not in CHOICES:
        raise fields.error("id", f"The readings are {listed(list(CHOICES))}.")
    options = "".join(
        f'<label><input type="radio" name="{name}" value="{value}"{" checked" * (key == "default")}>'
        f"<span>{inline(fields[key], book)} "
        f"<small>{name}={value}{', the default' * (key == 'default')}</small></span></label>"
        for key, value in zip(("default", "other"), CHOICES[name], strict=True)
    )
    return (
        f'<toccat-reading name="{name}"><fieldset disabled><legend>{fields["question"]}</legend>'
        f"{options}</fieldset></toccat-reading>"
    )


def chosen_readings() -> str:
    """Markup in which only the readings that the reader has switched are shown."""
    return "".join(
        f"<code{when([n for n, each in enumerate(ALL) if each[name] == other])}>{name}={other}</code> "
        for name, (_, other) in CHOICES.items()
    )


def bar(book: Book) -> str:
    title = (
        f'<a href="{book.url(book.pages["readings"])}">Your readings</a>'
        if "readings" in book.pages
        else "Your readings"
    )
    return (
        f"<toccat-readings-bar data-search-exclude><span>{title}:</span> {chosen_readings()}"
        '<button type="button" class="tc-button">Back to the defaults</button></toccat-readings-bar>'
    )
