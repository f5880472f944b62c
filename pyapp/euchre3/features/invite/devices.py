"""Finds or makes this device's side of a table."""

from contextlib import suppress

from euchre3.app.page import Page
from euchre3.features.invite import words
from euchre3.session.remote.device import Device
from euchre3.session.remote.guest_device import GuestDevice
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


def invited_device(saved_games: SavedGames, page: Page, link: str) -> Device:
    """Return this device's side of the link's table. At a new one it has yet to join."""
    invite = Invite.from_text(link.lower().replace("%2d", "-"))
    if not saved_games.table_entry(invite.table).text:
        return GuestDevice(invite, page.wire().make_keys())
    device = stored_device(saved_games, invite.table)
    if isinstance(device, GuestDevice) and device.invite.secret == invite.secret:
        device.move_to(invite.relays)  # The host may have chosen other relays.
    return device


def stored_device(saved_games: SavedGames, table: str) -> Device:
    """Return this device's side of a table, or raise a ValueError that says why it can't."""
    if not (text := saved_games.table_entry(table).text):
        raise ValueError(words.TABLE_GONE)
    try:
        return read_device(text)
    except ValueError as error:
        raise ValueError(f"That table can’t be opened. {error}") from None


def table_to_host(saved_games: SavedGames, page: Page) -> Device:
    """Return the table that is still waiting for its deal, or else a new one with no relays yet."""
    for header, entry in stored_tables(saved_games):
        if header.is_host and not (header.hand or header.finished):
            with suppress(ValueError):
                return read_device(entry.text or "")
    keys = page.wire().make_keys()
    host = HostDevice(Invite.new(keys.public, RelaySet((), KIND)), keys)
    host.name = page.store.get(NAME) or ""
    return host
