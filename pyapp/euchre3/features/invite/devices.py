"""Finds or makes this device's side of a table."""

from euchre3.app.page import Page
from euchre3.session.remote.device import Device
from euchre3.session.remote.host_device import HostDevice
from euchre3.session.remote.invite import Invite
from euchre3.session.remote.relays import KIND, RelaySet, read_relays
from euchre3.session.remote.storing import read_device
from euchre3.storage.saved_games import SavedGames
from euchre3.storage.tables import stored_tables

NAME, RELAYS = "name", "relays"
"""These keys in storage hold the name that the player last typed, and the relays they chose."""


def chosen_relays(page: Page) -> tuple[str, ...]:
    """Return the relays that the player saved, or else the site's."""
    try:
        return read_relays((page.store.get(RELAYS) or "").split())
    except ValueError:
        return tuple(page.wire().relays)


def stored_device(saved_games: SavedGames, table: str) -> Device | None:
    """Return this device's side of a table that it has been at, if it has."""
    text = saved_games.table_entry(table).text
    try:
        return read_device(text) if text else None
    except ValueError as error:
        raise ValueError(f"That table can’t be opened. {error}") from None


def table_to_host(saved_games: SavedGames, page: Page) -> HostDevice:
    """Return the table that is still waiting for its deal, or else a new one with no relays yet."""
    for header, entry in stored_tables(saved_games):
        if not (header.hand or header.finished):
            try:
                device = read_device(entry.text or "")
            except ValueError:
                continue
            if isinstance(device, HostDevice):
                return device
    keys = page.wire().make_keys()
    host = HostDevice(Invite.new(keys.public, RelaySet((), KIND)), keys)
    host.name = page.store.get(NAME) or ""
    return host
