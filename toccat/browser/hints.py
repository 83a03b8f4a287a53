"""Operations for hints, on any board and in a match."""

from collections.abc import Iterable
from typing import TypedDict

from ..computer.analysis import Analysis, analyse
from ..diagram.geometry import View
from ..diagram.scene import Board, lay_out
from ..explain.choice import advice_on_choice
from ..explain.hints import Advice, advice_on
from ..explain.moves import in_words, with_arrows
from ..explain.reasons import Reason, count_rows
from ..explain.review import percent
from ..explain.voice import Voice, voice_for
from ..record.record import latest
from ..rules.judgement import Judgement, judgement_of
from ..values.play import moves_of
from ..values.position import Position, Side, with_side
from ..values.readings import Readings
from ..values.stones import Move
from ..values.throw import Throw
from .answers import SceneJson, scene_json
from .records import record_of

_PLAYS_SHOWN = 3


class ReasonJson(TypedDict):
    text: str
    maxim: int | None


class CountsJson(TypedDict):
    """A table, with a column for each of `plays`."""

    plays: list[str]
    rows: list[tuple[str, list[str]]]


class RatedPlayJson(TypedDict):
    """`name` is short, and `spoken` is for screen readers. `scene` has the play as arrows."""

    name: str
    spoken: str
    moves: list[Move]
    chance: str
    heading: str
    remark: str
    reasons: list[ReasonJson]
    counts: CountsJson
    scene: SceneJson


class RatedPlaysJson(TypedDict):
    """The best comes first."""

    plays: list[RatedPlayJson]


class ChoiceJson(TypedDict):
    sentences: list[str]


def reasons_json(reasons: Iterable[Reason]) -> list[ReasonJson]:
    return [{"text": each.text, "maxim": each.maxim} for each in reasons]


def rated_play_json(this: Analysis, advice: Advice, voice: Voice, view: View) -> RatedPlayJson:
    position = this.judgement.position
    moves = moves_of(this.play.steps)
    movers, opponents = this.markers
    board = Board(position.stones, position.turn, with_side((opponents, opponents), position.turn, movers))
    compared = [this, advice.compared_with] if advice.compared_with else [this]
    return {
        "name": with_arrows(this.play),
        "spoken": f"Move {in_words(moves)}" if moves else "Pass",
        "moves": moves,
        "chance": percent(this.chance),
        "heading": advice.heading,
        "remark": advice.remark,
        "reasons": reasons_json(advice.reasons),
        "counts": {
            "plays": [with_arrows(each.play) for each in compared],
            "rows": count_rows(compared, voice),
        },
        "scene": scene_json(lay_out(board, this.judgement.throw, view, to_move=moves)),
    }


def _best_plays(
    judgement: Judgement, markers: tuple[int, int] | None, reader: Side | None, view: View
) -> RatedPlaysJson:
    """The play that the best is set against is always among them."""
    ranked = analyse(judgement, markers)
    voice = voice_for(judgement.position.turn, reader)
    rival = advice_on(ranked[0], ranked, voice).compared_with
    shown = ranked[:_PLAYS_SHOWN]
    if rival and rival not in shown:
        shown[-1] = rival
    return {
        "plays": [
            rated_play_json(each, advice_on(each, ranked, voice, with_arrows), voice, view) for each in shown
        ]
    }


def on_board(position: Position, throw: Throw, readings: Readings, view: View) -> RatedPlaysJson:
    return _best_plays(judgement_of(position, throw, readings), None, None, view)


def in_match(record: str, view: View) -> RatedPlaysJson:
    match = latest(record_of(record))
    assert match.judgement
    return _best_plays(match.judgement, match.markers, match.terms.person, view)


def stay_or_go(record: str) -> ChoiceJson:
    match = latest(record_of(record))
    return {"sentences": advice_on_choice(match, match.terms.person)}


OPERATIONS = in_match, on_board, stay_or_go
