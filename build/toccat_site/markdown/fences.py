"""The one pass that finds a page's fences, and the faults that point at one."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from mkdocs.exceptions import PluginError
from pymdownx.superfences import SuperFencesException

from .fields import BlockError

_FENCE = re.compile(
    r"""^(?P<indent>[ \t>]*)  # within a list, an admonition or a block quote
    (?P<mark>`{3,}+|~{3,}+) [ \t{.]* (?P<kind>[\w-]*) [^`\n]* \n
    (?P<body>(?:.*\n)*?)
    (?P=indent) (?P=mark) [ \t]* $""",
    re.MULTILINE | re.VERBOSE,
)


class FenceError(PluginError, SuperFencesException):  # type: ignore[misc]
    """SuperFences swallows every exception but its own, and MkDocs gives a traceback for all but its own."""


class Fence(NamedTuple):
    kind: str
    source: str
    """The lines between its marks, without their indent."""
    path: str
    line: int = 0
    """That of its opening mark."""
    as_written: str = ""

    @contextmanager
    def naming_faults(self) -> Iterator[None]:
        """Whatever goes wrong within is reported with its page and line."""
        try:
            yield
        except BlockError as error:
            raise FenceError(f"{self.path}, line {self.line + error.line}: {error}") from None
        except Exception as error:
            place = f"{self.path}, line {self.line}"
            raise FenceError(f"{place}: the {self.kind} block failed with {error!r}") from error


def split(text: str, path: str, first_line: int) -> Iterator[str | Fence]:
    """The text between the fences, and the fences, in order."""
    start = 0
    for found in _FENCE.finditer(text):
        source = "\n".join(line[len(found["indent"]) :] for line in found["body"].splitlines())
        line = first_line + text.count("\n", 0, found.start())
        yield text[start : found.start()]
        yield Fence(found["kind"], source, path, line, as_written=found[0])
        start = found.end()
    yield text[start:]
