"""Browsers that reach each other through stand-in relays, with no page and no real clock."""

import asyncio
import os
from collections import defaultdict
from dataclasses import dataclass, replace
from html import escape

from euchre3 import make_bot
from euchre3.app import routes
from euchre3.app.controls import Button
from euchre3.app.intents import write_intent
from euchre3.features.invite import taps as remote_taps
from euchre3.features.invite.lobby_html import lobby
from euchre3.features.table import taps
from euchre3.features.table.ui_state import Waiting
from euchre3.session.remote.device import Keys
from euchre3.session.remote.messages import EVERYONE
from euchre3.session.remote.relays import KIND, Connectivity, RelaySet
from tests.app.fake_page import Browser, parts_of

RELAY, SPARE = "ws://127.0.0.1:1", "ws://127.0.0.1:2"


class FakeLine:
    def __init__(self, wire, invite, keys, listener):
        self.wire, self.invite, self.key, self.listener = wire, invite, keys.public, listener
        self.outbox, self.unsent, self.read = {}, set(), {}
        self.relay_sets, self.connectivity = [invite.relays], Connectivity.CONNECTING

    @property
    def delivered(self):
        return not self.unsent

    def send(self, messages, peers, relay_sets):
        if relay_sets != self.relay_sets:
            self.relay_sets, self.unsent = list(relay_sets), set(self.outbox)
        sent = {(self.key, message.to, message.topic): message.text for message in messages}
        self.outbox |= sent
        self.unsent |= set(sent)
        self.wire.writes += len(sent)

    def close(self):
        self.wire.lines.remove(self)

    def exchange(self):
        """Take one step, and return whether there was one to take."""
        wire, party = self.wire, self.wire.party
        addresses = {address for each in self.relay_sets for address in each.addresses}
        relays = [party.kept[address] for address in sorted(addresses & party.working)]
        connectivity = Connectivity.UP if wire.can_write else Connectivity.READ_ONLY
        connectivity = connectivity if wire.online and relays else Connectivity.DOWN
        if connectivity is not self.connectivity:
            self.connectivity = connectivity
            self.listener.connectivity_changed(connectivity)
            return True
        if connectivity is Connectivity.UP and self.unsent:
            for kept in relays:
                kept |= {address: self.outbox[address] for address in self.unsent}
            self.unsent = set()
            self.listener.delivery_changed()
            return True
        for index, kept in enumerate(relays if wire.online else ()):
            for (sender, to, topic), text in kept.items():
                is_new = self.read.get((index, sender, topic)) != text
                if sender != self.key and to in (self.key, EVERYONE) and is_new:
                    self.read[index, sender, topic] = text
                    self.listener.heard(sender, text)
                    return True
        return False


class FakeWire:
    relays = (RELAY, SPARE)

    def __init__(self, party):
        self.party, self.lines, self.online, self.can_write = party, [], True, True
        self.scene, self.markup, self.called, self.sharing = None, "", False, "shared"
        self.writes = self.searches = 0
        self.answering = asyncio.Event()
        """Clear it to hold up a search for relays."""
        self.answering.set()

    def make_keys(self):
        return Keys(os.urandom(32).hex(), os.urandom(32).hex())

    def connect(self, invite, keys, listener):
        self.lines.append(FakeLine(self, invite, keys, listener))
        return self.lines[-1]

    async def find_relays(self, candidates):
        self.searches += 1
        await self.answering.wait()
        working = [address for address in candidates if address in self.party.working]
        return RelaySet(tuple(working[:1]), KIND) if self.online and working else None

    async def check(self, relay):
        return "works" if relay == RELAY else "unreachable"

    async def send_link(self, link, words):
        return self.sharing

    def draw_lobby(self, scene):
        self.scene, self.markup = scene, lobby(scene, str) if scene else ""

    def call_to_play(self, called):
        self.called = called


class Person:
    """Someone with a browser of their own."""

    def __init__(self, party, name, settings):
        self.party, self.name, self.browser = party, name, Browser()
        self.wire = self.browser.wire = FakeWire(party)
        self.tab = self.browser.tab(**settings)

    def press(self, intent):
        self.tab.press(intent)
        self.party.settle()
        return self

    def tap(self, label):
        showing = self.tab.panel or self.wire.scene or self.tab.page.scene
        buttons = [part for part in parts_of(showing) if isinstance(part, Button)]
        return self.press(next(b.intent for b in buttons if str(b.label) == label))

    def type_name(self):
        return self.press(replace(remote_taps.TypeName(), value=self.name))

    def die(self):
        """Stop without a word, as a phone does when its battery runs out."""
        self.wire.lines.clear()
        self.wire.scene = None
        self.party.timers = [t for t in self.party.timers if t.loop is not self.browser.loop]

    def reload(self):
        self.die()
        self.tab = self.tab.reload()
        self.party.settle()
        return self

    def answer(self, label):
        """Tap a button of the offer, which no panel may be covering."""
        assert self.tab.panel is None
        (button,) = (each for each in self.offer.buttons if str(each.label) == label)
        assert escape(write_intent(button.intent)) in self.wire.markup + self.tab.page.markup.get(
            "table", ""
        )
        return self.press(button.intent)

    @property
    def offer(self):
        return (self.wire.scene or self.tab.page.scene).offer

    @property
    def away(self):
        return {str(p.name) for p in self.tab.page.scene.plates if p.role.startswith("Away")}

    @property
    def detail(self):
        return str(self.tab.page.scene.controls.prompt.detail)

    @property
    def asked(self):
        return self.tab.table and self.tab.session.waiting is Waiting.PERSON

    def move(self):
        """False if there is none to make."""
        if self.asked:
            self.press(taps.Play(make_bot("casual").choose(self.tab.session.state.view)))
        elif self.tab.table and self.tab.offered(taps.NextHand):
            self.press(taps.NextHand())
        else:
            return False
        return True


@dataclass
class Timer:
    due: float
    loop: object
    action: object

    def cancel(self):
        self.action = None


class Party:
    def __init__(self):
        self.kept, self.working, self.people = defaultdict(dict), {RELAY, SPARE}, []
        self.now, self.timers = 0, []

    def call_later(self, seconds, action):
        self.timers.append(Timer(self.now + seconds, asyncio.get_running_loop(), action))
        return self.timers[-1]

    def wait(self, seconds):
        """Let this much time pass on every device."""
        end = self.now + seconds
        self.settle()
        while due := [timer for timer in self.timers if timer.action and timer.due <= end]:
            timer = min(due, key=lambda each: each.due)
            self.now, action, timer.action = timer.due, timer.action, None
            next(p for p in self.people if p.browser.loop is timer.loop).browser.run(action)
            self.settle()
        self.now = end

    def person(self, name, **settings):
        self.people.append(Person(self, name, settings))
        return self.people[-1]

    def host(self, **settings):
        host = self.person("Pat", **{"cutthroat.target": "3"} | settings)
        self.link = host.press(routes.Lobby()).type_name().wire.scene.link
        return host

    def guest(self, name, **settings):
        return (
            self.person(name, **settings).press(routes.Invited(self.link)).type_name().tap("Join")
        )

    def settle(self):
        while any(p.browser.run(line.exchange) for p in self.people for line in [*p.wire.lines]):
            pass

    def play(self, until=lambda: False):
        while not until() and any(person.move() for person in self.people):
            pass
