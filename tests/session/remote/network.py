"""A table of devices, joined by a transport that drops, repeats, delays and reorders."""

import os
from random import Random

from euchre3.ai import make_bot
from euchre3.engine.rules import Rules
from euchre3.session.events import Claimed
from euchre3.session.remote.device import Keys
from euchre3.session.remote.guest_device import GuestDevice
from euchre3.session.remote.host_device import HostDevice
from euchre3.session.remote.invite import Invite
from euchre3.session.remote.messages import EVERYONE, Chair, HostUpdate, read_message, write_message
from euchre3.session.remote.relays import KIND, RelaySet
from euchre3.session.remote.storing import read_device, write_device

RELAYS = RelaySet(("ws://127.0.0.1:1",), KIND)
SHORT = Rules("cutthroat", target=3)


def fresh_keys():
    return Keys(os.urandom(32).hex(), os.urandom(32).hex())


def new_guest(invite, name):
    guest = GuestDevice(invite, fresh_keys())
    guest.introduce(name)
    return guest


class Network:
    """Each device is known by its person's name. With no `faults`, all arrives in order."""

    def __init__(self, rules=SHORT, guests=("Sam", "Kim"), seed=0, faults=0.0, hints=False):
        self.rng, self.faults = Random(seed), faults
        keys = fresh_keys()
        self.invite = Invite.new(keys.public, RELAYS)
        self.devices = {"Pat": HostDevice(self.invite, keys)}
        self.host.name = "Pat"
        self.host.arrange(rules, "casual")
        self.host.allow_hints(hints)
        self.in_flight, self.sent = [], []
        self.post("Pat")
        for name in guests:
            self.join(name)

    @property
    def host(self):
        return self.devices["Pat"]

    def __getitem__(self, name):
        return self.devices[name]

    def join(self, name):
        self.devices[name] = new_guest(self.invite, name)
        self.post(name)
        return self[name]

    def post(self, name):
        for message in self[name].take_changed_messages():
            readers = [
                n for n, d in self.devices.items() if message.to in (d.keys.public, EVERYONE)
            ]
            for reader in (reader for reader in readers if reader != name):
                self.sent.append((name, reader, message))
                self.in_flight.append((name, reader, message))

    def stored(self, name):
        """The page stores a device after every change, so this is what a restart finds."""
        return write_device(self[name])

    def restart(self, name):
        self.devices[name] = read_device(self.stored(name))
        self.post(name)

    def deliver(self):
        rng = self.rng
        index = rng.randrange(len(self.in_flight)) if self.faults else 0
        repeated, dropped = rng.random() < self.faults, rng.random() < self.faults
        sender, reader, message = self.in_flight[index] if repeated else self.in_flight.pop(index)
        if not dropped:
            self[reader].receive(self[sender].keys.public, message.text)
            self.post(reader)

    def settle(self):
        for name in self.devices:
            self.post(name)
        while self.in_flight:
            self.deliver()
        return self

    def dealt(self):
        self.settle().host.deal()
        return self.settle()

    def move(self, name, choose=None):
        """Make that person's move, or on the host's device a run of the bots'. False if none."""
        device = self[name]
        update = device.update
        if update is None or not update.views:
            return False
        state, moved = update.states[-1], False
        if (moves := state.view.legal_moves()) and not device.unanswered:
            chosen = choose(moves) if choose else make_bot("casual").choose(state.view)
            device.play(state.revision, chosen)
            moved = not update.chairs[update.seat].level
        if device is self.host and device.next_turn():
            self.run_bots()
            moved = True
        if moved:
            self.post(name)
        return moved

    def run_bots(self):
        while turn := self.host.next_turn():
            turn.finish([*turn.answers][-1])

    def play_until(self, done=lambda: False, choose=None):
        """Or until nobody has a move."""
        while not done() and any(self.move(name, choose) for name in self.devices):
            self.settle()
        return self

    def to_the_turn_of(self, name):
        return self.play_until(lambda: self[name].update.views[-1].legal_moves())


def over_the_wire(host, seat):
    """The seat's state as another device reads it from a HostUpdate."""
    state, hands = host.state(seat), host.save.game.hands[-2:]
    step = next((event.step for event in state.events if isinstance(event, Claimed)), None)
    update = HostUpdate(
        seat,
        tuple(Chair(player.name, player.level, not player.level) for player in state.players),
        state.board.rules,
        hints=False,
        game=1,
        commitments=("0" * 64,) * 2,
        earlier=state.earlier,
        views=tuple(hand.view(seat) for hand in hands),
        claims=(None, step)[-len(hands) :],
    )
    read, _ = read_message(write_message(update, 1))
    return read.states[-1]
