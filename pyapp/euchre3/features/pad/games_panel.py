"""Lists the score pad's games, so that any of them can be opened, corrected or removed."""

from datetime import date
from itertools import groupby, islice
from typing import TypeAlias

from euchre3.app import routes
from euchre3.app.blocks import Block, Buttons, Group, Heading, PanelScene, Text
from euchre3.app.controls import Button
from euchre3.app.intents import Intent
from euchre3.app.list_panel import ListPanel, RemoveRow, ShowEarlierRows
from euchre3.engine.phrase import joined, say
from euchre3.features.pad.base_panel import BasePadPanel
from euchre3.features.pad.lineup import Lineup
from euchre3.features.pad.model import PadGame
from euchre3.features.pad.scorekeeping import Standing, with_game
from euchre3.features.pad.stored import StoredPad
from euchre3.features.pad.words import scores_of
from euchre3.words.games import day
from euchre3.words.voice import count

_EVENINGS_AT_ONCE = 5


class NewPadGame(Intent):
    """Starts a fresh sheet for the same people."""

    start_over: bool = False
    """If true, it starts a new evening, in which nobody has won a game."""


class OpenPadGame(Intent):
    """Puts the game with this id on the pad."""

    game: str


GamesIntent: TypeAlias = NewPadGame | OpenPadGame


def change_game(stored: StoredPad, intent: GamesIntent) -> None:
    """Put another game on the pad. Undo comes back to this one."""
    pad, removed = stored.pad, ""
    if isinstance(intent, OpenPadGame):
        game = stored.game(intent.game) or pad.game
    else:
        lineup = Lineup.after(stored.renamed(pad.game))
        game = lineup.new_game("" if intent.start_over else pad.game.evening)
        removed = pad.game.id if pad.game.is_blank else ""
    stored.write(with_game(pad, game), removed)


class PadGamesPanel(BasePadPanel, ListPanel):
    """The list of games, by evening."""

    def press_game(self, intent: GamesIntent) -> None:
        if self.may_change():
            change_game(self.stored, intent)
            self.context.back()

    def press_remove(self, intent: RemoveRow) -> None:
        """Remove a game. If it is the open one, a blank game takes its place."""
        if self.may_change():
            pad = self.stored.pad
            if intent.row == pad.game.id:
                blank = Lineup.of(self.stored.renamed(pad.game)).new_game(pad.game.evening)
                pad = with_game(pad, blank)
            before = tuple(game for game in pad.before if game.id != intent.row)
            self.stored.write(pad._replace(before=before), removed=intent.row)

    def page(self, problem: Text) -> PanelScene:
        evenings = groupby(self.stored.games(this_evening=False), lambda game: game.evening)
        boxes = [
            self._evening([*games]) for _, games in islice(evenings, self.pages * _EVENINGS_AT_ONCE)
        ]
        if next(evenings, None):
            boxes.append(Button("Earlier games", ShowEarlierRows()))
        fresh = (
            Button("New game", NewPadGame(), detail="Keeps games won"),
            Button("Start over", NewPadGame(start_over=True), detail="A new count"),
        )
        top = (Group((Buttons(fresh),), "pad-box"),) if self.stored.pad.begun else ()
        foot = Group((Button("People and their records", routes.People()),), "pad-foot")
        return PanelScene(
            "Games", (problem, Group((*top, *boxes), "pad-column"), foot), "pad setup"
        )

    def _evening(self, games: list[PadGame]) -> Block:
        started = games[-1].started
        rows = (self._row(game, len(games) - index) for index, game in enumerate(games))
        return Group(
            (Heading(day(started, date.today()) if started else "Earlier"), *rows), "pad-box"
        )

    def _row(self, game: PadGame, number: int) -> Block:
        now, is_open = Standing.of(game), game.id == self.stored.pad.game.id
        scores = scores_of(self.stored.renamed(game), now.totals)
        about = (
            f"Game {number}",
            game.rules.title,
            "unfinished" * (now.winner is None),
            "on the pad" * is_open,
        )
        opener = Button(scores, OpenPadGame(game.id), detail=joined(about, " · "))
        if is_open and game.is_blank:
            return Group((opener,), "game-row")
        earlier = sum(game.earlier_wins)
        too = f" So do the {count(earlier, 'win')} before it." if earlier else ""
        question = say("Remove this game ({})? It leaves everyone’s record.{}", scores, too)
        return self.removable(game.id, opener, question)
