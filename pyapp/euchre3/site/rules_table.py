"""Describes the games and their house rules for static/js/start/house-rules.js."""

from euchre3.engine.house_rules import HOUSE_RULES
from euchre3.engine.named_games import GAMES
from euchre3.engine.rules import SWITCH_WORDS, Rules
from euchre3.engine.variants import VARIANTS

_ALTERED = {
    "cutthroat": {
        "by": ["dummy"],
        "sentence": "Name trump, and play your own five cards against the other two.",
    },
    "classic": {
        "by": [keyword for keyword in HOUSE_RULES if keyword != "target"],
        "sentence": "With your house rules: your own five cards against the other two.",
    },
}
"""The house rules that make a game's blurb untrue, and what is said in its place."""


def _house_rules(variant: str) -> dict[str, object]:
    standard, rows = Rules(variant).to_words(), dict[str, object]()
    for keyword, word in standard.items():
        rule = HOUSE_RULES[keyword]
        if rule.at_least:  # The script raises it to the other rule's value.
            word = str(rule.default_in(variant, {rule.at_least: 1}))
        needs = rule.needs if rule.needs in standard else None
        row = {"standard": word, "most": rule.most, "atLeast": rule.at_least, "needs": needs}
        rows[keyword] = {name: value for name, value in row.items() if value}
    return rows


def rules_table() -> dict[str, object]:
    """Return the table, with the default game first."""
    games = {
        name: {
            "variant": game.variant,
            "fixed": {keyword: Rules(name).to_words()[keyword] for keyword in game.defined_by},
            "sentence": game.blurb,
            "altered": _ALTERED.get(name, {"by": []}),
        }
        for name, game in GAMES.items()
    }
    return {
        "games": games,
        "variants": {variant: _house_rules(variant) for variant in VARIANTS},
        "switchWords": {word: "on" if on else "off" for word, on in SWITCH_WORDS.items()},
    }
