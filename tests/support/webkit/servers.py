"""Servers that do what WebKit's driver cannot: run a script before a page's own, and keep the worker busy."""

import threading
from http import HTTPStatus

from toccat_site.publish.server import SiteServer

# The driver has no log, so the page keeps one, where it outlasts a reload.
NOTE_FAULTS = """if (!window.notesFaults) {
    window.notesFaults = true;
    const note = (fault) => { sessionStorage.faults = `${sessionStorage.faults ?? ""}${fault}\\n` };
    addEventListener("error", (event) => note(`${event.message} (${event.filename}:${event.lineno})`));
    addEventListener("unhandledrejection", (event) => note(event.reason));
    console.error = (...words) => note(words.join(" "));
}"""
NO_OFFLINE_COPY = "delete Navigator.prototype.serviceWorker;"


class Scripted(SiteServer):
    """Puts `script` first in every page. A changed page fails its hash, so there is no offline copy."""

    script = ""

    def respond(self, path):
        status, headers, body = super().respond(path)
        if headers.get("Content-Type") == "text/html":
            first = f"<head><script>{{ {NOTE_FAULTS} {NO_OFFLINE_COPY} {self.script} }}</script>"
            body = body.replace(b"<head>", first.encode(), 1)
        return status, headers, body


# A synchronous request stops the worker's thread, as a long calculation does, until it is answered.
STALL_ON_DEMAND = b"""
self.stall = new BroadcastChannel("stall");
self.stall.onmessage = () => {
    const request = new XMLHttpRequest();
    request.open("GET", "/stall", false);
    request.send();
};"""


class Stalling(Scripted):
    """After a message on the channel `stall`, the engine's worker does nothing until `released` is set."""

    def __init__(self, *arguments, **options):
        super().__init__(*arguments, **options)
        self.stalled, self.released = threading.Event(), threading.Event()

    def respond(self, path):
        if path == "/stall":
            self.stalled.set()
            self.released.wait()
            return HTTPStatus.OK, {}, b""
        status, headers, body = super().respond(path)
        if "/runtime-" in path and path.endswith("/worker.js"):
            body += STALL_ON_DEMAND
        return status, headers, body
