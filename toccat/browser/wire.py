"""The JSON forms that several answers share."""

from collections.abc import Iterable

from ..diagram import svg
from ..diagram.description import describe
from ..diagram.geometry import View
from ..diagram.scene import Scene
from ..explain.notes import Note
from ..explain.verdict import Json


def view_of(words: str) -> View:
    return View("flip" in words, "mirror" in words)


def scene_json(scene: Scene) -> Json:
    return {
        "turn": scene.board.turn,
        "stones": scene.stones,
        "numbers": scene.numbers,
        "guarded": scene.guarded,
        "under": svg.under(scene),
        "over": svg.over(scene),
        "label": describe(scene),
    }


def notes_json(notes: Iterable[Note]) -> list[Json]:
    return [note._asdict() for note in notes]
