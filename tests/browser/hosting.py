"""A loopback server that hosts a site under a sub-path, as GitHub Pages does, and can misbehave."""

import threading
from functools import partial
from http.server import ThreadingHTTPServer

from euchre3.site.serve import HOST, Handler

PATH = "/games/euchre/"


class _Handler(Handler):
    def translate_path(self, path):
        self.directory = str(self.server.site)
        return super().translate_path("/" + path.removeprefix(PATH) if PATH in path else "/none")

    def do_GET(self):
        self.server.requests.append(self.path)
        if self.path in self.server.pages:
            self.send_response(200)
            self.send_header("Content-Type", "text/html; charset=utf-8")
            self.end_headers()
            self.wfile.write(self.server.pages[self.path].encode())
        elif any(part in self.path for part in self.server.broken):
            self.send_error(503)
        else:
            self.server.gate(self.path)
            super().do_GET()

    def send_header(self, keyword, value):
        # So that nothing works offline just by the luck of the HTTP cache.
        uncached = keyword == "Cache-Control" and not self.server.cacheable
        if keyword != "Last-Modified":
            super().send_header(keyword, "no-store" if uncached else value)


class Host(ThreadingHTTPServer):
    def __init__(self, site, port=0, cacheable=False):
        super().__init__((HOST, port), partial(_Handler, directory=str(site)))
        self.site, self.cacheable = site, cacheable
        self.requests, self.broken, self.pages = [], [], {}
        self.gate = lambda path: None
        self.origin = f"http://{HOST}:{self.server_port}"
        self.url = self.origin + PATH
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()

    def hold(self, suffix):
        """Keep back the files with this ending, until the event that is returned is set."""
        released = threading.Event()
        self.gate = lambda path: path.endswith(suffix) and released.wait(60)
        return released

    def stop(self):
        self.shutdown()
        self.server_close()
