"""A person at the page, who only clicks and looks, and notes every error and outside request."""

import json
from random import Random

from euchre3.storage.save import Save
from tests.browser.hosting import PATH

KEY = f"euchre3:{PATH}:"
PHONE, LANDSCAPE, TABLET, DESKTOP = (360, 640), (740, 360), (820, 1180), (1280, 800)
ASKED = "[data-move], #hand [aria-pressed], [data-winner], [data-do*=ShowMyCards]"
# What the table offers, once the hand lies still. A forced click can miss a card that is moving.
ON_OFFER = """() => {
  const count = (selector) => document.querySelectorAll(selector).length;
  const moving = document.getElementById('hand').getAnimations({ subtree: true })
    .some((animation) => animation.effect.getComputedTiming().endTime < Infinity);
  return count(ASKED) && !moving && {
    over: count('[data-winner]'), claim: count('[data-do*=ShowMyCards]'), suggest: count('[data-do*=Suggest]'),
    choices: count('#hand [aria-pressed]'), moves: count('[data-move]') };
}""".replace("ASKED", json.dumps(ASKED))

# So that a fresh deal is the same on every run, and differs between the frames of a page.
SEEDED = """{
  let state = SEED + Array.from({ length: parent.length }, (_, n) => parent[n]).indexOf(self);
  crypto.getRandomValues = (array) => {
    for (let index = 0; index < array.length; index++) array[index] = (state = state * 48271 % 2147483647);
    return array;
  }; }"""

# The page is never idle, and so grades no game behind a test's back, until it is given spare time.
BUSY = """{
  const whenIdle = window.requestIdleCallback?.bind(window) ?? setTimeout, held = [];
  let spare = false;
  window.requestIdleCallback = (...asked) => (spare ? whenIdle(...asked) : held.push(asked));
  window.giveSpareTime = (on) => { spare = on; held.splice(0).forEach((asked) => requestIdleCallback(...asked)); };
}"""

STORED_GAME = """id => euchre3.store.names('game:').map((name) => euchre3.store.get('game:' + name))
  .find((text) => text.includes(`"${id}"`)) ?? euchre3.tools.history.saves(JSON.stringify([id]))"""


def viewport(size):
    return {"width": size[0], "height": size[1]}


class Visitor:
    def __init__(self, page, url, seed=2, busy=True):
        self.page, self.url = page, url
        self.frame = page
        self.errors, self.requests = [], []
        self.rng = Random(1)
        page.add_init_script(SEEDED.replace("SEED", str(seed)))
        if busy:
            page.add_init_script(BUSY)
        page.set_default_timeout(40_000)
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", lambda m: m.type == "error" and self.errors.append(m.text))
        page.on("request", lambda request: self.requests.append(request.url))
        page.on("websocket", lambda socket: self.requests.append(socket.url))

    def check(self):
        assert not self.errors, self.errors
        local = ("http://127.0.0.1:", "http://localhost:", "ws://127.0.0.1:", "blob:", "data:")
        assert [url for url in self.requests if not url.startswith(local)] == []

    def open(self, query=""):
        self.page.goto(self.url + query)
        return self.ready()

    def ready(self):
        self.frame.wait_for_selector("html[data-ready]", state="attached")
        return self

    def spare_time(self, on=True):
        """Let the page grade games, or stop it. A reload stops it too."""
        self.frame.evaluate("on => giveSpareTime(on)", on)
        return self

    def reload(self):
        self.page.reload()
        return self.ready()

    def __call__(self, selector, **filters):
        return self.frame.locator(selector, **filters)

    def button(self, name):
        """The one in the top panel, if a panel is open."""
        panels = self("dialog[open]")
        scope = panels.last if panels.count() else self.frame
        return scope.get_by_role("button", name=name).first

    def press(self, *names):
        for name in names:
            self.button(name).click()
            self.filled_in()
        return self

    def text(self, selector):
        return " ".join(self(selector).inner_text().split())

    def cards(self, within="#table"):
        return self(f"{within} [data-card]").evaluate_all("all => all.map(e => e.dataset.card)")

    def scores(self):
        teams = range(self("[data-score]").count())
        return tuple(int(self.text(f"[data-score='{team}']")) for team in teams)

    def stored(self, key):
        return self.frame.evaluate("key => localStorage.getItem(key)", KEY + key)

    def store(self, key, text):
        self.frame.evaluate("([key, text]) => localStorage.setItem(key, text)", [KEY + key, text])

    def slots(self):
        return self.frame.evaluate("euchre3.store.names('game:')")

    def routes(self):
        return json.loads(self.frame.evaluate("euchre3.routes()"))

    def save(self):
        """The game on the table, as it is stored on the shelf or in the history."""
        (identity,) = [place[1] for place in self.routes() if place[0] == "Table"][-1:]
        return Save.from_text(self.frame.evaluate(STORED_GAME, identity))

    def set(self, **settings):
        """Change settings through their controls, wherever those are."""
        self.frame.evaluate(
            """settings => { for (const [name, value] of Object.entries(settings)) {
                const all = [...document.getElementsByName(name)];
                const control = all.find(c => c.type !== 'radio' || c.value === value);
                if (control.options && ![...control.options].some(o => o.value === value))
                    control.add(new Option(value));  // A target that only a link could give.
                if (['radio', 'checkbox'].includes(control.type)) control.checked = !!value;
                else control.value = value;
                control.dispatchEvent(new Event('change', {bubbles: true}));
            } }""",
            settings,
        )

    def sit(self, save):
        """Put this game on the table, as Continue does, without starting Python again."""
        self.do("GoHome")
        self.store("game:own", save.to_text())
        return self.do("Table", save.id)

    def do(self, *intent):
        self.frame.evaluate(
            """intent => {
                const button = document.body.appendChild(document.createElement('button'));
                button.dataset.do = JSON.stringify(intent); button.click(); button.remove(); }""",
            intent,
        )
        return self

    def panel(self, *place):
        return self.do(*place).filled_in()

    def filled_in(self):
        self.frame.wait_for_function(
            """() => !document.querySelector(
                'dialog.waiting, [data-text][open], #your-games:not(:has(#games-past))')"""
        )
        return self

    def upload(self, content):
        data = content.encode() if isinstance(content, str) else content
        file = {"name": "file.txt", "mimeType": "text/plain", "buffer": data}
        self("dialog[open] [type=file]").set_input_files(file)

    def asked(self):
        """Wait until the table waits for a person. (Polled each frame: selectors back off.)"""
        self.frame.wait_for_function(f"() => document.querySelector({json.dumps(ASKED)})")
        return self

    def tap(self, selector, index=0):
        """A real click, without the two frames that Playwright waits to see an element at rest."""
        self(selector).nth(index).click(force=True)

    def move(self):
        """Make a random move by clicking. False once the game is over."""
        state = self.frame.wait_for_function(ON_OFFER).json_value()
        if state["over"]:
            return False
        if state["claim"]:
            self.tap("[data-do*=ShowMyCards]")
        elif state["suggest"]:
            self.press("Suggest")
            self("[data-move=bury]").click()
        elif state["choices"]:
            self.tap("#hand [aria-pressed]", self.rng.randrange(state["choices"]))
            self("#actions .go[data-move]").click()
        else:
            self.tap("[data-move]", self.rng.randrange(state["moves"]))
        return True

    def play_to_the_end(self, after_each=lambda: None):
        for _ in range(2000):
            if not self.move():
                return int(self("[data-winner]").get_attribute("data-winner"))
            after_each()
        raise AssertionError("The game didn't end.")
