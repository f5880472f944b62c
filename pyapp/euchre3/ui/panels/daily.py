"""Today's game, and its result to copy."""

from contextlib import suppress

from euchre3.engine.named_games import GAMES
from euchre3.formats.save import Save
from euchre3.play.daily import daily_origin, deal_daily
from euchre3.play.library import HistoryUnavailable, Library
from euchre3.play.statistics import GameSummary, counted
from euchre3.ui import places
from euchre3.ui.blocks import Buttons, CopyBox, PanelScene, Text
from euchre3.ui.commands import GoHome
from euchre3.ui.controls import Button
from euchre3.ui.intents import Intent
from euchre3.ui.panels.panel import Context, Panel
from euchre3.ui.words.results import daily_result

_ABOUT = "Everyone gets the same deals today, with the standard rules and strong bots."


class DealDaily(Intent):
    game: str


async def played_on(date: str, library: Library) -> dict[str, str]:
    """By game, the id of that date's finished daily game."""
    summaries = [GameSummary.of(save) for save in library.waiting()]
    with suppress(HistoryUnavailable):
        summaries = await library.summaries()
    return {each.game: each.id for each in counted([s for s in summaries if s.daily == date])}


class DailyPanel(Panel):
    answers = DealDaily

    def __init__(
        self, context: Context, library: Library, date: str, played: dict[str, str]
    ) -> None:
        self._context, self._shelf, self._date, self._played = context, library.shelf, date, played

    def press(self, intent: DealDaily) -> None:
        if begun := self._begun(intent.game):  # Perhaps in another tab, since this was drawn.
            self._context.visit(places.Table(begun))
        else:
            self._context.play(deal_daily(self._date, intent.game))

    def _begun(self, game: str) -> str | None:
        return self._shelf.unfinished_from(daily_origin(self._date, game))

    def scene(self) -> PanelScene:
        buttons = []
        for game, named in GAMES.items():
            if game in self._played:
                table = places.Table(self._played[game])
                buttons.append(Button(named.title, table, detail="Finished: see your result"))
            else:
                state = "Continue" if self._begun(game) else "Not played yet"
                buttons.append(Button(named.title, DealDaily(game), detail=state))
        return PanelScene("Today’s game", (Text(_ABOUT), Buttons(tuple(buttons), "list")))


def result_scene(save: Save, home: str) -> PanelScene:
    caption = "It gives away nothing about the deals."
    box = CopyBox("daily-text", caption, "Copy the result", daily_result(save, home), 5)
    return PanelScene("Your result", (box, Buttons((Button("Start screen", GoHome()),))))
