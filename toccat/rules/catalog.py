"""Every rule that the engine or the site can cite. Ids and numbers are public and never change."""

from typing import NamedTuple


class Rule(NamedTuple):
    number: str
    title: str
    status: str
    """How well the sources support it: attested, inferred or editorial, and any exception."""


RULES = {
    "setup": Rule("1.1", "Setting up", "attested"),
    "first-throw": Rule("1.2", "The draw", "attested, details editorial"),
    "turn": Rule("1.3", "A turn", "inferred"),
    "move": Rule("2.1", "Moving a stone", "attested"),
    "doublet": Rule("2.2", "Doublets", "inferred, names attested"),
    "blocked": Rule("2.3", "Blocked points", "inferred"),
    "play-both": Rule("2.4", "Play both dice", "inferred"),
    "unplayed": Rule("2.5", "Unplayed dice", "attested"),
    "corner-pair": Rule("3.1", "Two stones for the corner", "attested"),
    "their-corner": Rule("3.2", "The opponent's corner", "attested"),
    "corner-by-force": Rule("3.3", "The corner by force", "attested"),
    "corner-again": Rule("3.4", "Taking the corner again", "attested"),
    "hit": Rule("4.1", "Hitting a blot", "attested, ways inferred"),
    "corner-hit": Rule("4.2", "Hitting the corner", "attested"),
    "jan": Rule("5.1", "Closing a Jan", "attested"),
    "must-close": Rule("5.2", "Close if you can", "inferred"),
    "guarded": Rule("5.3", "Guarded tables", "attested, fourth table inferred"),
    "pair-entry": Rule("5.4", "Entering as a pair", "attested, choice inferred"),
    "bear-off": Rule("6.1", "Bearing off", "attested"),
    "play-inside": Rule("6.2", "Play inside first", "attested"),
    "edge": Rule("6.3", "The edge", "inferred"),
    "march": Rule("6.4", "The march", "attested"),
    "after-march": Rule("6.5", "After the march", "attested"),
    "game": Rule("7.1", "Winning a game", "attested"),
    "stay-or-go": Rule("7.2", "Stay or go", "attested, first throw inferred"),
    "match": Rule("7.3", "The match", "editorial"),
    "touch-move": Rule("8.1", "Touch and move", "attested"),
    "school": Rule("8.2", "Going to school", "attested"),
    "school-call": Rule("8.3", "Calling a school", "attested"),
    "wrong-stone": Rule("8.4", "The wrong stone", "attested"),
    "name-dice": Rule("8.5", "Name the dice", "attested"),
    "cocked-dice": Rule("8.6", "Cocked dice", "attested"),
    "broken-die": Rule("8.7", "A broken die", "attested"),
}
