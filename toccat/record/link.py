"""A match as the part of a link after `#`: `v=1&dice=SEED&match=` and the record, packed by zlib, in base64.

The page joins the fields, in `widgets/elements/match/library/sharing.ts`, since the seed is the page's.
"""

import re
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from typing import NamedTuple

from ..values.errors import NotationError
from ..values.link import link_fields
from ..values.text import LIMITS, MOST_RECORD_BYTES, check_length

VERSION = "1"
_ROOM_FOR_FIELDS = len(f"v={VERSION}&dice={2**32}&match=")

_CUT_SHORT = "This link has been cut short. Ask for it again, and copy all of it."
_DAMAGED = "This link has been changed on its way, and cannot be read. Ask for it again."


class MatchLink(NamedTuple):
    record: str
    seed: int
    """It fixes the dice to come, and tells this match from others that begin alike."""


def packed(record: str) -> str | None:
    """The field `match`, or None if the link would be too long."""
    data = zlib.compress(record.encode(errors="replace"), 9)
    # So that it ends with a letter: programs that find links in a message leave a last "=" or "-" out.
    text = urlsafe_b64encode(data + bytes(3 - len(data) % 3)).decode()
    return text if len(text) + _ROOM_FOR_FIELDS <= LIMITS["match_link"] else None


def read_link(text: str) -> MatchLink:
    check_length(text.removeprefix("#"), "match_link")
    fields = link_fields(text, VERSION)
    if "match" not in fields:
        raise NotationError(_CUT_SHORT)
    if not re.fullmatch("[0-9]{1,10}", fields.get("dice", "")):
        raise NotationError(_DAMAGED)
    return MatchLink(_unpacked(fields["match"]), int(fields["dice"]))


def _unpacked(field: str) -> str:
    # An e-mail may have broken the line, or a sentence put its full stop on the end.
    letters = re.sub("[^A-Za-z0-9_-]", "", field)
    if len(letters) % 4 == 1:  # Less than a byte.
        letters = letters[:-1]
    unpacker = zlib.decompressobj()
    try:
        data = unpacker.decompress(urlsafe_b64decode(f"{letters}=="), MOST_RECORD_BYTES)
    except zlib.error:
        raise NotationError(_DAMAGED) from None
    if len(data) == MOST_RECORD_BYTES:
        raise NotationError(
            f"The match in this link is too long: the limit is {LIMITS['record']:,} characters."
        )
    if not unpacker.eof:
        raise NotationError(_CUT_SHORT)
    return data.decode(errors="replace")
