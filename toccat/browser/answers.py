"""The JSON forms that several answers share. In TypeScript each has its name without `Json`."""

from collections.abc import Iterable, Sequence
from typing import TypedDict

from ..diagram import svg
from ..diagram.scene import Scene
from ..explain.notes import Note
from ..values.position import Side
from ..values.rule_ids import RuleId
from ..values.throw import Throw

Dice = tuple[int, int]


class NoteJson(TypedDict):
    rule: RuleId | None
    text: str


class Refused(TypedDict):
    """What any operation answers to input that the engine refuses."""

    refused: NoteJson


class SceneJson(TypedDict):
    """`stones` has each stone's side, slot, x and y. `numbers` has `turn`'s number for each slot, or 0."""

    turn: Side
    stones: Sequence[tuple[Side, int, int, int]]
    numbers: list[int]
    guarded: list[int]
    under: str
    over: str
    label: str


class ScoreJson(TypedDict):
    markers: tuple[int, int]
    lines: tuple[int, int]


def dice_json(throw: Throw) -> Dice:
    return throw.high, throw.low


def note_json(note: Note) -> NoteJson:
    return {"rule": note.rule, "text": note.text}


def notes_json(notes: Iterable[Note]) -> list[NoteJson]:
    return [note_json(note) for note in notes]


def scene_json(scene: Scene, layers: svg.Layers | None = None) -> SceneJson:
    under, over, label = layers or svg.layers_of(scene)
    return {
        "turn": scene.numbering,
        "stones": scene.stones,
        "numbers": scene.numbers,
        "guarded": scene.guarded,
        "under": under,
        "over": over,
        "label": label,
    }
