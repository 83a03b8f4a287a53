"""What a board block may state about its verdict. A false statement fails the build."""

from typing import NamedTuple

from toccat import IllegalPlayError, Note, Play, Verdict
from toccat.values.play import read_moves
from toccat.values.stones import Move
from toccat.values.text import counted

from ...markdown.fields import Fields

KEYS = "points", "plays", "play", "opponent", "illegal", "rule"


class IllegalPlay(NamedTuple):
    text: str
    moves: list[Move]
    """Empty where the text names no moves on this board, like `bar/22`."""
    reason: Note


def legal_play(fields: Fields, key: str, verdict: Verdict) -> Play | None:
    with fields.reading(key) as text:
        return verdict.check(text) if text else None


def illegal_play(fields: Fields, verdict: Verdict) -> IllegalPlay | None:
    if not fields["illegal"]:
        if fields["rule"]:
            raise fields.error("rule", "rule names what refuses the illegal play, but the block has none.")
        return None
    with fields.reading("illegal") as text:
        moves = []
        try:
            moves = read_moves(text)
            verdict.check(text)
        except IllegalPlayError as error:
            if fields["rule"] not in ("", error.rule):
                raise fields.error(
                    "rule", f"{text} is refused by {error.rule}, not {fields['rule']}: {error}"
                ) from None
            return IllegalPlay(text, moves, Note(error.rule, str(error)))
    raise fields.error("illegal", f"The block calls {text} illegal, but it is legal.")


def check_counts(fields: Fields, verdict: Verdict, play: Play | None) -> None:
    side = verdict.position.turn
    costs = {verdict.opponent_points(each) for each in ([play] if play else verdict.plays)}
    if fields["opponent"] and len(costs) > 1:
        raise fields.error("opponent", "What the opponent scores depends on the play here, so name the play.")
    cost = costs.pop()
    for key, actual, fact in (
        ("points", verdict.points, f"{side} scores {counted(verdict.points, 'point')}"),
        ("plays", len(verdict.plays), f"the throw has {counted(len(verdict.plays), 'legal play')}"),
        ("opponent", cost, f"{side.other} scores {counted(cost, 'point')}"),
    ):
        if fields[key] not in ("", str(actual)):
            raise fields.error(key, f"The block expects {key}: {fields[key]}, but {fact}.")
