"""The score pad's setup page asks who is playing, whose deal it is, and which rules apply."""

from typing import TypeAlias, assert_never

from euchre3.app import routes
from euchre3.app.blocks import Block, Choice, Field, Group, Heading, PanelScene, Text
from euchre3.app.context import Context
from euchre3.app.controls import Button
from euchre3.app.intents import Intent, Typed
from euchre3.app.people import name_picker
from euchre3.app.setup_panel import OpenHouseRules, SetupPanel
from euchre3.engine.named_games import GAMES
from euchre3.engine.phrase import Phrase, say, typed_name
from euchre3.engine.players import MAX_FULL_NAME, clean_name, name_key
from euchre3.engine.rules import Rules
from euchre3.engine.seating import Seat
from euchre3.features.pad.base_panel import BasePadPanel
from euchre3.features.pad.lineup import Lineup
from euchre3.features.pad.model import PadGame, with_defaults
from euchre3.features.pad.scorekeeping import with_game
from euchre3.features.pad.words import TITLE, face_of, sides, voice_of
from euchre3.session.settings import chosen, chosen_rules
from euchre3.storage.people import is_named
from euchre3.words.rules import rules_line
from euchre3.words.voice import listed

_GAMES_FOR = {
    size: {
        name: game.title
        for name, game in GAMES.items()
        if size - len(Rules(name).seats) in (0, Rules(name).seating.has_partners)
    }
    for size in (2, 3, 4, 5)
}
"""These are the games for each number of players. With partners, one more can rotate in."""


class PickPlayerCount(Typed):
    """Its value is how many are playing."""


class NamePlayer(Typed):
    """Its value is the name that was typed for this seat."""

    seat: Seat = 0


class SeatPerson(Intent):
    """Gives this person the first free seat, or frees the one that they have."""

    name: str


class ChangePartners(Intent):
    """Gives the first player the next partner."""


class PickDealer(Typed):
    """Its value is the number of the seat that deals next."""


class PickPadGame(Typed):
    """Its value is the name of a game, such as "classic"."""


class UseLineup(Intent):
    """Leaves the page, and applies it to the game on the pad or to a new one."""

    new_game: bool


SetupIntent: TypeAlias = (
    PickPlayerCount | NamePlayer | SeatPerson | ChangePartners | PickDealer | PickPadGame
)


class PadSetupPanel(BasePadPanel, SetupPanel):
    """The setup page. Nothing on the pad changes until a button at its foot is tapped."""

    def __init__(self, context: Context, route: routes.ScorePad | routes.PadPlayers) -> None:
        super().__init__(context, route)
        self._lineup = Lineup.of(self._game)
        if self.stored.pad.begun:
            names = self._lineup.names
            pairs = zip(names, with_defaults([""] * len(names)), strict=True)
            self._set_names(["" if name == default else name for name, default in pairs])
        else:
            self._choose_game(chosen(context.page.form(), "game"))

    @property
    def _game(self) -> PadGame:
        return self.stored.renamed(self.stored.pad.game)

    def came_to_top(self) -> None:
        """Take the game that Options was left on, and give the start screen its own back."""
        if self.game_to_restore:
            self._choose_game(chosen(self.context.page.form(), "game"))
        super().came_to_top()

    def _set_names(self, names: list[str]) -> None:
        self._lineup = self._lineup._replace(names=tuple(names))

    def _choose_game(self, game: str, size: int = 0) -> None:
        """Take this game with the start screen's house rules, and a size that fits it."""
        rules, names = chosen_rules(self.context.page.form() | {"game": game}), self._lineup.names
        size = size or (len(names) if game in _GAMES_FOR[len(names)] else len(rules.seats))
        dealer = self._lineup.dealer if self._lineup.dealer in rules.seats else 0
        self._lineup = Lineup(rules, (*names, *[""] * size)[:size], dealer)

    def press_on_setup(self, intent: SetupIntent) -> None:
        rules, names, page = self._lineup.rules, [*self._lineup.names], self.context.page
        match intent:
            case PickPlayerCount(size) if rules.game in _GAMES_FOR[int(size)]:
                self._set_names([*names, ""][: int(size)])
            case PickPlayerCount(size):
                games, usual = _GAMES_FOR[int(size)], chosen(page.form(), "game_for_three")
                self._choose_game(usual if usual in games else next(iter(games)), int(size))
            case NamePlayer(name, seat):
                self._set_names(
                    [*names[:seat], clean_name(name, MAX_FULL_NAME), *names[seat + 1 :]]
                )
            case SeatPerson(name):
                keys = [*map(name_key, names)]
                if name_key(name) in keys:
                    names[keys.index(name_key(name))] = ""
                elif "" in names:
                    names[names.index("")] = name
                self._set_names(names)
            case ChangePartners():
                self._set_names([names[0], *names[2:4], names[1], *names[4:]])
            case PickDealer(dealer):
                self._lineup = self._lineup._replace(dealer=int(dealer))
            case PickPadGame(game):
                self._choose_game(game)
            case _:
                assert_never(intent)

    def press_to_leave(self, intent: UseLineup) -> None:
        if not self.may_change():
            return
        pad, spellings = self.stored.pad, {name_key(name): name for name in self.known}
        self._set_names([spellings.get(name_key(name), name) for name in self._lineup.names])
        game = None if intent.new_game or pad.game.is_blank else self._lineup.corrected(self._game)
        game = game and self.stored.with_names(game._replace(names=pad.game.names), game.names)
        game = game or self._lineup.new_game(pad.game.evening)
        if pad.begun:
            self._name_earlier_games(game)
        self.stored.write(with_game(pad, game), pad.game.id if pad.game.is_blank else "")
        if self.route == routes.PadPlayers():
            self.context.back()

    def _name_earlier_games(self, game: PadGame) -> None:
        """Give the evening's other games any names that were blank in them and are typed now."""
        pairs = zip(self._game.names, self.stored.renamed(game).names, strict=False)
        filled = {old: new for old, new in pairs if not is_named(old)}
        for other in self.stored.games(this_evening=True):
            names = tuple(filled.get(name, name) for name in self.stored.renamed(other).names)
            if other.id != self.stored.pad.game.id and names == with_defaults(names):
                self.stored.keep(self.stored.with_names(other, names))

    def page(self, problem: Text) -> PanelScene:
        note, buttons = self._ways_out()
        boxes = (self._players_box(), self._rules_box())
        foot = Group((Text(note, "status", "pad-note"), *buttons), "pad-foot pad-choice")
        title = "Players and rules" if self.stored.pad.begun else TITLE
        return PanelScene(title, (problem, Group(boxes, "pad-column"), foot), "pad setup")

    def _players_box(self) -> Group:
        rules, names, _ = self._lineup
        sizes = {str(size): str(size) for size in _GAMES_FOR}
        blocks: list[Block] = [
            Choice(
                "pad-size",
                "How many are playing?",
                sizes,
                str(len(names)),
                PickPlayerCount(),
                "question",
            ),
            Heading("Who’s playing, clockwise?"),
        ]
        for seat, name in enumerate(names):
            caption, named = f"Player {seat + 1}", NamePlayer(seat=seat)
            typed = Field(f"pad-name-{seat}", caption, name, named, caption, longest=MAX_FULL_NAME)
            blocks.append(Group((face_of(names, seat), typed), "pad-player"))
        if self.known:
            blocks.append(name_picker(self.known, self._seating_of, names))
        if rules.seating.has_partners:
            change = Button("Change partners", ChangePartners(), "quiet")
            blocks.append(Group((Text(sides(rules, names)), change), "pad-rules"))
        return Group(tuple(blocks), "pad-box")

    def _seating_of(self, name: str) -> SeatPerson | None:
        """Return the tap on a name, which is disabled if that person has no seat to take."""
        keys = {*map(name_key, self._lineup.names)}
        return SeatPerson(name) if keys & {"", name_key(name)} else None

    def _rules_box(self) -> Group:
        rules, names, dealer = self._lineup
        games, voice = _GAMES_FOR[len(names)], voice_of(names)
        dealers = {str(seat): voice.name(seat) for seat in rules.seats}
        question = "Who deals next?" if self.stored.pad.game.hands else "Who deals first?"
        line = (
            Text(rules_line(rules), id="pad-rules"),
            Button("Options", OpenHouseRules(rules.game), "quiet"),
        )
        game = Choice("pad-game", "Which game?", games, rules.game, PickPadGame(), "question")
        deal = Choice("pad-dealer", question, dealers, str(dealer), PickDealer(), "question")
        return Group((deal, *(game,) * (len(games) > 1), Group(line, "pad-rules")), "pad-box")

    def _ways_out(self) -> tuple[Phrase | str, tuple[Button, ...]]:
        """Return the buttons that leave the page, with a line that says what they would do."""
        game, lineup = self._game, self._lineup
        done = Button("Done" if self.stored.pad.begun else "Start scoring", UseLineup(False), "go")
        keys = [name_key(name) for name in lineup.names]
        for name, key in zip(lineup.names, keys, strict=True):
            if key and keys.count(key) > 1:
                note = say("Two players are named {}. Add an initial.", typed_name(name))
                return note, (done._replace(intent=None),)
        if game.is_blank:
            return "", (done,)
        new, corrected = Button("Start a new game", UseLineup(True), "go"), lineup.corrected(game)
        if corrected is None:
            return "The game on the pad is kept as it is, under Games.", (new,)
        if effects := _what_correcting_does(game, corrected):
            return effects, (Button("Correct this game", UseLineup(False)), new)
        return "", (done,)


def _what_correcting_does(game: PadGame, corrected: PadGame) -> Phrase | None:
    """Say how a correction would change people's results, or return None if it wouldn't."""
    old, new = _sides_by_person(game), _sides_by_person(corrected)
    staying, effects = old.keys() & new.keys(), []
    if leaving := [
        typed_name(name) for name in game.names if name_key(name) in old.keys() - staying
    ]:
        effects.append(say("takes {} out of it", listed(leaving)))
    if any(old[key] & staying != new[key] & staying for key in staying):
        effects.append(say("changes its partners"))
    if game.rules != corrected.rules:
        effects.append(say("rescores it"))
    return say("Correcting this game {}.", listed(effects)) if effects else None


def _sides_by_person(game: PadGame) -> dict[str, set[str]]:
    """Return the people on each named player's team, all by `name_key`."""
    keys = [name_key(name) for name in game.names]
    teams = ({keys[seat] for seat in team} for team in game.rules.seating.teams)
    return {key: team for team in teams for key in team if is_named(key)}
