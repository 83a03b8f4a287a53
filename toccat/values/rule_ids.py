"""The ids by which awards, refusals and the site's anchors name the rules. They never change."""

from enum import StrEnum


class RuleId(StrEnum):
    """An id is public as a string, so it compares, prints and serialises as one."""

    SETUP = "setup"
    FIRST_THROW = "first-throw"
    TURN = "turn"
    MOVE = "move"
    DOUBLET = "doublet"
    BLOCKED = "blocked"
    PLAY_BOTH = "play-both"
    UNPLAYED = "unplayed"
    CORNER_PAIR = "corner-pair"
    THEIR_CORNER = "their-corner"
    CORNER_BY_FORCE = "corner-by-force"
    CORNER_AGAIN = "corner-again"
    HIT = "hit"
    CORNER_HIT = "corner-hit"
    JAN = "jan"
    MUST_CLOSE = "must-close"
    GUARDED = "guarded"
    PAIR_ENTRY = "pair-entry"
    BEAR_OFF = "bear-off"
    PLAY_INSIDE = "play-inside"
    EDGE = "edge"
    MARCH = "march"
    AFTER_MARCH = "after-march"
    GAME = "game"
    STAY_OR_GO = "stay-or-go"
    MATCH = "match"
    TOUCH_MOVE = "touch-move"
    SCHOOL = "school"
    SCHOOL_CALL = "school-call"
    WRONG_STONE = "wrong-stone"
    NAME_DICE = "name-dice"
    COCKED_DICE = "cocked-dice"
    BROKEN_DIE = "broken-die"

    def __repr__(self) -> str:
        return repr(self.value)
