"""A device's side of a table as text, from which it picks up after any restart."""

import json
from datetime import datetime
from typing import Any

from euchre3.formats.fields import read_json, version_of
from euchre3.session.remote.device import Device, Keys
from euchre3.session.remote.hosting import HostDevice
from euchre3.session.remote.invite import Invite
from euchre3.session.remote.joining import GuestDevice
from euchre3.session.remote.messages import read_relay_set
from euchre3.storage.save import MAX_LENGTH, GameKind

VERSION = 2


def write_device(device: Device) -> str:
    return json.dumps(
        {
            "version": VERSION,
            **_label(device),
            "invite": device.invite.to_text(),
            "relay_sets": device.relay_sets,
            "keys": device.keys,
            "sequence": device.sequence,
            "reached": device.reached,
            "side": device.to_data(),
        }
    )


def _label(device: Device) -> dict[str, object]:
    """As a Save says of itself, for the start screen and Your games. It holds no secret."""
    update = device.update
    state = update.states[-1] if update and update.views else None
    return {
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
    }


def read_device(text: str) -> Device:
    """Raises a ValueError that names the cause."""
    data: Any = read_json(text, MAX_LENGTH)
    version_of(data, VERSION)
    try:
        invite, keys = Invite.from_text(data["invite"]), Keys(*data["keys"])
        device = (HostDevice if keys.public == invite.host else GuestDevice)(invite, keys)
        device.sequence, device.reached = int(data["sequence"]), int(data["reached"])
        device.relay_sets = [*map(read_relay_set, data.get("relay_sets", ()))] or [invite.relays]
        device.restore(data["side"])
        if data.get("removed") and isinstance(device, HostDevice):
            device.closed, device.sequence = True, device.sequence + 1
    except (LookupError, TypeError, AttributeError):
        raise ValueError("It is damaged.") from None
    return device
