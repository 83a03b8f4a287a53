"""Reading the edition's files into its values."""

import tomllib
from collections.abc import Collection
from pathlib import Path
from typing import Any

from mkdocs.exceptions import PluginError

from toccat.values.rule_ids import RuleId
from toccat.values.text import listed

from .model import Edition, Evidence, Imprint, Label, Part, Passage, Remark, Witness
from .numbering import Section, anchor, names_in

FOLDER = "edition"
"""Within docs/."""

Toml = dict[str, Any]


class EditionError(PluginError):
    def __init__(self, file: str, entry: str, text: str) -> None:
        super().__init__(f"{FOLDER}/{file}.toml, {entry}: {text}")


def read_edition(folder: Path) -> Edition:
    front = _load(folder, "edition")
    outline = [
        Section(name, each["topic"], each.get("count"), each.get("id", anchor(name)), each.get("label", name))
        for name, each in front["outline"].items()
    ]
    return Edition(
        Imprint(**front["citation"]),
        outline,
        passages={name: _passage(name, each) for name, each in _load(folder, "passages").items()},
        witnesses={
            name: _witness(name, place, work, each)
            for work, each in _load(folder, "witnesses").items()
            for name, place in each["places"].items()
        },
        parts={
            _rule(name): [_part(name, each) for each in parts]
            for name, parts in _load(folder, "rules").items()
        },
        evidence={
            (reading, value): _evidence(f"{reading}.{value}", each)
            for reading, values in _load(folder, "readings").items()
            for value, each in values.items()
        },
    )


def _load(folder: Path, file: str) -> Toml:
    try:
        return tomllib.loads((folder / f"{file}.toml").read_text("utf-8"))
    except (OSError, ValueError) as error:
        raise EditionError(file, "as a whole", str(error)) from None


def _check_keys(file: str, name: str, entry: Toml, needed: Collection[str], others: Collection[str]) -> None:
    for key in entry:
        if key not in [*needed, *others]:
            raise EditionError(file, name, f"It may have {listed([*needed, *others])}, but not {key}.")
    for key in needed:
        if not entry.get(key):
            raise EditionError(file, name, f"It needs a value for {key}.")


def _passage(name: str, entry: Toml) -> Passage:
    _check_keys("passages", name, entry, ["says"], ["pages", *Remark])
    remarks = {remark: entry[remark] for remark in Remark if remark in entry}
    return Passage(entry["says"], entry.get("pages", {}), remarks)


def _witness(name: str, entry: Toml, work: str, about_work: Toml) -> Witness:
    _check_keys("witnesses", name, entry, ["name", "says"], ["title", "at"])
    return Witness(
        work,
        entry["name"],
        title=entry.get("title", ""),
        language=about_work.get("language", ""),
        says=entry["says"],
        address=about_work["address"] + entry.get("at", ""),
    )


def _rule(name: str) -> RuleId:
    try:
        return RuleId(name)
    except ValueError:
        raise EditionError("rules", name, "No rule has this id.") from None


def _part(rule: str, entry: Toml) -> Part:
    labels = [label for label in Label if label in entry]
    if len(labels) != 1:
        raise EditionError("rules", rule, f"Each part has exactly one of {listed(list(Label), 'or')}.")
    _check_keys("rules", rule, entry, labels, ["why", "sources", "against", "reading"])
    return Part(
        labels[0],
        text=entry[labels[0]],
        why=entry.get("why", ""),
        sources=names_in(entry.get("sources", "")),
        against=names_in(entry.get("against", "")),
        reading=entry.get("reading", ""),
    )


def _evidence(name: str, entry: Toml) -> Evidence:
    _check_keys("readings", name, entry, ["why", "sources"], [])
    return Evidence(entry["why"], names_in(entry["sources"]))
