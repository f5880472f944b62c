"""Shows the score pad: the sheet, and under it the form for a hand or the game's result."""

from collections import Counter

from euchre3.app import routes
from euchre3.app.blocks import Block, Buttons, Group, Heading, PanelScene, Stress, Text
from euchre3.app.controls import Button
from euchre3.engine.phrase import say, typed_name
from euchre3.engine.players import name_key
from euchre3.engine.seating import Seat
from euchre3.features.pad import hand_form, scorekeeping
from euchre3.features.pad.games_panel import GamesIntent, NewPadGame, OpenPadGame, change_game
from euchre3.features.pad.hand_form import CancelCorrection, FormIntent
from euchre3.features.pad.lineup import Lineup
from euchre3.features.pad.model import PadGame
from euchre3.features.pad.scorekeeping import Standing
from euchre3.features.pad.setup import PadSetupPanel
from euchre3.features.pad.sheet import PadSheet
from euchre3.features.pad.sheet_page import sheet_page
from euchre3.features.pad.words import TITLE, face_of, short_names, sides, who_won
from euchre3.words.voice import count, scoreline


class PadPanel(PadSetupPanel):
    """The score pad. It is the setup page until scoring starts."""

    def came_to_top(self) -> None:
        """Cancel a correction if Back has left it."""
        if not self.stored.pad.begun:
            super().came_to_top()
        elif self.stored.pad.entry.correcting is not None and not self.context.within:
            self.press_on_sheet(CancelCorrection())

    def press_on_sheet(self, intent: FormIntent) -> None:
        if self.may_change():
            game, pad = self.stored.pad.game, hand_form.changed(self.stored.pad, intent)
            start_is_undone = game.is_blank and pad.game.id != game.id
            self.stored.write(pad, removed=game.id if start_is_undone else "")
        self.context.set_within(self.stored.pad.entry.correcting is not None)

    def press_game(self, intent: GamesIntent) -> None:
        if self.may_change():
            change_game(self.stored, intent)

    def page(self, problem: Text) -> PanelScene:
        pad = self.stored.pad
        if not pad.begun:
            return super().page(problem)
        evening = [*map(self.stored.renamed, self.stored.games(this_evening=True))]
        game, wins = self.stored.renamed(pad.game), scorekeeping.games_won(evening)
        now = Standing.of(game)
        sheet = PadSheet.of(game, now, wins, pad.entry.correcting)
        result = (
            ()
            if now.winner is None
            else (_result(game, now, now.winner, evening), _tally(evening, wins))
        )
        return sheet_page(TITLE, pad, sheet, problem, result, (Button("Games", routes.PadGames()),))


def _result(game: PadGame, now: Standing, winner: Seat, evening: list[PadGame]) -> Block:
    """Say who won, and offer the next game, or the way back to it from an earlier one."""
    rules, team = game.rules, game.rules.seating.team_of(winner)
    how = say("{} points in {}.", now.totals[winner], count(now.counted, "hand"))
    if now.counted < len(now.lines):
        how = say("The game ended at hand {}, so later hands don’t count.", now.counted)
    elif sum(now.totals[each[0]] >= rules.target for each in rules.seating.teams) > 1:
        how = say("More than one reached {}: the highest wins.", rules.target)
    buttons: tuple[Button, ...] = (
        Button("Start over", NewPadGame(start_over=True)),
        Button("Next game", NewPadGame(), "go"),
    )
    if game.id != evening[0].id:
        buttons = (Button(f"Back to game {len(evening)}", OpenPadGame(evening[0].id), "go"),)
    elif len(game.names) > len(rules.seats):
        how = say("Next game: {}", sides(rules, Lineup.after(game).names))
    wins = Heading(say("{}!", who_won(game, winner)))
    faces = () if team[1:] else (face_of(game.names, winner),)
    headline = Group((*faces, Group((wins, Text(how, "aside")))), "pad-winner")
    return Group((headline, Buttons(buttons)), "pad-box pad-result", "pad-result")


def _tally(evening: list[PadGame], wins: Counter[str]) -> Block:
    """List the games won. The foot has no button, so that a second tap on Score does no harm."""
    names = {name_key(name): name for game in evening for name in game.names}
    short = dict(zip(names, short_names([*names.values()]), strict=True))
    line = scoreline((typed_name(short[key]), won) for key, won in wins.most_common() if won)
    return Group((Text(["Games won: ", Stress(line)], id="pad-tally"),), "pad-foot", "pad-foot")
