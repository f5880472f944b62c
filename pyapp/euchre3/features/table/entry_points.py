"""Finds the game that a route names, and opens its table."""

from collections.abc import Awaitable

from euchre3.app import notices, routes
from euchre3.app.context import Context
from euchre3.app.game_saver import OFFERED
from euchre3.features.table.game_screen import GameScreen
from euchre3.features.table.screen import table_under
from euchre3.storage.history import HistoryUnavailable
from euchre3.storage.save import Save


def open_table(context: Context, route: routes.Table) -> GameScreen | Awaitable[GameScreen]:
    """Open a saved game at once, or else go and look for it in the history."""
    saved_games = context.app.saver.saved_games
    entry = saved_games.find(route.game)
    try:
        save = entry.read() if entry else None
    except ValueError as error:
        return _refuse(f"A saved game can’t be opened. {error} It is kept under Your games.")
    if save is None:
        return _open_past_game(context, route.game)
    if save.kind in OFFERED and save.game.winner is None:
        saved_games.note_opened(route.game)
    return GameScreen(context, save, entry)


async def _refuse(reason: str) -> GameScreen:
    raise ValueError(reason)


async def _open_past_game(context: Context, game_id: str) -> GameScreen:
    try:
        save = await context.app.saver.history.past_game(game_id)
    except (ValueError, HistoryUnavailable) as error:
        raise ValueError(f"That game can’t be opened. {error}") from None
    if save is None:
        raise ValueError(notices.GAME_GONE)
    return GameScreen(context, save, None)


async def find_game(context: Context, source: routes.Kept) -> Save:
    """Return the saved game that a route names. Raises a ValueError if it is gone."""
    if not source.game:
        return table_under(context).session.save
    if save := await context.app.saver.history.game(source.game):
        return save
    raise ValueError(notices.GAME_GONE)
