"""Opens the screen and the panels of a table at which friends play from their own devices."""

from euchre3.app import routes
from euchre3.app.context import Context
from euchre3.app.panel import Panel
from euchre3.app.screen import Screen
from euchre3.features.invite import devices, lobby
from euchre3.features.invite.relays_panel import RelaysPanel
from euchre3.features.invite.screen import RemoteScreen


class FailureScreen(Screen):
    """Says, where the lobby would be, why an invite or a stored table didn't open."""

    def __init__(self, context: Context, cause: str) -> None:
        self._wire = context.page.wire()
        self._wire.draw_lobby(lobby.notice("That didn’t open.", cause))

    def close(self) -> None:
        self._wire.draw_lobby(None)


def open_table(
    context: Context, route: routes.Lobby | routes.Invited | routes.SharedTable
) -> Screen:
    """Open the invite, or the stored or new table. One with a game becomes the last game seen."""
    saved_games = context.app.saver.saved_games
    try:
        if isinstance(route, routes.Invited):
            device = devices.invited_device(saved_games, context.page, route.link)
        elif route.table:
            device = devices.stored_device(saved_games, route.table)
        else:
            device = devices.table_to_host(saved_games, context.page)
    except ValueError as error:
        context.replace(route if isinstance(route, routes.Invited) else routes.Lobby(route.table))
        return FailureScreen(context, str(error))
    if isinstance(route, routes.SharedTable):
        saved_games.note_opened(route.table)
    return RemoteScreen(context, device)


def open_panel(context: Context, route: routes.Route) -> Panel:
    """Have the open table's screen make the panel. Only the Relays panel needs no table."""
    for screen in context.screens():
        if isinstance(screen, RemoteScreen):
            return screen.open_panel(route, context)
    if isinstance(route, routes.Relays):
        return RelaysPanel(context)
    raise ValueError("That is for a table that friends have joined.")
