"""The five places where the source text can be read two ways."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from .errors import NotationError
from .text import listed, quoted, tidy

CHOICES: dict[str, tuple[str, str]] = {
    "doublet-hit": ("per-way", "once"),
    "corner-doublet": ("4", "2"),
    "jan-doublet": ("2", "4"),
    "unplayed-die": ("1", "2"),
    "march-doublet": ("game", "2"),
}
"""Each reading's values, the default first."""


def named_values(text: str) -> Iterator[tuple[str, str]]:
    for word in re.sub(r" ?= ?", "=", tidy(text, "reading")).replace(",", " ").split():
        name, _, value = word.partition("=")
        if name not in CHOICES:
            raise NotationError(f"No reading is called {quoted(name)}. They are {listed(list(CHOICES))}.")
        yield name, value


@dataclass(frozen=True, slots=True)
class Readings:
    """One value for each reading. It prints as those that differ from the defaults."""

    doublet_hit: str = "per-way"
    corner_doublet: str = "4"
    jan_doublet: str = "2"
    unplayed_die: str = "1"
    march_doublet: str = "game"

    def __post_init__(self) -> None:
        for name, values in CHOICES.items():
            if self[name] not in values:
                raise NotationError(
                    f"The reading {name} is {listed(list(map(quoted, values)), 'or')}, not {self[name]!a}."
                )

    @classmethod
    def parse(cls, text: str) -> "Readings":
        """Read `NAME=VALUE` pairs with spaces or commas between them."""
        return cls(**{name.replace("-", "_"): value for name, value in named_values(text)})

    def __getitem__(self, name: str) -> str:
        value: str = getattr(self, name.replace("-", "_"))
        return value

    def __str__(self) -> str:
        return " ".join(f"{name}={self[name]}" for name in CHOICES if self[name] != CHOICES[name][0])


DEFAULTS = Readings()
