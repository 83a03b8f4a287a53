"""The engine through its two doors, within the test's own process."""

import json
from contextlib import redirect_stderr, redirect_stdout
from io import BytesIO, StringIO, TextIOWrapper
from unittest.mock import patch

from toccat.browser import answer_text, request_for
from toccat.cli import main


def ask(operation, **arguments):
    """The answer that a widget gets."""
    return json.loads(answer_text(json.dumps(request_for(operation, **arguments))))


def run(*arguments, given=b""):
    """The exit status, standard output and standard error of the `toccat` command."""
    with (
        patch("sys.stdin", TextIOWrapper(BytesIO(given))),
        redirect_stdout(StringIO()) as out,
        redirect_stderr(StringIO()) as errors,
    ):
        try:
            status = main(list(arguments))
        except SystemExit as ending:
            status = ending.code
    return status, out.getvalue(), errors.getvalue()
