"""How far back Undo goes."""

from collections.abc import Sequence

from ..values.position import Side
from .actions import Draw, MakePlay, ThrowDice
from .history import Entry


def entries_kept(entries: Sequence[Entry], real_dice: bool) -> int | None:
    """How many entries remain without a person's last action, or None if there is nothing to undo."""
    for count in reversed(range(len(entries))):
        computer = entries[count].before.terms.computer
        if computer is None or _is_a_persons_decision(entries[count], computer.side, real_dice):
            return count
    return None


def _is_a_persons_decision(entry: Entry, computer: Side, real_dice: bool) -> bool:
    """Against the computer a throw stands, unless it was typed in and so may be a slip."""
    action, judgement = entry.action, entry.before.judgement
    if isinstance(action, Draw | ThrowDice):
        return real_dice
    if action.side is computer:
        return False
    had_to_pass = (
        isinstance(action, MakePlay) and not action.moves and judgement and len(judgement.plays) == 1
    )
    return not had_to_pass
