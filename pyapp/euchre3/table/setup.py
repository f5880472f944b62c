"""What game to deal: from the start screen's form, or from a link's parameters."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from euchre3.ai import DEFAULT_LEVEL, LEVELS
from euchre3.engine.board import SEATS
from euchre3.engine.deals import read_seed
from euchre3.engine.game import Game
from euchre3.engine.house_rules import HOUSE_RULES
from euchre3.engine.notation import quoted
from euchre3.engine.rules import Rules
from euchre3.engine.variants import VARIANTS
from euchre3.table.players import fresh_seed, seat_players
from euchre3.table.save import SEED, Save
from euchre3.table.settings import PACES, THEMES
from euchre3.table.slots import short_hash

_CHOICES = {
    "game": tuple(VARIANTS),
    "level": LEVELS,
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

    def deal(self) -> Save:
        if self.seed is None:
            game = Game.new(self.rules, fresh_seed())
            return Save.new(game, seat_players(self.levels, self.names))
        players = seat_players(self.levels, self.names, repeatable=True)
        return Save.new(Game.new(self.rules, self.seed), players, SEED)

    @classmethod
    def like(cls, save: Save) -> "Setup":
        """The same rules and players, with fresh deals."""
        names, levels, _ = zip(*save.players, strict=True)
        return cls(save.game.rules, levels, names)

    @classmethod
    def from_form(cls, form: Mapping[str, str]) -> "Setup":
        variant = form.get("game", "cutthroat")
        words = {key: word for key in HOUSE_RULES if (word := form.get(f"{variant}.{key}"))}
        kinds = {"person": None, "bot": form.get("level", DEFAULT_LEVEL)}
        seats = [form.get(f"seat{seat}", "bot" if seat else "person") for seat in SEATS]
        levels = [kinds.get(kind, kind) for kind in seats]
        first = levels.index(None) if levels.count(None) == 1 else 0  # A lone person is seat 0.
        order = [(first + seat) % 3 for seat in SEATS]
        return cls(
            Rules.from_words(variant, words),
            tuple(levels[seat] for seat in order),
            tuple(form.get(f"name{seat}", "") for seat in order),
        )


class Link(NamedTuple):
    """What a page's parameters ask for. Bad ones are left out, and named in `problems`."""

    setup: Setup
    starts_a_game: bool
    problems: tuple[str, ...]

    @property
    def slot(self) -> str:
        """The same for every link that asks for the same game."""
        rules, levels, _, seed = self.setup
        return "link-" + short_hash(f"{rules.variant} {rules.changes()} {levels[1]} {seed}")

    @classmethod
    def read(cls, parameters: Iterable[tuple[str, str]]) -> "Link":
        given: dict[str, str] = {}
        problems: list[str] = []

        def ignore(name: str, word: str, why: object) -> None:
            problems.append(f"Ignored {quoted(f'{name}={word}')} in the link: {why}")

        for raw_name, raw_word in parameters:
            name, word = raw_name.strip().lower(), raw_word.strip().lower()
            if name in _CHOICES and word not in _CHOICES[name]:
                ignore(name, word, f"it can be {', '.join(_CHOICES[name])}.")
            elif name in (*_CHOICES, *HOUSE_RULES, "seed"):
                if given.setdefault(name, word) != word:
                    ignore(name, word, "it is given twice.")
            elif not name.startswith(_TRACKERS):
                ignore(name, word, "there is no such setting.")

        seed = None
        if "seed" in given:
            try:
                seed = read_seed(given["seed"])
            except ValueError as error:
                ignore("seed", given["seed"], error)

        variant = given.get("game", "cutthroat")
        words: dict[str, str] = {}
        # A lone march's points go last, because the other rules decide whether they apply.
        for keyword in sorted(HOUSE_RULES, key="lone_march_points".__eq__):
            if keyword in given:
                try:
                    Rules.from_words(variant, words | {keyword: given[keyword]})
                    words[keyword] = given[keyword]
                except ValueError as error:
                    ignore(keyword, given[keyword], error)

        level = given.get("level", DEFAULT_LEVEL)
        setup = Setup(Rules.from_words(variant, words), (None, level, level), seed=seed)
        starts = bool(words or seed is not None or given.keys() & {"game", "level"})
        return cls(setup, starts or given.get("embed") == "1", tuple(problems))
