"""The browser's door to the engine: one JSON request in, one JSON answer out.

A request's `op` names a module and a function, like `board.verdict`, and its other keys are the arguments.
The build calls the same functions for the answers that it ships. This interface is private to the widgets.
"""

import json
from importlib import import_module

from ..explain.errors import refusals_explained
from ..explain.verdict import Json
from ..values.errors import ToccatError


def answer(request: Json) -> Json:
    arguments = dict(request)
    module, name = arguments.pop("op").split(".")
    try:
        with refusals_explained():
            result: Json = getattr(import_module(f"{__name__}.{module}"), name)(**arguments)
    except ToccatError as error:
        return {"error": str(error), "rule": error.rule or ""}
    return result


def answer_text(request: str) -> str:
    return json.dumps(answer(json.loads(request)), separators=(",", ":"))
