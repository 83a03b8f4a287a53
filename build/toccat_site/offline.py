"""The service worker, with the list of files that make up this release."""

import hashlib
import json
import shutil
from base64 import b64encode
from pathlib import Path

from .book import short_hash


def write_service_worker(site: Path, worker: Path) -> None:
    # The search's language packs go unused in English, and source maps are for Material's own developers.
    shutil.rmtree(site / "assets/javascripts/lunr", ignore_errors=True)
    for source_map in site.rglob("*.map"):
        source_map.unlink()
    files = {
        file.relative_to(site).as_posix().removesuffix("index.html"): "sha256-"
        + b64encode(hashlib.sha256(file.read_bytes()).digest()).decode()
        for file in sorted(site.rglob("*"))
        if file.is_file() and not file.name.startswith(".") and file.name not in ("sw.js", "sitemap.xml.gz")
    }
    release = {"name": short_hash(json.dumps(files).encode()), "files": files}
    (site / "sw.js").write_bytes(
        f"const TOCCAT_RELEASE={json.dumps(release)};".encode() + worker.read_bytes()
    )
