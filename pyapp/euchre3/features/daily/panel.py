"""Today's game, and its result to copy."""

from collections.abc import Callable
from contextlib import suppress
from datetime import date

from euchre3.app import routes
from euchre3.app.blocks import Buttons, CopyBox, PanelScene, Text
from euchre3.app.commands import GoHome
from euchre3.app.controls import Button
from euchre3.app.intents import Intent
from euchre3.app.panel import Context, Panel
from euchre3.engine.named_games import GAMES
from euchre3.features.daily.deals import daily_origin, deal_and_note_daily, was_seen
from euchre3.storage.history import History, HistoryUnavailable
from euchre3.storage.save import Save
from euchre3.storage.saved_games import SavedGames
from euchre3.storage.statistics import GameSummary, counted
from euchre3.storage.store import Store
from euchre3.words.results import daily_result

_ABOUT = "Everyone gets the same deals today, with the standard rules and strong bots."


class OpenDaily(Intent):
    game: str


async def finished_dailies(history: History) -> dict[tuple[str, str], str]:
    """Return the id of each finished daily game, by its date and game."""
    summaries = [GameSummary.of(save) for save in history.unarchived()]
    with suppress(HistoryUnavailable):
        summaries = await history.summaries()
    return {(each.daily, each.game): each.id for each in counted(summaries) if each.daily}


class DailyPanel(Panel):
    """It reads the date at each tap, because it may have been left open past midnight."""

    answers = OpenDaily

    def __init__(
        self,
        context: Context,
        store: Store,
        today: Callable[[], date],
        finished: dict[tuple[str, str], str],
    ) -> None:
        self._context, self._store, self._today, self._finished = context, store, today, finished

    def press(self, intent: OpenDaily) -> None:
        today, game = self._today().isoformat(), intent.game
        if identity := self._finished.get((today, game)) or self._begun(today, game):
            self._context.push(routes.Table(identity))
        else:
            self._context.play(deal_and_note_daily(self._store, today, game))

    def _begun(self, today: str, game: str) -> str | None:
        return SavedGames(self._store).unfinished_from(daily_origin(today, game))

    def _state(self, game: str) -> str:
        today = self._today().isoformat()
        if (today, game) in self._finished:
            return "Finished: see your result"
        if self._begun(today, game):
            return "Continue"
        if was_seen(self._store, today, game):
            return "Seen before: counts as played with help"
        return "Not played yet"

    def scene(self) -> PanelScene:
        buttons = tuple(
            Button(named.title, OpenDaily(game), detail=self._state(game))
            for game, named in GAMES.items()
        )
        return PanelScene("Today’s game", (Text(_ABOUT), Buttons(buttons, "list")))


def result_scene(save: Save, home: str) -> PanelScene:
    caption = "It gives away nothing about the deals."
    box = CopyBox("daily-text", caption, "Copy the result", daily_result(save, home), 5)
    return PanelScene("Your result", (box, Buttons((Button("Start screen", GoHome()),))))
