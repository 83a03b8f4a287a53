"""Set up whatever is missing, then serve, test or benchmark. Needs only Python, Node.js and git."""

import argparse
import hashlib
import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
EXTRAS = {
    "serve": ["runtime"],
    "setup": ["runtime", "test"],
    "test": ["runtime", "test"],
    "bench": ["runtime", "test", "bench"],
}


def run(title: str, *command: object) -> None:
    print(f"\n== {title}", flush=True)
    if status := subprocess.call([str(word) for word in command], cwd=ROOT):
        print(f"\nFailed: {title}", file=sys.stderr)
        raise SystemExit(status)


def set_up(extras: list[str]) -> None:
    if not PYTHON.exists():
        print("== Creating the Python environment in .venv", flush=True)
        venv.create(ENVIRONMENT, with_pip=True, symlinks=os.name != "nt")
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)).hexdigest()
    stamps = [ENVIRONMENT / f"{extra}.stamp" for extra in extras]
    if not all(stamp.exists() and stamp.read_text() == wanted for stamp in stamps):
        run("Installing the Python packages", PYTHON, "-m", "pip", "install", "-e", f".[{','.join(extras)}]")
        for stamp in stamps:
            stamp.write_text(wanted)
    run("Preparing the widgets and the runtime", PYTHON, "-m", "toccat_site.assets.bundle")


def check(other_browsers: list[str], for_pytest: list[str]) -> None:
    run("Ruff: lint", PYTHON, "-m", "ruff", "check")
    run("Ruff: format", PYTHON, "-m", "ruff", "format", "--check")
    run("mypy", PYTHON, "-m", "mypy")
    run("Generated types", PYTHON, "-m", "toccat_site.assets.seams", "--check")
    run("Biome and TypeScript", shutil.which("npm"), "run", "--silent", "check")
    run("The controllers, under Node.js", shutil.which("npm"), "test", "--silent")
    run("Finding the browsers", PYTHON, "-m", "tests.support.browser.browsers", "chromium", *other_browsers)
    run("pytest", PYTHON, "-m", "pytest", "-n", "2", *(f"--{name}" for name in other_browsers), *for_pytest)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, epilog="Other arguments go to the tool that is run."
    )
    parser.add_argument("task", choices=EXTRAS)
    parser.add_argument("--firefox", action="store_true", help="test the main flows in Firefox too")
    parser.add_argument("--webkit", action="store_true", help="test the main flows in WebKit too, on Linux")
    options, rest = parser.parse_known_args()
    if sys.version_info < (3, 11):  # noqa: UP036
        raise SystemExit("toccat needs Python 3.11 or later.")
    if not shutil.which("npm"):
        raise SystemExit("toccat needs Node.js 20 or later, with npm, to build from source.")
    set_up(EXTRAS[options.task])
    if options.task == "serve":
        run("Serving", PYTHON, "-m", "toccat", "serve", *rest)
    elif options.task == "test":
        check([name for name in ("firefox", "webkit") if getattr(options, name)], rest)
    elif options.task == "bench":
        run("Finding the browser", PYTHON, "-m", "tests.support.browser.browsers", "chromium")
        run("Benchmarks", PYTHON, "-m", "tests.benchmarks", *rest)


if __name__ == "__main__":
    try:
        main()
    except KeyboardInterrupt:
        raise SystemExit(130) from None
