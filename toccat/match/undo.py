"""How far back Undo goes."""

from collections.abc import Sequence

from ..values.position import Side
from .actions import Draw, ThrowDice
from .history import Entry, is_forced_pass


def entries_kept(entries: Sequence[Entry], real_dice: bool) -> int | None:
    """How many entries remain without a person's last action, or None if there is nothing to undo."""
    for count in reversed(range(len(entries))):
        if is_forced_pass(entries[count]):  # The page would only make it again.
            continue
        computer = entries[count].before.terms.computer
        if computer is None or _is_a_persons_decision(entries[count], computer.side, real_dice):
            return count
    return None


def _is_a_persons_decision(entry: Entry, computer: Side, real_dice: bool) -> bool:
    """Against the computer a throw stands, unless it was typed in and so may be a slip."""
    if isinstance(entry.action, Draw | ThrowDice):
        return real_dice
    return entry.action.side is not computer
