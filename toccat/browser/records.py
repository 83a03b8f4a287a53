"""The page sends a match as its record. The latest is kept, so that the next request need not replay it."""

from ..record.record import Record
from ..record.typed.reader import replay
from ..values.text import check_length

_latest: dict[str, Record] = {}


def text_for_the_page(record: Record) -> str:
    """A record that would be too long to read back is refused."""
    text = str(record)
    check_length(text, "record")
    _latest.clear()
    _latest[text] = record
    return text


def record_of(text: str) -> Record:
    return _latest.get(text) or replay(text)
