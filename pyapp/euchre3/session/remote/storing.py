"""Writes and reads a device's side of a table, so that it picks up again after any restart."""

import json
from datetime import datetime

from euchre3.formats.fields import field, read_versioned
from euchre3.session.remote.device import Device, Keys
from euchre3.session.remote.guest_device import GuestDevice
from euchre3.session.remote.host_device import HostDevice
from euchre3.session.remote.invite import Invite
from euchre3.session.remote.relays import RelaySet
from euchre3.storage.save import GameKind

VERSION = 2


def write_device(device: Device) -> str:
    """Return the device as JSON. Its first fields are what the lists of games show of it."""
    update = device.update
    state = update.states[-1] if update and update.views else None
    return json.dumps(
        {
            "version": VERSION,
            "id": device.invite.table,
            "kind": GameKind.REMOTE,
            "played": datetime.now().isoformat(timespec="milliseconds"),
            "players": [{"name": chair.name} for chair in update.chairs] if update else [],
            "summary": {
                "game": update.rules.title if update else "",
                "hand": state.number if state else 0,
                "scores": state.scores if state else (),
                "won": bool(state and state.winner is not None),
                "finished": not device.is_open,
            },
            "invite": device.invite.to_text(),
            "relay_sets": device.relay_sets,
            "keys": device.keys,
            "sequence": device.sequence,
            "reached": device.reached,
            "side": device.to_data(),
        }
    )


def read_device(text: str) -> Device:
    """Return the device that any version stored, or raise a ValueError that names the cause."""
    data = read_versioned(text, VERSION)
    invite, keys = Invite.from_text(field(data, "invite", str)), field(data, "keys", Keys)
    device = (HostDevice if keys.public == invite.host else GuestDevice)(invite, keys)
    device.sequence, device.reached = field(data, "sequence", int), field(data, "reached", int)
    relay_sets = field(data, "relay_sets", list[RelaySet] | None) or [invite.relays]
    device.relay_sets = [relays.checked() for relays in relay_sets]
    device.restore(field(data, "side", dict))
    if data.get("removed") and isinstance(device, HostDevice):  # It was removed in Your games.
        device.closed, device.sequence = True, device.sequence + 1
    return device
