"""Answers for the match page. The page keeps the record's text, so a new worker can carry on from it."""

from random import Random

from ..computer.analysis import analyse
from ..computer.player import chances_to_stay_and_go, decide, must_decide
from ..diagram.frames import frames, match_scene
from ..explain import log
from ..explain.hints import hints_for
from ..explain.verdict import Json
from ..match.school import may_call
from ..match.state import Match, Phase, Terms
from ..match.undo import entries_kept
from ..record.header import with_header
from ..record.reader import replay
from ..record.record import Record, extended, latest, shortened
from ..record.turn_line import read_turn
from ..values.position import Side
from ..values.text import check_length
from .frames import frame_json, score_json
from .wire import notes_json, scene_json, view_of

_HINTS_SHOWN = 5
_last: dict[str, Record] = {}
"""The record of the latest answer, so that the next action need not replay it."""


def _record(text: str) -> Record:
    return _last.get(text) or replay(text)


def _computers_side(match: Match) -> Side | None:
    return match.terms.computer[0] if match.terms.computer else None


def _state(record: Record, view: str, known: int = 0) -> Json:
    """`known` is how many of the actions the page has in its log already."""
    text, match, actions = str(record), latest(record), record.entries
    check_length(text, "record")
    _last.clear()
    _last[text] = record
    terms, computer = match.terms, _computers_side(match)
    return {
        "record": text,
        "names": [
            terms.names[side]
            or (f"Computer, level {terms.computer[1]}" if terms.computer and side is computer else "")
            for side in Side
        ],
        "computer": computer,
        "target": terms.lines,
        "readings": str(terms.readings),
        "phase": match.phase,
        "actor": match.actor,
        "prompt": log.prompt(match),
        "computer_acts": computer is not None and must_decide(match, computer),
        "callers": [side for side in Side if side is not computer and may_call(match, side)],
        "position": str(match.position),
        "throw": str(match.judgement.throw) if match.judgement else "",
        "score": score_json(match),
        "scene": scene_json(match_scene(match, actions[-1] if actions else None, view_of(view))),
        "known": known,
        "log": [notes_json(log.notes(action.after)) for action in actions[known:]],
        "undoable": {
            "thrown": entries_kept(record.entries, real_dice=False) is not None,
            "real": entries_kept(record.entries, real_dice=True) is not None,
        },
    }


def start(headers: dict[str, str], view: str) -> Json:
    terms = Terms()
    for key, value in headers.items():
        terms = with_header(terms, key.lower(), value)
    return _state(Record(terms), view)


def load(view: str, record: str = "", file: str = "") -> Json:
    """From text, or from a file's bytes in hexadecimal."""
    return _state(replay(bytes.fromhex(file)) if file else _record(record), view)


def act(record: str, line: str, view: str) -> Json:
    before = _record(record)
    after = before
    for entry in read_turn(latest(before), line):
        after = extended(after, entry.action)
    return _state(after, view, len(before.entries))


def reply(record: str, seed: int, view: str) -> Json:
    """The computer's next action."""
    match = latest(_record(record))
    assert match.terms.computer
    before = _record(record)
    return _state(
        extended(before, decide(match, *match.terms.computer, Random(seed))), view, len(before.entries)
    )


def undo(record: str, real_dice: bool, view: str) -> Json:
    before = _record(record)
    count = entries_kept(before.entries, real_dice)
    return _state(before if count is None else shortened(before, count), view)


def hint(record: str) -> Json:
    match = latest(_record(record))
    if match.phase is Phase.CHOOSE:
        options = zip(("stay", "go"), chances_to_stay_and_go(match), strict=True)
        ranked = [(word, chance, "") for word, chance in sorted(options, key=lambda each: -each[1])]
    else:
        found = hints_for(analyse(match.judgement, match.markers)) if match.judgement else ()
        ranked = [(str(play), chance, text) for play, chance, text in found[:_HINTS_SHOWN]]
    return {
        "hints": [{"play": play, "chance": f"{chance:.0%}", "text": text} for play, chance, text in ranked]
    }


def review(record: str, view: str) -> Json:
    return {"frames": [frame_json(frame, view_of(view)) for frame in frames(_record(record))]}
