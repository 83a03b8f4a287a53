"""Runs in Pyodide: call the whole browser interface, then list the standard modules that got imported."""

import json
import sys
import traceback
from pathlib import Path
from typing import Any

from toccat.browser import answer_text

asked: set[str] = set()


def ask(op: str, fails: bool = False, **arguments: object) -> Any:
    asked.add(op)
    answer = json.loads(answer_text(json.dumps({"op": op, **arguments})))
    if ("error" in answer) != fails:
        raise RuntimeError(f"{op} answered {answer}")
    return answer


position = "W:1x9,6,7,8x2,12x2 B:1x12,7,8,10"
turn: dict[str, Any] = {"position": position, "throw": "6-5"}
ask("board.show", position=position, view="")
ask("board.show", fails=True, position="W:1×14 é B:", view="")
ask("board.verdict", **turn, readings="doublet-hit=once", view="flip")
ask("board.details", **turn, readings="")
ask("board.step", **turn, made="1/7", view="")
ask("board.rehearse")
ask("board.typed", **turn, text="1→7 1→6")
ask("board.refusal", **turn, made="", move=[7, 13])
ask("board.free", **turn, made="", move=[7, 13], view="")
ask("board.throws", position=position, readings="", other=True)
ask("referee.read", text=position, view="")
ask("referee.edit", text=position, view="", side=0, start=None, end=3)
ask("referee.check", **turn, readings="", text="1/12")
ask("referee.read_link", text=ask("referee.write_link", **turn, play="é", readings="", view="")["link"])
ask("referee.picture", **turn, readings="", view="")
ask("school.deal", topic="hits", level=1, seed=1, seen=[])
ask("school.claim", **turn, readings="", points=1, ways=[17], rules=["jan"])
ask("school.play", **turn, readings="", text="1/12")
ask("tables.sums", dice=2, chosen=[7])
ask("tables.shots", hitters=[6], bands=[3])

record = ask("match.start", headers={"White": "Zoë", "Computer": "Black level 2"}, view="")["record"]
record = ask("match.act", record=record, line="Black 6-5", view="")["record"]
ask("match.hint", record=record)
record = ask("match.reply", record=record, seed=1, view="")["record"]
ask("match.undo", record=record, real_dice=False, view="")
ask("match.review", record=record, view="")
for encoding in "utf-16", "utf-16-le", "utf-16-be", "cp1252":
    ask("match.load", file=record.encode(encoding).hex(), view="")

# A fault in the engine must still be able to print its traceback.
try:
    ask("board.show")
except TypeError:
    traceback.format_exc()

Path("asked.json").write_text(json.dumps(sorted(asked)))
files = (getattr(module, "__file__", None) or "" for module in list(sys.modules.values()))
names = {file.partition(".zip/")[2] for file in files if ".zip/" in file}
Path("modules.json").write_text(
    json.dumps(sorted(name for name in names if "importlib/_bootstrap" not in name))
)
