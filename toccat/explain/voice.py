"""How a sentence names the two players."""

from typing import NamedTuple

from ..values.position import Side


class Voice(NamedTuple):
    """`you` and `your` are the mover's, for the middle of a sentence."""

    you: str
    your: str
    opponent: Side


def voice_for(mover: Side, reader: Side | None) -> Voice:
    """`reader` is the side that the reader plays, if they play only one."""
    if mover is reader:
        return Voice("you", "your", mover.other)
    return Voice(str(mover), f"{mover}'s", mover.other)
