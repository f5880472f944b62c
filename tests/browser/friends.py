"""People at one table, each in a browser context of their own."""

import json
import time
from zlib import crc32

from tests.browser.visitor import PHONE, Visitor, viewport

# One look at the page, and one move if it asks for any. It resolves to what it found.
STEP = """(chance) => {
  const all = (selector) => [...document.querySelectorAll(`#table:not([data-guarded]) ${selector}`)];
  if (document.querySelector('[data-winner]')) return 'over';
  all('[data-do*=Suggest]')[0]?.click();
  if (!all('[data-move]').length) all('#hand [aria-pressed]')[0]?.click();
  const moves = all('[data-move]');
  moves[Math.floor(chance * moves.length)]?.click();
  return moves.length ? 'moved' : 'waiting';
}"""
PATIENCE_SECONDS = 40
UNPACED = "window.euchre3WriteGapMs = 10"
"""Tests play far faster than people, and one write a second would make a game take minutes."""
TWO_HANDS_AT_LEAST = {"game": "classic", "classic.target": "4"}
"""The deals depend on every device's secrets, so a test must suit any. Here nobody sits out."""


class Friend(Visitor):
    def __init__(self, browser, url, name, size=PHONE, paced=False, **settings):
        context = browser.new_context(viewport=viewport(size))
        super().__init__(context.new_page(), url, seed=crc32(name.encode()) % 10**9)
        self.name, self.frames = name, []
        self.settings = {"pace": "instant", "level": "casual"} | settings
        if not paced:
            context.add_init_script(UNPACED)
        self.page.on("websocket", self._listen)

    def _listen(self, socket):
        socket.on("framesent", lambda text: self.frames.append((socket.url, json.loads(text))))

    def check(self):
        # The browser itself reports each relay that is down, and each fetch while it is offline.
        expected = ("WebSocket connection to 'ws://127.0.0.1:", "net::ERR_INTERNET_DISCONNECTED")
        self.errors[:] = [e for e in self.errors if not any(part in e for part in expected)]
        super().check()

    def close(self):
        self.page.context.close()

    def host(self):
        """Returns the invite."""
        self.open().set(**self.settings)
        self("[data-host]").click()
        self("#your-name").fill(self.name)
        return self("[data-invite*='#']").get_attribute("data-invite")

    def follow(self, invite):
        self.page.goto(invite)
        self.ready().set(**self.settings)
        return self

    def join(self, invite):
        self.follow(invite)("#your-name").fill(self.name)
        self("[data-move=join]").click()
        return self

    def sees(self, words, within="body"):
        self.page.wait_for_function(
            "([within, words]) => document.querySelector(within)?.innerText.includes(words)",
            arg=[within, words],
        )
        return self

    def step(self):
        return self.page.evaluate(STEP, self.rng.random())

    def has_a_move(self):
        return bool(self("#table :is([data-move]:not([data-move=next]), [aria-pressed])").count())


def deal(host, *guests):
    for guest in guests:
        host.sees(guest.name, "#lobby-seats")
    host("[data-move=deal]").click()


def play(friends, until=lambda: False, moves=10**6):
    """Until everyone sees the end, or so many moves are made, or `until` is true."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while moves > 0:
        found = []
        for friend in friends:
            if until():
                return
            found.append(friend.step())
        if set(found) == {"over"}:
            return
        if "moved" in found:
            moves, deadline = moves - found.count("moved"), time.monotonic() + PATIENCE_SECONDS
        assert time.monotonic() < deadline, [friend.text("#prompt") for friend in friends]
        friends[0].page.evaluate("new Promise(requestAnimationFrame)")
