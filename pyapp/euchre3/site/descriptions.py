"""Describes the settings, the games and the stored games for the scripts of the start screen.

Those scripts run before Python is up. They read these descriptions from the page's `release`
instead of repeating Python's defaults, words and layouts.
"""

from euchre3.app.game_saver import OFFERED
from euchre3.app.routes import Route
from euchre3.engine.arguments import COUNT_WORDS
from euchre3.engine.house_rules import HOUSE_RULES
from euchre3.engine.named_games import GAMES
from euchre3.engine.rules import SWITCH_WORDS, Rules
from euchre3.engine.variants import VARIANTS
from euchre3.features.rule_sets import stored as rule_sets
from euchre3.session import settings
from euchre3.session.players import BOT_NAMES, bot_names
from euchre3.session.setup import GAME_PARAMETERS
from euchre3.storage import statistics
from euchre3.storage.common_stores import SETTINGS_VERSION
from euchre3.storage.save import GameKind
from euchre3.words.rules import when_changed

_ALTERED = {
    "cutthroat": {
        "by": ["dummy"],
        "sentence": "Call trump, and play your own five cards against the other two.",
    },
    "classic": {
        "by": [keyword for keyword in HOUSE_RULES if keyword != "target"],
        "sentence": "Three-handed with no dummy, by your house rules.",
    },
    "partners": {
        "by": [keyword for keyword in HOUSE_RULES if keyword != "target"],
        "sentence": "Four-handed, with your partner across the table, by your house rules.",
    },
}
"""The house rules that make a game's blurb untrue, and what is said in its place."""


def _company(people: int, bots: int) -> str:
    """Return what the Deal button says under "Deal", which for a lone person is nothing."""
    if people == 0:
        return f"Watch {COUNT_WORDS[bots]} bots"
    and_bots = {0: "", 1: " and a bot"}.get(bots, f", {COUNT_WORDS[bots]} bots")
    return "" if people == 1 else f"{COUNT_WORDS[people].title()} friends{and_bots}"


def _game(name: str) -> dict[str, object]:
    """Describe a game, as the `Game` of static/js/start/house-rules.js."""
    game, rules = GAMES[name], Rules(name)
    size = len(rules.seats)
    return {
        "title": game.title,
        "variant": game.variant,
        "seats": rules.seats,
        "teams": rules.seating.teams,
        "bots": bot_names(size),
        "company": [_company(people, size - people) for people in range(size + 1)],
        "fixed": {keyword: rules.to_words()[keyword] for keyword in game.defined_by},
        "sentence": game.blurb,
        "altered": _ALTERED.get(name, {"by": []}),
    }


def _house_rule(variant: str, keyword: str) -> dict[str, object]:
    """Describe a house rule in a variant, as the `HouseRule` of static/js/start/house-rules.js."""
    rule, standard = HOUSE_RULES[keyword], Rules(variant).to_words()
    word = standard[keyword]
    if rule.at_least:  # The script raises it to the other rule's value.
        word = str(rule.default_in(variant, {rule.at_least: 1}))
    row = {
        "standard": word,
        "says": when_changed(rule, on=word == settings.OFF),
        "most": rule.most,
        "notBelow": rule.at_least,
        "needs": rule.needs if rule.needs in standard else None,
    }
    return {name: value for name, value in row.items() if value}


def rules_table() -> dict[str, object]:
    """Describe the games and their house rules."""
    return {
        "games": {name: _game(name) for name in GAMES},
        "variants": {
            variant: {key: _house_rule(variant, key) for key in Rules(variant).to_words()}
            for variant in VARIANTS
        },
        "switchWords": {
            word: settings.ON if on else settings.OFF for word, on in SWITCH_WORDS.items()
        },
        "off": settings.OFF,
    }


def descriptions() -> dict[str, object]:
    """Return every description, by its name in `release`."""
    return {
        "settings": {
            "version": SETTINGS_VERSION,
            "defaults": {name: setting.default for name, setting in settings.SETTINGS.items()},
            "words": {name: getattr(settings, name) for name in ("ON", "OFF", "PERSON", "BOT")},
        },
        "fullScreens": {r.__name__: r.section for r in Route.__subclasses__() if r.section},
        "rules": rules_table(),
        "botNames": BOT_NAMES,
        "ruleSets": {"key": rule_sets.KEY, "version": rule_sets.VERSION},
        "gameParameters": (*GAME_PARAMETERS, *HOUSE_RULES),
        "continuedKinds": (*OFFERED, GameKind.REMOTE),
        "summary": {"version": statistics.VERSION, "fields": statistics.GameSummary._fields},
    }
