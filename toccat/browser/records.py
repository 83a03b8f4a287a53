"""The page sends a match as its record. The latest is kept, so that the next request need not replay it."""

from ..record.record import Record
from ..record.typed.reader import replay

_latest: dict[str, Record] = {}


def remember(text: str, record: Record) -> None:
    _latest.clear()
    _latest[text] = record


def record_of(text: str) -> Record:
    return _latest.get(text) or replay(text)
