"""Every rule that the engine or the site can cite. Ids and numbers are public and never change."""

from typing import NamedTuple

from ..values.rule_ids import RuleId


class Rule(NamedTuple):
    number: str
    title: str
    status: str
    """How well the sources support it: attested, inferred or editorial, and any exception."""


RULES = {
    RuleId.SETUP: Rule("1.1", "Setting up", "attested"),
    RuleId.FIRST_THROW: Rule("1.2", "The draw", "attested, details editorial"),
    RuleId.TURN: Rule("1.3", "A turn", "inferred"),
    RuleId.MOVE: Rule("2.1", "Moving a stone", "attested"),
    RuleId.DOUBLET: Rule("2.2", "Doublets", "inferred, names attested"),
    RuleId.BLOCKED: Rule("2.3", "Blocked points", "inferred"),
    RuleId.PLAY_BOTH: Rule("2.4", "Play both dice", "inferred"),
    RuleId.UNPLAYED: Rule("2.5", "Unplayed dice", "attested"),
    RuleId.CORNER_PAIR: Rule("3.1", "Two stones for the corner", "attested"),
    RuleId.THEIR_CORNER: Rule("3.2", "The opponent's corner", "attested"),
    RuleId.CORNER_BY_FORCE: Rule("3.3", "The corner by force", "attested"),
    RuleId.CORNER_AGAIN: Rule("3.4", "Taking the corner again", "attested"),
    RuleId.HIT: Rule("4.1", "Hitting a blot", "attested, ways inferred"),
    RuleId.CORNER_HIT: Rule("4.2", "Hitting the corner", "attested"),
    RuleId.JAN: Rule("5.1", "Closing a Jan", "attested"),
    RuleId.MUST_CLOSE: Rule("5.2", "Close if you can", "inferred"),
    RuleId.GUARDED: Rule("5.3", "Guarded tables", "attested, fourth table inferred"),
    RuleId.PAIR_ENTRY: Rule("5.4", "Entering as a pair", "attested, choice inferred"),
    RuleId.BEAR_OFF: Rule("6.1", "Bearing off", "attested"),
    RuleId.PLAY_INSIDE: Rule("6.2", "Play inside first", "attested"),
    RuleId.EDGE: Rule("6.3", "The edge", "inferred"),
    RuleId.MARCH: Rule("6.4", "The march", "attested"),
    RuleId.AFTER_MARCH: Rule("6.5", "After the march", "attested"),
    RuleId.GAME: Rule("7.1", "Winning a game", "attested"),
    RuleId.STAY_OR_GO: Rule("7.2", "Stay or go", "attested, first throw inferred"),
    RuleId.MATCH: Rule("7.3", "The match", "editorial"),
    RuleId.TOUCH_MOVE: Rule("8.1", "Touch and move", "attested"),
    RuleId.SCHOOL: Rule("8.2", "Going to school", "attested"),
    RuleId.SCHOOL_CALL: Rule("8.3", "Calling a school", "attested"),
    RuleId.WRONG_STONE: Rule("8.4", "The wrong stone", "attested"),
    RuleId.NAME_DICE: Rule("8.5", "Name the dice", "attested"),
    RuleId.COCKED_DICE: Rule("8.6", "Cocked dice", "attested"),
    RuleId.BROKEN_DIE: Rule("8.7", "A broken die", "attested"),
}
