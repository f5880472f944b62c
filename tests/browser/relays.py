"""Real and scripted Nostr relays on loopback, and a site that names no others."""

import json
import socket
import subprocess
import sys
import time
from pathlib import Path

from euchre3.site.export import export
from euchre3.site.serve import HOST
from tests.support import ROOT

START_SECONDS = 60
CHECKS = ("is_not_too_large", "is_signed", "is_recent")


class Relay:
    """A nostr-relay server, which has its address before it is started and after it is killed."""

    def __init__(self, folder):
        with socket.create_server((HOST, 0)) as free:
            self.port = free.getsockname()[1]
        self.url, self.folder, self._process = f"ws://{HOST}:{self.port}", Path(folder), None

    def command(self):
        storage = {
            "sqlalchemy.url": f"sqlite+aiosqlite:///{self.folder}/events.sqlite3",
            "validators": [f"nostr_relay.validators.{check}" for check in CHECKS],
        }
        server = {"bind": f"{HOST}:{self.port}", "loglevel": "error"}
        (self.folder / "config.yaml").write_text(
            json.dumps({"storage": storage, "gunicorn": server})
        )
        program = Path(sys.executable).with_name("nostr-relay")
        return [program, "-c", "config.yaml", "serve", "--use-uvicorn"]

    def start(self):
        if self._process is None:
            with (self.folder / "log").open("a") as log:
                self._process = subprocess.Popen(
                    self.command(), cwd=self.folder, stdout=log, stderr=log
                )
        return self

    def listening(self):
        deadline = time.monotonic() + START_SECONDS
        while self._process.poll() is None and time.monotonic() < deadline:
            with socket.socket() as probe:
                if probe.connect_ex((HOST, self.port)) == 0:
                    return self
            time.sleep(0.05)  # The server has no way to say that it is ready.
        raise RuntimeError(f"The relay didn't start:\n{(self.folder / 'log').read_text()}")

    def kill(self):
        if self._process:
            self._process.kill()
            self._process.wait()
        self._process = None


class RustRelay(Relay):
    """The same for rust-nostr's relay, which forgets its events when it is killed."""

    def command(self):
        return [sys.executable, Path(__file__).with_name("rust_relay.py"), str(self.port)]


class ScriptedRelays:
    """Five relays that work until they are told otherwise, from tests/scripts/scripted-relay.mjs."""

    WAYS = ((), ("hides", "late"), ("refuses", "limits"), ("bans",), ("never",))

    def __init__(self):
        command = ["node", ROOT / "tests/scripts/scripted-relay-server.mjs"]
        self._process = subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
        )
        port = int(self._process.stdout.readline())
        self.urls = tuple(f"ws://{HOST}:{port}/{number}" for number in range(len(self.WAYS)))

    def misbehave(self, ways=WAYS):
        """Give each relay its ways of going wrong. By default, only the first stays good."""
        self._order({f"/{number}": each for number, each in enumerate(ways)})

    def silence_sockets(self):
        """Kill every open socket without closing it. New ones work."""
        self._order("silence")

    def _order(self, order):
        print(json.dumps(order), file=self._process.stdin, flush=True)
        assert json.loads(self._process.stdout.readline())

    def close(self):
        self._process.communicate()


def start_all(relays):
    for relay in [relay.start() for relay in relays]:
        relay.listening()
    return relays


def site_with(relays, built, folder):
    export(built, folder, relays=tuple(relay.url for relay in relays))
    return folder
