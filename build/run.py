"""Set up whatever is missing, then serve, test or benchmark. Needs only Python, Node.js and git."""

import argparse
import hashlib
import os
import shutil
import subprocess
import sys
import tempfile
import venv
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
WORKERS = 2
QUICK_TESTS = "tests/toccat tests/structure"
ALL_WALKS = 40
"""How many random walks each controller takes under --all."""


def run(title: str, *command: object) -> None:
    print(f"\n== {title}", flush=True)
    if status := subprocess.call([str(word) for word in command], cwd=ROOT):
        print(f"\nFailed: {title}", file=sys.stderr)
        raise SystemExit(status)


def set_up(with_test_tools: bool) -> None:
    if not PYTHON.exists():
        print("== Creating the Python environment in .venv", flush=True)
        venv.create(ENVIRONMENT, with_pip=True, symlinks=os.name != "nt")
    package = ".[test]" if with_test_tools else "."
    stamp = ENVIRONMENT / ("test.stamp" if with_test_tools else "serve.stamp")
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)).hexdigest()
    if not stamp.exists() or stamp.read_text() != wanted:
        run("Installing the Python packages", PYTHON, "-m", "pip", "install", "-e", package)
        stamp.write_text(wanted)
    run("Preparing the widgets and the runtime", PYTHON, "-m", "toccat_site.assets.bundle")


def run_side_by_side(commands: dict[str, list[object]]) -> None:
    """Each one's output is held back, and shown only if it fails."""

    def succeeds(title: str) -> bool:
        words = [str(word) for word in commands[title]]
        done = subprocess.run(words, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, check=False)
        if done.returncode:
            sys.stdout.buffer.write(done.stdout)
        print(f"{'Failed' if done.returncode else 'Passed'}: {title}", flush=True)
        return done.returncode == 0

    print(f"\n== {len(commands)} checks, side by side", flush=True)
    with ThreadPoolExecutor(WORKERS) as pool:
        results = list(pool.map(succeeds, commands))
    if not all(results):
        raise SystemExit(1)


def checks() -> dict[str, list[object]]:
    """The longest come first, so that no core waits at the end."""
    npm = shutil.which("npm")
    return {
        "mypy": [PYTHON, "-m", "mypy"],
        "the controllers, under Node.js": [npm, "test", "--silent"],
        "Biome and TypeScript": [npm, "run", "--silent", "check"],
        "the generated types": [PYTHON, "-m", "toccat_site.assets.seams", "--check"],
        "Ruff's lint": [PYTHON, "-m", "ruff", "check"],
        "Ruff's format": [PYTHON, "-m", "ruff", "format", "--check"],
    }


def find_browsers(*names: str) -> None:
    run("Finding the browsers", PYTHON, "-m", "tests.support.browser.browsers", *names)


def pytest(*arguments: object) -> None:
    run("pytest", PYTHON, "-m", "pytest", "-n", WORKERS, "--dist", "worksteal", *arguments)


def test(options: argparse.Namespace, for_pytest: list[str]) -> None:
    if options.quick:
        run_side_by_side(checks())
        pytest("-o", f"testpaths={QUICK_TESTS}", *for_pytest)
        return
    other_browsers = [name for name in ("firefox", "webkit") if options.all or getattr(options, name)]
    flags = [f"--{name}" for name in other_browsers]
    if options.all:
        flags.append("--all")
        os.environ.setdefault("TOCCAT_WALKS", str(ALL_WALKS))
    find_browsers("chromium", *other_browsers)
    with tempfile.TemporaryDirectory() as site:
        run_side_by_side({"the site's build": [PYTHON, "-m", "toccat", "build", site], **checks()})
        pytest(f"--site={site}", *flags, *for_pytest)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, epilog="Other arguments go to the tool that is run."
    )
    parser.add_argument("task", choices=["serve", "setup", "test", "bench"])
    extent = parser.add_mutually_exclusive_group()
    extent.add_argument("--quick", action="store_true", help="only linters, types, engine and controllers")
    extent.add_argument("--all", action="store_true", help="also installs, sweeps, Firefox and WebKit")
    parser.add_argument("--firefox", action="store_true", help="test the main flows in Firefox too")
    parser.add_argument("--webkit", action="store_true", help="test the main flows in WebKit too, on Linux")
    options, rest = parser.parse_known_args()
    if options.quick and (options.firefox or options.webkit):
        parser.error("--quick starts no browser, so it cannot go with --firefox or --webkit")
    if sys.version_info < (3, 11):  # noqa: UP036
        raise SystemExit("toccat needs Python 3.11 or later.")
    if not shutil.which("npm"):
        raise SystemExit("toccat needs Node.js 20 or later, with npm, to build from source.")
    set_up(with_test_tools=options.task != "serve")
    if options.task == "serve":
        run("Serving", PYTHON, "-m", "toccat", "serve", *rest)
    elif options.task == "test":
        test(options, rest)
    elif options.task == "bench":
        find_browsers("chromium")
        run("Benchmarks", PYTHON, "-m", "tests.benchmarks", *rest)


if __name__ == "__main__":
    try:
        main()
    except KeyboardInterrupt:
        raise SystemExit(130) from None
