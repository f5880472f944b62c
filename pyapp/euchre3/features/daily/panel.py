"""Offers today's game, and shows a finished one's result for the player to copy."""

from datetime import date

from euchre3.app import routes
from euchre3.app.blocks import Buttons, CopyBox, PanelScene, Text
from euchre3.app.commands import GoHome
from euchre3.app.context import Context
from euchre3.app.controls import Button
from euchre3.app.intents import Intent
from euchre3.app.panel import Panel
from euchre3.engine.named_games import GAMES
from euchre3.features.daily.deals import daily_origin, deal_and_note_daily, was_seen
from euchre3.features.daily.result import daily_result
from euchre3.features.table.entry_points import find_game
from euchre3.storage.saved_games import SavedGames
from euchre3.storage.statistics import counted

_ABOUT = "Everyone gets the same deals today, with the standard rules and strong bots."


class OpenDaily(Intent):
    """Open today's deals of this game, whether they are new, begun or finished."""

    game: str


class DailyPanel(Panel):
    """Lists today's games. It reads the date at each tap, as it may be left open past midnight."""

    def __init__(self, context: Context, finished: dict[tuple[str, str], str]) -> None:
        """`finished` has the id of each finished daily game, by its date and its game."""
        self._context, self._store, self._finished = context, context.page.store, finished

    def press(self, intent: OpenDaily) -> None:
        today, game = date.today().isoformat(), intent.game
        if game_id := self._finished.get((today, game)) or self._unfinished_id(today, game):
            self._context.push(routes.Table(game_id))
        else:
            self._context.play(deal_and_note_daily(self._store, today, game))

    def _unfinished_id(self, today: str, game: str) -> str | None:
        return SavedGames(self._store).unfinished_from(daily_origin(today, game))

    def _status(self, game: str) -> str:
        today = date.today().isoformat()
        if (today, game) in self._finished:
            return "Finished: see your result"
        if self._unfinished_id(today, game):
            return "Continue"
        if was_seen(self._store, today, game):
            return "Seen before: counts as played with help"
        return "Not played yet"

    def scene(self) -> PanelScene:
        buttons = tuple(
            Button(named.title, OpenDaily(game), detail=self._status(game))
            for game, named in GAMES.items()
        )
        return PanelScene("Today’s game", (Text(_ABOUT), Buttons(buttons, "list")))


async def open_daily(context: Context, _: routes.Daily) -> DailyPanel:
    summaries, _is_complete = await context.app.saver.finished_games()
    finished = {(each.daily, each.game): each.id for each in counted(summaries) if each.daily}
    return DailyPanel(context, finished)


async def open_result(context: Context, route: routes.DailyResult) -> PanelScene:
    result = daily_result(await find_game(context, route.source), context.page.home)
    caption = "It gives away nothing about the deals."
    box = CopyBox("daily-text", caption, "Copy the result", result, 5)
    return PanelScene("Your result", (box, Buttons((Button("Start screen", GoHome()),))))
