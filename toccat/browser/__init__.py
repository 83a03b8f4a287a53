"""The browser's door to the engine: one JSON request in, one JSON answer out.

A request's `op` names a module and one of its OPERATIONS, like `board.begin`, and its other keys are that
function's arguments. The widgets' types are generated from the signatures. The build calls the same
functions for the answers that it ships. This interface is private to the widgets.
"""

import json
from collections.abc import Callable, Mapping
from importlib import import_module
from typing import ParamSpec

from ..explain.errors import refusals_explained
from ..explain.notes import Note
from ..explain.verdict import Json
from ..values.errors import ToccatError
from .answers import Refused, note_json
from .arguments import decode, encode

Answer = Mapping[str, object]
Operation = Callable[..., Answer]
Arguments = ParamSpec("Arguments")

MODULES = "board", "coach", "exercises", "hints", "match", "odds", "referee", "review"
"""Each is imported when it is first asked for, since most pages need only the board."""


def _name(operation: Operation) -> str:
    return f"{operation.__module__.removeprefix(f'{__name__}.')}.{operation.__name__}"


def operations() -> dict[str, Operation]:
    """The whole table, by name."""
    modules = [import_module(f".{module}", __name__) for module in MODULES]
    return {_name(operation): operation for module in modules for operation in module.OPERATIONS}


def request_for(
    operation: Callable[Arguments, Answer], *by_place: Arguments.args, **by_name: Arguments.kwargs
) -> Json:
    """The request that a widget would send for this call."""
    types = operation.__annotations__
    arguments = dict(zip(types, by_place, strict=False)) | by_name
    return {"op": _name(operation), **{key: encode(value, types[key]) for key, value in arguments.items()}}


def answer(request: Json) -> Answer:
    arguments = dict(request)
    module, name = arguments.pop("op").split(".")
    operation: Operation = getattr(import_module(f".{module}", __name__), name)
    types = operation.__annotations__
    try:
        with refusals_explained():
            return operation(**{key: decode(value, types[key]) for key, value in arguments.items()})
    except ToccatError as error:
        return Refused(refused=note_json(Note(error.rule, str(error))))


def answer_text(request: str) -> str:
    return json.dumps(answer(json.loads(request)), separators=(",", ":"))
