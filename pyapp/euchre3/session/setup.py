"""What game to deal: from the start screen's form, or from the page's parameters."""

from collections.abc import Collection, Iterable, Mapping
from typing import NamedTuple

from euchre3.ai import DEFAULT_LEVEL, LEVELS
from euchre3.engine.deals import read_seed
from euchre3.engine.game import Game
from euchre3.engine.house_rules import HOUSE_RULES
from euchre3.engine.named_games import DEFAULT_GAME, GAMES
from euchre3.engine.players import clean_name
from euchre3.engine.rules import SWITCH_WORDS, Rules
from euchre3.engine.seats import SEATS
from euchre3.session.players import fresh_seed, seat_players
from euchre3.session.settings import PACES, THEMES
from euchre3.storage.save import SEED, GameKind, Save
from euchre3.storage.saved_games import short_hash

MAX_RULES_NAME = 24
"""The longest name for a set of rules."""
GAME_PARAMETERS = ("game", "level", "ruthless", "seed")
"""The parameters that start a game, besides the house rules."""

_CHOICES: dict[str, Collection[str]] = {
    "game": GAMES,
    "level": LEVELS,
    "ruthless": SWITCH_WORDS,
    "pace": PACES,
    "theme": THEMES,
    "embed": ("0", "1"),
}
# What other sites add to a link that passes through them. Nobody typed these.
_TRACKERS = ("utm_", "fbclid", "gclid", "msclkid", "igshid", "mc_cid", "mc_eid", "ref")


class Setup(NamedTuple):
    rules: Rules
    levels: tuple[str | None, ...]
    """A level for each bot's seat, and None for each person's."""
    names: tuple[str, ...] = ("", "", "")
    seed: int | None = None
    ruthless: bool = False

    def deal(self, kind: GameKind = GameKind.OWN, origin: str = "") -> Save:
        chosen = self.seed is not None
        game = Game.new(self.rules, fresh_seed() if self.seed is None else self.seed)
        players = seat_players(self.levels, self.names, repeatable=chosen, ruthless=self.ruthless)
        return Save.new(game, players, *([SEED] if chosen else []), kind=kind, origin=origin)

    @classmethod
    def like(cls, save: Save) -> "Setup":
        """The same rules and players, with fresh deals."""
        names, levels, *_ = zip(*save.players, strict=True)
        return cls(save.game.rules, levels, names, ruthless=save.ruthless)._turned()

    @classmethod
    def from_form(cls, form: Mapping[str, str]) -> "Setup":
        game = form.get("game", DEFAULT_GAME)
        words = {key: word for key in HOUSE_RULES if (word := form.get(f"{game}.{key}"))}
        kinds = {"person": None, "bot": form.get("level", DEFAULT_LEVEL)}
        seats = [form.get(f"seat{seat}", "bot" if seat else "person") for seat in SEATS]
        return cls(
            Rules.from_words(game, words),
            tuple(kinds.get(kind, kind) for kind in seats),
            tuple(form.get(f"name{seat}", "") for seat in SEATS),
            ruthless=form.get("ruthless") == "on",
        )._turned()

    def changed_parts(self, before: "Setup") -> set[str]:
        """Return the names of the fields that differ from those of `before`."""
        return {part for part in self._fields if getattr(self, part) != getattr(before, part)}

    def taking(self, parts: Collection[str], other: "Setup") -> "Setup":
        """Return this setup with the named fields of `other`."""
        taken = {part for part in self._fields if part in parts}
        same_people = [*map(bool, self.levels)] == [*map(bool, other.levels)]
        if taken & {"levels", "names"} and not same_people:  # Names belong to their seats.
            taken |= {"levels", "names"}
        return self._replace(**{part: getattr(other, part) for part in taken})

    def _turned(self) -> "Setup":
        """With a lone person in seat 0."""
        first = self.levels.index(None) if self.levels.count(None) == 1 else 0
        levels, names = (each[first:] + each[:first] for each in (self.levels, self.names))
        return self._replace(levels=levels, names=tuple(name or "" for name in names))


class Ignored(NamedTuple):
    """A bad parameter."""

    name: str
    word: str
    why: str


class Parameters(NamedTuple):
    """What the page's address asks for."""

    setup: Setup
    starts_a_game: bool
    ignored: tuple[Ignored, ...]
    rules_name: str = ""
    """What the link's sender calls its rules."""

    @property
    def origin(self) -> str:
        """The same for every address that asks for the same game, in every release."""
        rules, levels, _, seed, ruthless = self.setup
        game = f"{rules.variant} {rules.changes()} {levels[1]} {seed}"
        return "link-" + short_hash(f"{game} ruthless" if ruthless else game)

    @classmethod
    def read(cls, parameters: Iterable[tuple[str, str]]) -> "Parameters":
        given: dict[str, str] = {}
        ignored: list[Ignored] = []
        for raw_name, raw_word in parameters:
            name, word = raw_name.strip().lower(), raw_word.strip().lower()
            if name == "name":
                word = clean_name(raw_word, MAX_RULES_NAME)
            if name in _CHOICES and word not in _CHOICES[name]:
                ignored.append(Ignored(name, word, f"it can be {', '.join(_CHOICES[name])}."))
            elif name in (*_CHOICES, *HOUSE_RULES, "seed", "name"):
                if given.setdefault(name, word) != word:
                    ignored.append(Ignored(name, word, "it is given twice."))
            elif not name.startswith(_TRACKERS):
                ignored.append(Ignored(name, word, "there is no such setting."))

        seed = None
        if "seed" in given:
            try:
                seed = read_seed(given["seed"])
            except ValueError as error:
                ignored.append(Ignored("seed", given.pop("seed"), str(error)))

        game = given.get("game", DEFAULT_GAME)
        words: dict[str, str] = {}
        # A rule that depends on others goes after them, so that it is the one to be ignored.
        for rule in sorted(HOUSE_RULES.values(), key=lambda r: bool(r.at_least or r.needs)):
            if (word := given.get(rule.keyword, "")) or rule.keyword in given:
                try:
                    Rules.from_words(game, words | {rule.keyword: word})
                    words[rule.keyword] = word
                except ValueError as error:
                    ignored.append(Ignored(rule.keyword, word, str(error)))

        level = given.get("level", DEFAULT_LEVEL)
        ruthless = SWITCH_WORDS[given.get("ruthless", "off")]
        rules = Rules.from_words(game, words)
        setup = Setup(rules, (None, level, level), seed=seed, ruthless=ruthless)
        starts = bool(words or given.keys() & GAME_PARAMETERS) or given.get("embed") == "1"
        return cls(setup, starts, tuple(ignored), given.get("name", ""))
