"""Browsers that reach each other through one stand-in relay, with no page and no encryption."""

import os
from dataclasses import replace

from euchre3 import make_bot
from euchre3.play.remote.device import Keys
from euchre3.play.remote.messages import EVERYONE
from euchre3.play.remote.relays import KIND, RelaySet
from euchre3.ui import places
from euchre3.ui.controls import Button
from euchre3.ui.remote import taps as remote_taps
from euchre3.ui.remote.scene import Reach
from euchre3.ui.remote.wire import RelayHealth, Sent
from euchre3.ui.table import taps
from euchre3.ui.table.ui_state import Waiting
from euchre3.web.remote.lobby_html import lobby
from tests.ui.fake_page import Browser, parts_of

RELAY = "ws://127.0.0.1:1"


class FakeLine:
    def __init__(self, wire, invite, keys, listener):
        self.wire, self.invite, self.key, self.listener = wire, invite, keys.public, listener
        self.outbox, self.read, self.reach = {}, {}, Reach.CONNECTING
        self.relay_sets = [invite.relays]

    @property
    def delivered(self):
        return not self.outbox

    def use(self, relay_sets):
        self.relay_sets = list(relay_sets)

    def send(self, messages, peers):
        self.outbox |= {(self.key, message.to, message.topic): message.text for message in messages}

    def close(self):
        if self.wire.online:
            self.wire.kept |= self.outbox
        self.wire.lines.remove(self)

    def exchange(self):
        """Whether anything happened."""
        reach, kept = Reach.UP if self.wire.online else Reach.DOWN, self.wire.kept
        if reach is not self.reach:
            self.reach = reach
            self.listener.reach_changed(reach)
            return True
        if reach is Reach.DOWN:
            return False
        sent, self.outbox = self.outbox, {}
        kept |= sent
        if sent:
            self.listener.delivery_changed()
        for address, text in kept.items():
            sender, to, _ = address
            if sender != self.key and to in (self.key, EVERYONE) and self.read.get(address) != text:
                self.read[address] = text
                self.listener.heard(sender, text)
                return True
        return bool(sent)


class FakeWire:
    relays = (RELAY,)

    def __init__(self, kept):
        self.kept, self.lines, self.online = kept, [], True
        self.scene, self.markup, self.called, self.sharing = None, "", False, Sent.SHARED

    def make_keys(self):
        return Keys(os.urandom(32).hex(), os.urandom(32).hex())

    def connect(self, invite, keys, listener):
        self.lines.append(FakeLine(self, invite, keys, listener))
        return self.lines[-1]

    async def find_relays(self, candidates):
        return RelaySet((RELAY,), KIND) if self.online and RELAY in candidates else None

    async def check(self, relay):
        return RelayHealth.WORKS if relay == RELAY else RelayHealth.UNREACHABLE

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
        self.wire = self.browser.wire = FakeWire(party.kept)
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

    def reload(self):
        self.wire.lines.clear()
        self.wire.scene = None
        self.tab = self.tab.reload()
        self.party.settle()

    @property
    def detail(self):
        return str(self.tab.page.scene.controls.prompt.detail)

    @property
    def asked(self):
        return self.tab.app.table and self.tab.sitting.waiting is Waiting.PERSON

    def move(self):
        """False if there is none to make."""
        if self.asked:
            self.press(taps.Play(make_bot("casual").choose(self.tab.sitting.state.view)))
        elif self.tab.app.table and self.tab.offered(taps.NextHand):
            self.press(taps.NextHand())
        else:
            return False
        return True


class Party:
    def __init__(self):
        self.kept, self.people = {}, []

    def person(self, name, **settings):
        self.people.append(Person(self, name, settings))
        return self.people[-1]

    def host(self, **settings):
        host = self.person("Pat", **{"cutthroat.target": "3"} | settings)
        self.link = host.press(places.Lobby()).type_name().wire.scene.link
        return host

    def guest(self, name, **settings):
        return (
            self.person(name, **settings).press(places.Invited(self.link)).type_name().tap("Join")
        )

    def settle(self):
        while any(p.browser.run(line.exchange) for p in self.people for line in [*p.wire.lines]):
            pass

    def play(self, until=lambda: False):
        while not until() and any(person.move() for person in self.people):
            pass
