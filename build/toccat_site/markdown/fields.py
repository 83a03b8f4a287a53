"""The keys and values within a fence, and errors that point at their lines."""

import re
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from typing import TypeVar

from mkdocs.exceptions import PluginError

from toccat import ToccatError
from toccat.values.errors import with_rule
from toccat.values.rule_ids import RuleId
from toccat.values.text import listed, quoted

Word = TypeVar("Word", bound=str)


class BlockError(PluginError):
    """A fault on a block's `line`, where the opening fence is 0."""

    def __init__(self, text: str, line: int = 0) -> None:
        super().__init__(text)
        self.line = line


class Fields:
    """`key: value` lines. An indented line continues the value above it."""

    def __init__(self, source: str, required: tuple[str, ...], optional: tuple[str, ...] = ()) -> None:
        self._values: dict[str, str] = {}
        self._lines: dict[str, int] = {}
        key = ""
        for number, line in enumerate(source.split("\n"), 1):
            if not line.strip():
                continue
            if key and line[0].isspace():
                self._values[key] = f"{self._values[key]} {line.strip()}".strip()
                continue
            found = re.fullmatch(r"\s*([\w-]+)\s*:(.*)", line)
            key = found[1].lower() if found else ""
            if not found or key not in required + optional:
                known = listed([*required, *optional], "or")
                raise BlockError(
                    f"Cannot read {quoted(line)}. Each line begins with {known}, then a colon.", number
                )
            if key in self._values:
                raise BlockError(f"The block gives {key} twice.", number)
            self._values[key], self._lines[key] = found[2].strip(), number
        for key in required:
            if not self[key]:
                raise BlockError(f"The block needs a line for {key}.")

    def __getitem__(self, key: str) -> str:
        return self._values.get(key, "")

    def error(self, key: str, text: str) -> BlockError:
        return BlockError(text, self._lines.get(key, 0))

    def one_of(self, key: str, words: Collection[Word]) -> Word:
        for word in words:
            if word == self[key]:
                return word
        raise self.error(key, f"The {key} is {listed(list(words), 'or')}.")

    @contextmanager
    def reading(self, key: str) -> Iterator[str]:
        """Gives the key's value. A fault in reading it is reported with the key's line."""
        try:
            yield self[key]
        except ToccatError as error:
            raise self.error(key, with_rule(error)) from None
        except BlockError as error:
            raise BlockError(str(error), error.line or self._lines.get(key, 0)) from None


def rule_id(text: str) -> RuleId:
    try:
        return RuleId(text)
    except ValueError:
        raise BlockError(f"No rule has the id {text!r}.") from None
