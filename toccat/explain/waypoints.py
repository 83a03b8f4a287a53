"""What to tell a player who is part-way through a play, or has just made one."""

from ..rules.steps import takes_corner_by_force
from ..rules.waypoints import Waypoint
from ..values.play import Play, moves_of, write_moves
from ..values.position import Side
from ..values.rule_ids import RuleId
from ..values.stones import CORNER, THEIR_CORNER
from .notes import Note


def waypoint_note(waypoint: Waypoint, side: Side) -> Note:
    if waypoint.play:
        return _whole_play(waypoint.play, side, may_go_on=bool(waypoint.onward))
    made = write_moves(moves_of(waypoint.steps))
    if waypoint.stones[THEIR_CORNER]:
        return Note(
            RuleId.THEIR_CORNER, f"{made} so far. The stone only rests on {THEIR_CORNER}, and must go on."
        )
    if waypoint.stones[CORNER] == 1:
        return Note(
            RuleId.CORNER_PAIR, f"{made} so far. The other die must not leave one stone alone on the corner."
        )
    return Note(None, f"{made} so far. Now play the other die.")


def _whole_play(play: Play, side: Side, may_go_on: bool) -> Note:
    if not play.steps:
        if may_go_on:
            return Note(RuleId.PAIR_ENTRY, f"{side} passes, and does not enter with two stones together.")
        return Note(RuleId.PLAY_BOTH, f"{side} cannot play either die.")
    if takes_corner_by_force(play):
        return Note(RuleId.CORNER_BY_FORCE, f"{side} plays {play} and takes the corner by force.")
    if may_go_on:
        return Note(None, f"{side} plays {play}. That is a whole play, but the other die may still move.")
    return Note(None, f"{side} plays {play}.")
