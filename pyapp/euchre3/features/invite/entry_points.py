"""Opens the screen and the panels of a table at which friends play from their own devices."""

from euchre3.app import routes
from euchre3.app.context import Context
from euchre3.app.panel import Panel
from euchre3.features.invite.relays_panel import RelaysPanel
from euchre3.features.invite.screen import RemoteScreen, TableRoute


def open_table(context: Context, route: TableRoute) -> RemoteScreen:
    """Open the table's screen. A stored table also becomes the last game that was seen."""
    if isinstance(route, routes.SharedTable):
        context.app.saver.saved_games.note_opened(route.table)
    screen = RemoteScreen(context)
    screen.enter(route)
    return screen


def open_panel(context: Context, route: routes.Route) -> Panel:
    """Have the open table's screen make the panel. Only the Relays panel needs no table."""
    for screen in context.screens():
        if isinstance(screen, RemoteScreen) and (panel := screen.open_panel(route, context)):
            return panel
    if isinstance(route, routes.Relays):
        return RelaysPanel(context)
    raise ValueError("That is for a table that friends have joined.")
