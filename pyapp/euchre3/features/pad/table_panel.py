"""Scores one table of a Euchre night hand by hand. The pad's own game is left as it is."""

from collections import Counter
from contextlib import suppress

from euchre3.app import routes
from euchre3.app.blocks import Block, Buttons, Group, Heading, PanelScene, Text
from euchre3.app.commands import GoBack
from euchre3.app.context import Context
from euchre3.app.controls import Button
from euchre3.app.intents import Intent
from euchre3.app.lent_table import LentTable
from euchre3.app.panel import Panel
from euchre3.engine.phrase import say
from euchre3.features.pad import hand_form, scorekeeping
from euchre3.features.pad.base_panel import CHANGED_ELSEWHERE
from euchre3.features.pad.hand_form import CancelCorrection, FormIntent
from euchre3.features.pad.model import Pad, PadGame
from euchre3.features.pad.scorekeeping import Standing
from euchre3.features.pad.sheet import PadSheet
from euchre3.features.pad.sheet_page import sheet_page
from euchre3.features.pad.stored_format import read_pad, write_pad
from euchre3.features.pad.words import who_won
from euchre3.words.voice import count

GONE = "That table is no longer in this round."
TYPED_INSTEAD = "The standings use the totals that were typed, not these."


class PassTheDeal(Intent):
    """Makes the next player on the left the dealer."""


class TablePadPanel(Panel):
    """The pad for a lent table. Its result goes to the lender as soon as the last hand is in."""

    def __init__(self, context: Context, route: routes.ScoreTable, lent: LentTable) -> None:
        self._context, self._route, self._lent = context, route, lent
        self._seen, self._warning = lent.get(), ""
        self._before: tuple[PadGame, ...] = ()

    @property
    def _pad(self) -> Pad | None:
        if (table := self._seen) is None:
            return None
        given = {"rules": table.rules, "names": table.names, "hands_to_play": table.hands}
        with suppress(ValueError):
            game, entry, _ = read_pad(table.pad)
            if game.rules.seating == table.rules.seating:
                return Pad(game._replace(**given), entry, self._before)  # type: ignore[arg-type]
        blank = PadGame("table", table.rules, table.names, hands_to_play=table.hands)
        return Pad(blank, before=self._before)

    def storage_changed(self) -> None:
        if (table := self._lent.get()) != self._seen:
            self._seen, self._before, self._warning = table, (), CHANGED_ELSEWHERE

    def came_to_top(self) -> None:
        """Cancel a correction if Back has left it."""
        if (pad := self._pad) and pad.entry.correcting is not None and not self._context.within:
            self.press(CancelCorrection())

    def press(self, intent: FormIntent | PassTheDeal) -> None:
        self._warning = ""
        self.storage_changed()
        if (pad := self._pad) is None or self._warning:
            return
        game = pad.game
        if isinstance(intent, PassTheDeal):
            dealer = game.rules.seating.left_of(Standing.of(game).next_dealer)
            pad = pad._replace(game=game._replace(next_dealer=dealer))
        else:
            pad = hand_form.changed(pad, intent)
        self._keep(pad, hands_changed=pad.game.hands != game.hands)
        self._context.set_within(pad.entry.correcting is not None)

    @property
    def _has_typed_totals(self) -> bool:
        return self._seen is not None and self._seen.has_typed_totals

    def _keep(self, pad: Pad, *, hands_changed: bool) -> None:
        """Give the lender the pad. Only a change to its hands can replace typed totals."""
        game, now, text = pad.game, Standing.of(pad.game), write_pad(pad._replace(before=()))
        if now.over and (hands_changed or not self._has_typed_totals):
            self._lent.keep(text, now.totals, scorekeeping.records_of(game, now))
        else:
            in_use = game.hands or pad.entry.hand or game.next_dealer
            self._lent.keep(text if in_use else "", (), ())
        self._seen, self._before = self._lent.get(), pad.before

    def scene(self) -> PanelScene:
        title, pad = f"Table {self._route.table + 1}", self._pad
        if pad is None:
            return PanelScene(title, (Text(self._lent.problem() or GONE, "problem"),), "pad")
        game, now = pad.game, Standing.of(pad.game)
        sheet = PadSheet.of(game, now, Counter(), pad.entry.correcting)
        length = count(game.hands_to_play, "hand") if game.hands_to_play else ""
        dealer = Button(length or sheet.players_button.label, PassTheDeal(), detail="Pass the deal")
        problem = Text(self._lent.problem() or self._warning, "problem")
        return sheet_page(
            title, pad, sheet._replace(players_button=dealer), problem, self._result(game, now)
        )

    def _result(self, game: PadGame, now: Standing) -> tuple[Block, ...]:
        """Say who won. The foot has no button, so that a second tap on Score does no harm."""
        won = "It’s a tie." if now.winner is None else say("{}!", who_won(game, now.winner))
        headline = Group((Group((Heading(won),)),), "pad-winner")
        back = Buttons((Button(f"Back to round {self._route.round + 1}", GoBack(), "go"),))
        counted = TYPED_INSTEAD if self._has_typed_totals else "These points are in the standings."
        return (
            Group((headline, back), "pad-box pad-result", "pad-result"),
            Group((Text(counted),), "pad-foot", "pad-foot"),
        )


async def open_table(context: Context, route: routes.ScoreTable) -> TablePadPanel:
    await context.page.load(route.bundle, routes.module_of(routes.LENT_TABLE))
    return TablePadPanel(context, route, routes.resolve(routes.LENT_TABLE)(context.app, route))
