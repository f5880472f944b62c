"""Opens the table, and the panels that only look back on its game."""

from collections.abc import Awaitable

from euchre3.app import notices, routes
from euchre3.app.blocks import PanelScene
from euchre3.app.context import Context
from euchre3.app.game_saver import OFFERED
from euchre3.app.panel import FixedPanel, Panel
from euchre3.features.table import lookback
from euchre3.features.table.game_screen import GameScreen
from euchre3.features.table.screen import table_under
from euchre3.storage.history import HistoryUnavailable
from euchre3.storage.save import Save
from euchre3.words.rules import rules_in_force
from euchre3.words.voice import Voice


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


def open_scores(context: Context, _: routes.ScoresSoFar) -> Panel:
    return FixedPanel(lookback.score_sheet(table_under(context).session.state))


def open_last_trick(context: Context, _: routes.LastTrick) -> Panel:
    return FixedPanel(lookback.last_trick(table_under(context).session.state))


def open_all_cards(context: Context, route: routes.AllCards) -> Panel:
    session = table_under(context).session
    if not 1 <= route.number <= len(session.state.results):
        raise ValueError("The cards stay hidden until the hand is over.")
    hand = session.save.game.hands[route.number - 1]
    return FixedPanel(lookback.all_cards(hand.open_view(), route.number, Voice.of(session.state)))


def open_rules(context: Context, _: routes.RulesInForce) -> Panel:
    rules = table_under(context).session.state.board.rules
    return FixedPanel(PanelScene("The rules", rules_in_force(rules), "wide prose"))


def open_cards_seen(context: Context, _: routes.CardsSeen) -> Panel:
    return FixedPanel(lookback.cards_seen(table_under(context).session.state.view))
