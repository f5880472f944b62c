"""Works out what game to deal, from the start screen's form or from the URL's parameters."""

import re
from collections.abc import Collection, Iterable
from typing import NamedTuple

from euchre3.engine.deals import read_seed
from euchre3.engine.game import Game
from euchre3.engine.house_rules import HOUSE_RULES
from euchre3.engine.named_games import GAMES
from euchre3.engine.players import clean_name
from euchre3.engine.rules import SWITCH_WORDS, Rules
from euchre3.session.players import fresh_seed, seat_players
from euchre3.session.settings import BOT, OFF, PERSON, SETTINGS, Form, chosen, chosen_rules, is_on
from euchre3.storage.save import SEED, GameKind, Save
from euchre3.storage.saved_games import short_hash

MAX_RULES_NAME = 24
"""The name of a set of rules may have this many characters."""
GAME_PARAMETERS = ("game", "level", "ruthless", "seed")
"""These parameters start a game, and so do the house rules."""

_CHOICES: dict[str, Collection[str]] = {
    **{name: SETTINGS[name].choices for name in ("game", "level", "pace", "theme")},
    "ruthless": SWITCH_WORDS,
    "embed": ("0", "1"),
}
# Other sites add these to a link that passes through them, so they are dropped without a word.
_TRACKERS = ("utm_", "fbclid", "gclid", "msclkid", "igshid", "mc_cid", "mc_eid", "ref")


class Setup(NamedTuple):
    """Holds the rules and the players of a game that is yet to be dealt."""

    rules: Rules
    levels: tuple[str | None, ...]
    """This has a level for each bot's seat, and None for each person's."""
    names: tuple[str, ...] = ()
    """These were typed as the seats' names. Without any, the people are unnamed."""
    seed: int | None = None
    """This is the seed of the deals, or None for fresh ones."""
    ruthless: bool = False
    """If true, the bots do anything to win the game, even lose a hand on purpose."""

    @classmethod
    def against_bots(cls, rules: Rules, level: str) -> "Setup":
        """Return the setup for one unnamed person, with bots of this level in the other seats."""
        levels = tuple(level if seat else None for seat in rules.seats)
        return cls(rules, levels, ("",) * len(levels))

    @classmethod
    def like(cls, save: Save) -> "Setup":
        """Return the setup that has this game's rules and players, with fresh deals."""
        levels = tuple(player.level for player in save.players)
        names = tuple(player.name for player in save.players)
        return cls(save.game.rules, levels, names, ruthless=save.ruthless)._lone_person_first()

    @classmethod
    def from_form(cls, form: Form) -> "Setup":
        rules = chosen_rules(form)
        occupants = [chosen(form, f"seat{seat}") for seat in rules.seats]
        level_of = {PERSON: None, BOT: chosen(form, "level")}
        # Any other choice for a seat is itself a level.
        levels = tuple(level_of.get(occupant, occupant) for occupant in occupants)
        names = tuple(chosen(form, f"name{seat}") for seat in rules.seats)
        return cls(rules, levels, names, ruthless=is_on(form, "ruthless"))._lone_person_first()

    def deal(self, kind: GameKind = GameKind.OWN, origin: str = "") -> Save:
        """Start the game. A chosen seed marks it as played with help, as its deals may be known."""
        seeded = self.seed is not None
        game = Game.new(self.rules, fresh_seed() if self.seed is None else self.seed)
        players = seat_players(self.levels, self.names, repeatable=seeded, ruthless=self.ruthless)
        return Save.new(game, players, *([SEED] if seeded else []), kind=kind, origin=origin)

    def changed_parts(self, before: "Setup") -> set[str]:
        """Return the names of the fields that differ from those of `before`."""
        return {part for part in self._fields if getattr(self, part) != getattr(before, part)}

    def taking(self, parts: Collection[str], other: "Setup") -> "Setup":
        """Return this setup with the named fields of `other`, and any that must go with them."""
        taken = {part for part in self._fields if part in parts}
        if len(self.levels) != len(other.levels) and taken & {"rules", "levels", "names"}:
            taken |= {"rules", "levels", "names"}  # The players must fill the game's seats.
        # A person's level is None, so this compares which seats the bots have.
        same_bot_seats = [*map(bool, self.levels)] == [*map(bool, other.levels)]
        if taken & {"levels", "names"} and not same_bot_seats:  # Names belong to their seats.
            taken |= {"levels", "names"}
        return self._replace(**{part: getattr(other, part) for part in taken})

    def _lone_person_first(self) -> "Setup":
        """Rotate the players so that a lone person is in seat 0."""
        first = self.levels.index(None) if self.levels.count(None) == 1 else 0
        seats = self.rules.seating.clockwise_from(first)
        return self._replace(
            levels=tuple(self.levels[seat] for seat in seats),
            names=tuple(self.names[seat] for seat in seats),
        )


class Ignored(NamedTuple):
    """Names a parameter that can't be used, with the reason to tell the player."""

    name: str
    word: str
    """This is the value that the URL gave it."""
    why: str


class Parameters(NamedTuple):
    """Holds what the page's address asks for. docs/publishing.md lists the parameters."""

    setup: Setup
    starts_a_game: bool
    ignored: tuple[Ignored, ...]
    rules_name: str = ""
    """This is what the link's sender calls its rules."""

    @property
    def origin(self) -> str:
        """Return the Save's `origin`: an id that all URLs for this game share, in every release."""
        rules, levels, _, seed, ruthless = self.setup
        bot_level = levels[1]  # A link gives every bot the same level.
        summary = f"{rules.variant} {rules.changes()} {bot_level} {seed}"
        return "link-" + short_hash(f"{summary} ruthless" if ruthless else summary)

    @classmethod
    def read(cls, parameters: Iterable[tuple[str, str]]) -> "Parameters":
        """Read the address's names and values. A bad one is set aside, and the rest still apply."""
        given, ignored = _known_parameters(parameters)
        seed = None
        if "seed" in given:
            try:
                seed = read_seed(given["seed"])
            except ValueError as error:
                ignored.append(Ignored("seed", given.pop("seed"), str(error)))

        game = chosen(given, "game")
        accepted: dict[str, str] = {}
        # A rule that depends on others goes after them, so that it is the one to be ignored.
        in_order = sorted(HOUSE_RULES.values(), key=lambda rule: bool(rule.at_least or rule.needs))
        for keyword in (rule.keyword for rule in in_order if rule.keyword in given):
            try:
                Rules.from_words(game, accepted | {keyword: given[keyword]})
                accepted[keyword] = given[keyword]
            except ValueError as error:
                ignored.append(Ignored(keyword, given[keyword], str(error)))

        rules = Rules.from_words(game, accepted)
        setup = Setup.against_bots(rules, chosen(given, "level"))
        setup = setup._replace(seed=seed, ruthless=SWITCH_WORDS[given.get("ruthless", OFF)])
        starts = bool(accepted or given.keys() & GAME_PARAMETERS) or given.get("embed") == "1"
        return cls(setup, starts, tuple(ignored), given.get("name", ""))


def _game_named(word: str) -> str:
    """Return the game that a word such as "two handed" or "2handed" means, or else the word."""
    letters = re.sub(r"[ _-]", "", word).replace("2", "two")
    return next((game for game in GAMES if game.replace("-", "") == letters), word)


def _known_parameters(pairs: Iterable[tuple[str, str]]) -> tuple[dict[str, str], list[Ignored]]:
    """Return the first value given for each known parameter, and the parameters that are bad."""
    given: dict[str, str] = {}
    ignored: list[Ignored] = []
    for raw_name, raw_word in pairs:
        name = raw_name.strip().lower()
        word = clean_name(raw_word, MAX_RULES_NAME) if name == "name" else raw_word.strip().lower()
        if name == "game":
            word = _game_named(word)
        if name in _CHOICES and word not in _CHOICES[name]:
            ignored.append(Ignored(name, word, f"it can be {', '.join(_CHOICES[name])}."))
        elif name in (*_CHOICES, *HOUSE_RULES, "seed", "name"):
            if given.setdefault(name, word) != word:
                ignored.append(Ignored(name, word, "it is given twice."))
        elif not name.startswith(_TRACKERS):
            ignored.append(Ignored(name, word, "there is no such setting."))
    return given, ignored
