"""The browser's door to the engine: one JSON request in, one JSON answer out.

A request's `op` names one of the OPERATIONS, and its other keys are that function's arguments. The widgets'
types are generated from the signatures. The build calls the same functions for the answers that it ships.
This interface is private to the widgets.
"""

import json
from collections.abc import Callable, Mapping
from typing import ParamSpec

from ..explain.errors import refusals_explained
from ..explain.notes import Note
from ..explain.verdict import Json
from ..values.errors import ToccatError
from . import board, match, referee, school, tables
from .answers import Refused, note_json
from .arguments import decode, encode

Answer = Mapping[str, object]
Arguments = ParamSpec("Arguments")

OPERATIONS: dict[str, Callable[..., Answer]] = {
    "board.begin": board.begin,
    "board.details": board.details,
    "board.refusal": board.refusal,
    "board.throws": board.throws,
    "board.typed": board.typed,
    "board.waypoint": board.waypoint,
    "match.act": match.act,
    "match.dice": match.dice,
    "match.frame": match.frame,
    "match.frames": match.frames,
    "match.hint": match.hint,
    "match.load": match.load,
    "match.load_file": match.load_file,
    "match.reply": match.reply,
    "match.start": match.start,
    "match.summary": match.summary,
    "match.typed_dice": match.typed_dice,
    "match.undo": match.undo,
    "referee.check": referee.check,
    "referee.edit": referee.edit,
    "referee.outcome": referee.outcome,
    "referee.picture": referee.picture,
    "referee.read": referee.read,
    "referee.read_link": referee.read_link,
    "school.claim": school.claim,
    "school.deal": school.deal,
    "school.move": school.move,
    "school.play": school.play,
    "school.typed": school.typed,
    "tables.shots": tables.shots,
    "tables.sums": tables.sums,
}


def request_for(
    operation: Callable[Arguments, Answer], *_: Arguments.args, **arguments: Arguments.kwargs
) -> Json:
    """The request that a widget would send for this call, whose arguments are given by name."""
    (name,) = (name for name, each in OPERATIONS.items() if each is operation)
    return {
        "op": name,
        **{key: encode(value, operation.__annotations__[key]) for key, value in arguments.items()},
    }


def answer(request: Json) -> Answer:
    operation = OPERATIONS[request["op"]]
    types = operation.__annotations__
    try:
        with refusals_explained():
            return operation(
                **{key: decode(value, types[key]) for key, value in request.items() if key != "op"}
            )
    except ToccatError as error:
        return Refused(refused=note_json(Note(error.rule, str(error))))


def answer_text(request: str) -> str:
    return json.dumps(answer(json.loads(request)), separators=(",", ":"))
