"""A static file server that compresses what it sends, as a real host does."""

import gzip
import mimetypes
import re
import sys
from contextlib import suppress
from functools import lru_cache
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import unquote, urlsplit

_TYPES = {
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
    ".woff2": "font/woff2",
}
_NAMED_BY_HASH = re.compile(r"/assets/.*[0-9a-f]{8}")
_compress = lru_cache(maxsize=2048)(lambda data: gzip.compress(data, 6))


class SiteServer(ThreadingHTTPServer):
    """Serves `folder` on this machine alone, under the path `prefix`."""

    request_queue_size = 128
    # Elsewhere this only frees a port that was just closed. On Windows it would share one that is in use.
    allow_reuse_address = sys.platform != "win32"

    def __init__(self, folder: Path, port: int = 0, prefix: str = "/") -> None:
        super().__init__(("127.0.0.1", port), _Handler)
        self.folder, self.prefix = folder, prefix
        self.url = f"http://127.0.0.1:{self.server_port}{prefix}"

    def respond(self, path: str) -> tuple[HTTPStatus, dict[str, str], bytes]:
        root = self.folder.resolve()
        with suppress(OSError, ValueError):
            file = (root / unquote(path.removeprefix(self.prefix))).resolve()
            if path.startswith(self.prefix) and file.is_relative_to(root):
                if file.is_dir() and not path.endswith("/"):
                    return HTTPStatus.MOVED_PERMANENTLY, {"Location": f"{path}/"}, b""
                file = file / "index.html" if file.is_dir() else file
                kind = _TYPES.get(file.suffix) or mimetypes.guess_type(file)[0] or "application/octet-stream"
                keep = "max-age=31536000, immutable" if _NAMED_BY_HASH.search(path) else "no-cache"
                return HTTPStatus.OK, {"Content-Type": kind, "Cache-Control": keep}, file.read_bytes()
        missing = root / "404.html"
        return (
            HTTPStatus.NOT_FOUND,
            {"Content-Type": "text/html"},
            missing.read_bytes() if missing.exists() else b"",
        )

    def send_body(self, handler: BaseHTTPRequestHandler, body: bytes) -> None:
        handler.wfile.write(body)


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: SiteServer

    def handle(self) -> None:
        with suppress(ConnectionError):
            super().handle()

    def do_HEAD(self) -> None:
        self._send_head()

    def do_GET(self) -> None:
        self.server.send_body(self, self._send_head())

    def _send_head(self) -> bytes:
        status, headers, body = self.server.respond(urlsplit(self.path).path)
        if body and "gzip" in self.headers.get("Accept-Encoding", ""):
            body, headers["Content-Encoding"] = _compress(body), "gzip"
        self.send_response(status)
        for name, value in {**headers, "Content-Length": str(len(body))}.items():
            self.send_header(name, value)
        self.end_headers()
        return body

    def log_message(self, format: str, *args: object) -> None:
        """Stay quiet: each visit fetches the whole site for use offline."""
