"""The site's two commands, which the `toccat` command finds through an entry point.

MkDocs is imported only once one of them runs, so that `toccat --help` does not wait for it.
"""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from pathlib import Path


def add_commands(add: Callable[..., ArgumentParser]) -> None:
    serve = add("serve", help="build the rulebook and serve it on this machine")
    serve.add_argument("--port", type=int, default=8000)
    serve.set_defaults(run=_serve, prints=False)

    build = add("build", help="write the rulebook as a static site")
    build.add_argument(
        "folder", type=Path, metavar="DIR", help="new, empty, or written by this command before"
    )
    build.add_argument("--url", help="where the site will be published")
    build.set_defaults(run=_build, prints=False)


def _serve(options: Namespace) -> int:
    from .commands import serve

    serve(options.port)
    return 0


def _build(options: Namespace) -> int:
    from .commands import build

    build(options.folder, options.url)
    print(f"The site is in {options.folder}")
    return 0
