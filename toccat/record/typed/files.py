"""A saved file as text."""

from ...values.errors import NotationError
from ...values.text import LIMITS, MOST_RECORD_BYTES

_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp1252"]
_GARBLED_LETTERS = [letter.encode().decode("cp1252", "replace") for letter in map(chr, range(0xC0, 0x100))]


def text_of(data: bytes) -> str:
    from charset_normalizer import from_bytes  # Only here, so that `import toccat` does not load it.

    if len(data) > MOST_RECORD_BYTES:
        raise NotationError(f"This record is too long: the limit is {LIMITS['record']:,} characters.")
    # It must decode the whole file, but rates only its start, and refuses none for its looks: a rare name
    # would count against UTF-8.
    found = from_bytes(
        data,
        cp_isolation=_ENCODINGS,
        steps=1,
        chunk_size=12,
        threshold=9,
        preemptive_behaviour=False,
    ).best()
    if found is None:
        raise NotationError("This file is not text in UTF-8, UTF-16 or Windows-1252. Save it as plain text.")
    text = str(found)
    if found.encoding == "cp1252" and any(garbled in text for garbled in _GARBLED_LETTERS):
        raise NotationError(
            "This file mixes UTF-8 with Windows-1252, which would garble its letters. Save it again as UTF-8."
        )
    return text
