"""The service worker, with the list of files that make up this release."""

import json
import re
import shutil
import zlib
from collections.abc import Iterator
from pathlib import Path

from ..book import FOLDER, sha256, short_hash

_PARTS = f"{FOLDER}/parts"
_USUAL_PART, _LARGE_OBJECT = 40_000, 6_000
"""In bytes. Smaller parts make a release lighter, but a first visit needs more requests."""
_NOT_KEPT = "sw.js", "sitemap.xml.gz"


def write_service_worker(site: Path, worker: Path) -> None:
    # The search's language packs go unused in English, and source maps are for Material's own developers.
    shutil.rmtree(site / "assets/javascripts/lunr", ignore_errors=True)
    for source_map in site.rglob("*.map"):
        source_map.unlink()
    pdfs = {pdf.name: _write_parts(site, pdf.read_bytes()) for pdf in sorted(site.glob("*.pdf"))}
    files = {
        file.relative_to(site).as_posix().removesuffix("index.html"): f"sha256-{sha256(file.read_bytes())}"
        for file in sorted(site.rglob("*"))
        if file.is_file() and not file.name.startswith(".") and file.name not in (*_NOT_KEPT, *pdfs)
    }
    release = {"name": short_hash(json.dumps([files, pdfs]).encode()), "files": files, "pdfs": pdfs}
    declaration = f"const TOCCAT_RELEASE={json.dumps(release, separators=(',', ':'))};"
    (site / "sw.js").write_bytes(declaration.encode() + worker.read_bytes())


def _write_parts(site: Path, pdf: bytes) -> list[str]:
    """Returns their addresses, in order."""
    (site / _PARTS).mkdir(exist_ok=True)
    addresses = []
    for part in _parts_of(pdf):
        addresses.append(f"{_PARTS}/{short_hash(part)}.bin")
        (site / addresses[-1]).write_bytes(part)
    return addresses


def _parts_of(pdf: bytes) -> Iterator[bytes]:
    """Each object's own bytes decide whether a part ends with it. So a changed page moves no other cut."""
    part = b""
    for pdf_object in re.split(rb"(?<=endobj\n)", pdf):
        part += pdf_object
        size = len(pdf_object)
        if size > _LARGE_OBJECT or zlib.crc32(pdf_object) % _USUAL_PART < size:
            yield part
            part = b""
    if part:
        yield part
