"""Serves the site on loopback, with the headers that GitHub Pages sends."""

import errno
import sys
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from euchre3.site import SiteError
from euchre3.site.build import HASHED

HOST = "127.0.0.1"


class Handler(SimpleHTTPRequestHandler):
    """Serves the site's files quietly, and lets the browser cache those with hashed names."""

    # Some systems' own tables get these types wrong, and the browser then refuses the files.
    extensions_map = {  # noqa: RUF012
        ".js": "text/javascript",
        ".mjs": "text/javascript",
        ".css": "text/css",
        ".wasm": "application/wasm",
        ".webmanifest": "application/manifest+json",
        ".txt": "text/plain; charset=utf-8",
    }

    def send_response(self, code: int, message: str | None = None) -> None:
        super().send_response(code, message)
        self.send_header("Access-Control-Allow-Origin", "*")  # A sandboxed embed has no origin.
        never_changes = code == 200 and f"/{HASHED}/" in self.path
        self.send_header(
            "Cache-Control", "max-age=31536000, immutable" if never_changes else "no-cache"
        )

    def handle(self) -> None:
        with suppress(ConnectionError):  # The page was closed in mid-download.
            super().handle()

    def log_message(self, format: str, *args: Any) -> None:
        pass


class _Server(ThreadingHTTPServer):
    """A server that refuses a port that is in use."""

    # On Windows this option would let it share a port that is in use, and say nothing.
    allow_reuse_address = sys.platform != "win32"


def make_server(site: Path, port: int) -> ThreadingHTTPServer:
    """Return a server for the site, or raise a SiteError that says why the port won't do."""
    try:
        return _Server((HOST, port), partial(Handler, directory=str(site)))
    except OSError as error:
        cause = "it is in use" if error.errno == errno.EADDRINUSE else error.strerror
        raise SiteError(
            f"Can't serve on port {port}: {cause}. Choose another with --port."
        ) from None
