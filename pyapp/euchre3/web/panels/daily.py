"""Today's game, and its result to copy."""

from datetime import date
from typing import TYPE_CHECKING

from euchre3.engine.variants import VARIANTS
from euchre3.table import daily
from euchre3.table.save import Save
from euchre3.table.scene import Button
from euchre3.web import markup
from euchre3.web.panels.panel import Panel, copy_box
from euchre3.web.shell import js_shell, show_panel

if TYPE_CHECKING:
    from euchre3.web.app import App


class Daily(Panel):
    name = "daily"

    def __init__(self, app: "App") -> None:
        self._date = date.today().isoformat()
        buttons = []
        for variant in VARIANTS:
            _, save = app.load(daily.slot_name(self._date, variant))
            state = "Not played yet" if save is None else "Continue"
            if save and save.game.winner is not None:
                state = "Finished: see your result"
            buttons.append(
                markup.button(Button(variant.title(), f"panel:play:{variant}", detail=state))
            )
        html = (
            f"<p>Everyone gets the same deals today, with the standard rules and strong "
            f'bots. Your own game is kept.</p><div class="list">{"".join(buttons)}</div>'
        )
        super().__init__(app, "Today’s game", html)

    def on_play(self, variant: str) -> None:
        slot, save = self.app.load(daily.slot_name(self._date, variant))
        self.app.sit(slot, save or daily.deal(self._date, variant), saved=save is not None)
        js_shell.setPlace(js_shell.home, slot.name)


def show_result(save: Save) -> None:
    caption = "It gives away nothing about the deals."
    box = copy_box("daily-text", caption, "Copy the result", daily.result(save, js_shell.home), 5)
    show_panel("daily-result", "Your result", box + markup.buttons(Button("Start screen", "home")))
