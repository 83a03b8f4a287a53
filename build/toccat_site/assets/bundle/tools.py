"""Where the sources are, and how to run Node.js on them."""

import shutil
import subprocess
from pathlib import Path

ROOT = Path(__file__).parents[4]
ASSETS = Path(__file__).parents[1] / "built"
NODE_MODULES = ROOT / "node_modules"


class BundleError(OSError):
    """A tool is missing, has failed, or has given the wrong file."""


def run(program: str, *arguments: object) -> None:
    found = shutil.which(program)
    if not found:
        raise BundleError(f"Building the site from source needs {program}. Install Node.js 20 or later.")
    if subprocess.run([found, *map(str, arguments)], cwd=ROOT, check=False).returncode:
        raise BundleError(f"{Path(program).name} failed. Its own message is above.")


def node(script: Path, *arguments: object) -> None:
    run("node", script, *arguments)


def install_node_packages() -> None:
    """`npm ci` checks every package against the hash in the lock file."""
    stamp, lock = NODE_MODULES / ".toccat-lock", (ROOT / "package-lock.json").read_bytes()
    if not stamp.exists() or stamp.read_bytes() != lock:
        print("Installing the Node.js packages", flush=True)
        run("npm", "ci", "--ignore-scripts", "--include=dev", "--no-audit", "--no-fund")
        stamp.write_bytes(lock)
