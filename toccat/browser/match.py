"""Operations for the match page. The page keeps the record's text, so a new worker can carry on from it."""

from functools import lru_cache
from random import Random
from typing import TypedDict

from ..computer.analysis import analyse
from ..computer.player import chances_to_stay_and_go, decide, must_decide
from ..diagram import frames as framing
from ..diagram.geometry import View
from ..explain import log
from ..explain.hints import hints_for
from ..match.actions import Action
from ..match.dice import dice_thrown, seeded_dice
from ..match.school import may_call
from ..match.state import Computer, Phase, Terms
from ..match.undo import entries_kept
from ..record.header import players_name
from ..record.reader import replay
from ..record.record import Record, extended, latest, shortened
from ..values.play import moves_of
from ..values.position import Side
from ..values.readings import Readings
from ..values.stones import Move
from ..values.text import check_length
from ..values.throw import read_dice
from .answers import Dice, NoteJson, SceneJson, dice_json, notes_json, scene_json
from .board import WaypointJson, start_json

_HINTS_SHOWN = 5


class ScoreJson(TypedDict):
    markers: tuple[int, int]
    lines: tuple[int, int]


class MatchJson(TypedDict):
    """`throws` counts the draws too. Undo goes further back where the dice are real, since they are typed."""

    record: str
    names: tuple[str, str]
    computer: Side | None
    length: int
    readings: str
    phase: Phase
    actor: Side
    prompt: str
    computer_decides: bool
    callers: list[Side]
    score: ScoreJson
    throws: int
    can_undo: bool
    can_undo_with_real_dice: bool


class UpdateJson(TypedDict):
    """`dice` are those that a person must play. `log` has the notes of each entry after the first `known`."""

    match: MatchJson
    position: str
    dice: Dice | None
    start: WaypointJson
    known: int
    log: list[list[NoteJson]]


class UndoneJson(TypedDict):
    update: UpdateJson
    taken_back: list[Dice]


class ThrownJson(TypedDict):
    dice: Dice


class PlayHintJson(TypedDict):
    play: str
    moves: list[Move]
    chance: str
    text: str


class ChoiceHintJson(TypedDict):
    stay: bool
    chance: str


class HintsJson(TypedDict):
    """Each list has the best first, and one of them is empty."""

    plays: list[PlayHintJson]
    choices: list[ChoiceHintJson]


class FrameWordsJson(TypedDict):
    notes: list[NoteJson]
    comments: list[str]


class FramesJson(TypedDict):
    frames: list[FrameWordsJson]


class FrameJson(TypedDict):
    """`position` and `dice` are where a reader's own move starts from."""

    scene: SceneJson
    score: ScoreJson
    position: str
    dice: Dice | None


class SummaryJson(TypedDict):
    players: str
    standing: str


_latest: dict[str, Record] = {}
"""The record of the latest update, by its text, so that the next action need not replay it."""


def _record(text: str) -> Record:
    return _latest.get(text) or replay(text)


def _update(record: Record, view: View, known: int = 0) -> UpdateJson:
    text, match, terms = str(record), latest(record), record.terms
    check_length(text, "record")
    _latest.clear()
    _latest[text] = record
    computer = terms.computer.side if terms.computer else None
    computer_decides = computer is not None and must_decide(match, computer)
    person_plays = match.phase is Phase.PLAY and not computer_decides
    throw = match.judgement.throw if match.judgement and person_plays else None
    scene = framing.match_scene(match, record.entries[-1] if record.entries else None, view)
    return {
        "match": {
            "record": text,
            "names": (log.player(terms, Side.WHITE), log.player(terms, Side.BLACK)),
            "computer": computer,
            "length": terms.lines,
            "readings": str(terms.readings),
            "phase": match.phase,
            "actor": match.actor,
            "prompt": log.prompt(match),
            "computer_decides": computer_decides,
            "callers": [side for side in Side if side is not computer and may_call(match, side)],
            "score": {"markers": match.markers, "lines": match.lines},
            "throws": len(dice_thrown(record.entries)),
            "can_undo": entries_kept(record.entries, real_dice=False) is not None,
            "can_undo_with_real_dice": entries_kept(record.entries, real_dice=True) is not None,
        },
        "position": str(match.position),
        "dice": dice_json(throw) if throw else None,
        "start": start_json(match.position, throw, scene),
        "known": known,
        "log": [notes_json(log.notes(entry.after)) for entry in record.entries[known:]],
    }


def start(
    length: int,
    by_hand: bool,
    names: tuple[str, str],
    computer: Computer | None,
    readings: Readings,
    view: View,
) -> UpdateJson:
    white, black = map(players_name, names)
    return _update(Record(Terms(length, readings, by_hand, None, (white, black), computer)), view)


def load(record: str, view: View) -> UpdateJson:
    return _update(_record(record), view)


def load_file(hexadecimal: str, view: View) -> UpdateJson:
    return _update(replay(bytes.fromhex(hexadecimal)), view)


def act(record: str, action: Action, view: View) -> UpdateJson:
    before = _record(record)
    return _update(extended(before, action), view, known=len(before.entries))


def reply(record: str, seed: int, view: View) -> UpdateJson:
    """The computer's next action, which is the same wherever and however often it is asked for."""
    before = _record(record)
    computer = before.terms.computer
    assert computer
    misjudgement = Random(f"computer {seed} {len(before.entries)}")
    return act(record, decide(latest(before), computer.side, computer.level, misjudgement), view)


def undo(record: str, real_dice: bool, view: View) -> UndoneJson:
    before = _record(record)
    kept = entries_kept(before.entries, real_dice)
    if kept is None:
        return {"update": _update(before, view), "taken_back": []}
    return {
        "update": _update(shortened(before, kept), view),
        "taken_back": dice_thrown(before.entries[kept:]),
    }


def dice(seed: int, number: int) -> ThrownJson:
    return {"dice": seeded_dice(seed, number)}


def typed_dice(text: str) -> ThrownJson:
    return {"dice": read_dice(text)}


def hint(record: str) -> HintsJson:
    match = latest(_record(record))
    if match.phase is Phase.CHOOSE:
        staying, going = chances_to_stay_and_go(match)
        ranked = sorted([(staying, True), (going, False)], reverse=True)
        return {
            "plays": [],
            "choices": [{"stay": stay, "chance": f"{chance:.0%}"} for chance, stay in ranked],
        }
    hints = hints_for(analyse(match.judgement, match.markers)) if match.judgement else ()
    return {
        "plays": [
            {"play": str(play), "moves": moves_of(play.steps), "chance": f"{chance:.0%}", "text": text}
            for play, chance, text in hints[:_HINTS_SHOWN]
        ],
        "choices": [],
    }


@lru_cache(maxsize=1)
def _frames(record: str) -> list[framing.Frame]:
    return framing.frames(_record(record))


def frames(record: str) -> FramesJson:
    """The words alone. Each scene is asked for when the reader comes to it."""
    return {
        "frames": [{"notes": notes_json(each.notes), "comments": each.comments} for each in _frames(record)]
    }


def frame(record: str, index: int, view: View) -> FrameJson:
    return frame_json(_frames(record)[index], view)


def frame_json(shown: framing.Frame, view: View) -> FrameJson:
    position, throw = shown.trial
    return {
        "scene": scene_json(framing.match_scene(shown.match, shown.entry, view)),
        "score": {"markers": shown.match.markers, "lines": shown.match.lines},
        "position": str(position),
        "dice": dice_json(throw) if throw else None,
    }


def summary(record: str) -> SummaryJson:
    """A match in two lines, for a list of them."""
    found = _record(record)
    return {"players": log.players(found.terms), "standing": log.standing(latest(found), len(found.turns))}


OPERATIONS = act, dice, frame, frames, hint, load, load_file, reply, start, summary, typed_dice, undo
