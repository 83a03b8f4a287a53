"""The rules of Toccategli. The names in `__all__` are the whole public API.

>>> verdict = judge("W:1x13,6,7 B:1x15", "6-5")
>>> str(verdict.after(verdict.check("6/12 7/12")))
'W:1x13,12x2 B:1x15 turn:B'
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .api import *  # noqa: F403
else:
    # The engine loads when a name is first used. So the command can catch Ctrl+C while it loads, and the
    # browser imports only what it is asked for.
    def __getattr__(name: str) -> object:
        api = import_module(".api", __name__)
        if name != "__all__" and name not in api.__all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(api, name)

    def __dir__() -> list[str]:
        return sorted({*globals(), *__getattr__("__all__")})
