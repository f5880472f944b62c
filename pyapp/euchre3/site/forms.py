"""The parts of index.html that follow from the code: games, levels, rules and pictures of cards."""

import json
from collections.abc import Mapping

from euchre3.ai import DEFAULT_LEVEL, LEVELS
from euchre3.engine.board import SEATS
from euchre3.engine.cards import DECK, SUITS, left_bower, right_bower
from euchre3.engine.house_rules import HOUSE_RULES
from euchre3.engine.named_games import DEFAULT_GAME, GAMES
from euchre3.engine.phrase import card_sign, suit_sign
from euchre3.engine.players import MAX_NAME
from euchre3.engine.rules import Rules
from euchre3.play.settings import PACES, THEMES, Settings
from euchre3.ui.controls import Face
from euchre3.ui.words.rules import standard_rules
from euchre3.web.html import art
from euchre3.web.html.fields import LOCAL_WARNING
from euchre3.web.html.panel import column
from euchre3.web.html.tags import styled, tag


def _radios(name: str, labels: Mapping[str, str], default: str) -> str:
    radio = {"type": "radio", "name": name}
    return "".join(
        tag(
            "label",
            {},
            tag("input", {**radio, "value": value, "checked": value == default}),
            f"<span>{label}</span>",
        )
        for value, label in labels.items()
    )


def _options(labels: Mapping[str, str], default: str = "") -> str:
    return "".join(
        f'<option value="{value}"{" selected" if value == default else ""}>{label}'
        for value, label in labels.items()
    )


def _house_rule(game: str, keyword: str, standard: Mapping[str, int]) -> str:
    rule, value = HOUSE_RULES[keyword], standard[keyword]
    attributes = {
        "name": f"{game}.{keyword}",
        "data-needs": f"{game}.{rule.needs}" if rule.needs in standard else None,
        "data-at-least": rule.at_least and f"{game}.{rule.at_least}",
    }
    if rule.most is None:
        control = tag("input", {"type": "checkbox", **attributes, "checked": bool(value)})
    else:
        # A rule that rises with another is left at Standard until it is set.
        chosen = None if rule.at_least else value
        numbers = (
            f"<option{' selected' if n == chosen else ''}>{n}" for n in range(1, rule.most + 1)
        )
        first = _options({"": "Standard"}) if rule.at_least else ""
        control = tag("select", attributes, first, *numbers)
    return styled("label", "row", f"{rule.title} ", control)


def house_rules_form(game: str) -> str:
    rules = Rules(game)
    standard = {k: v for k, v in rules.house_rules().items() if k not in GAMES[game].defined_by}
    rows = (_house_rule(game, keyword, standard) for keyword in standard)
    legend = f"<legend>House rules for {rules.title}</legend>"
    return tag("fieldset", {"data-game": game}, legend, *rows)


def _seats() -> str:
    kinds = {"person": "A person", "bot": "A bot"} | {
        name: f"{name.title()} bot" for name in LEVELS
    }
    return "".join(
        f'<div class="across"><label class="field">Seat {seat + 1}<select name="seat{seat}">'
        f"{_options(kinds, 'bot' if seat else 'person')}</select></label>"
        f'<label class="field">Name<input type="text" name="name{seat}" maxlength="{MAX_NAME}" '
        f'data-for-person="seat{seat}" placeholder="Player {seat + 1}" autocomplete="off" '
        'dir="auto"></label></div>'
        for seat in SEATS
    )


def faces_script() -> str:
    """The puzzle page's art, as the module that static/js/puzzle/faces.d.ts describes."""
    faces = {card: Face(card) for card in DECK} | {
        card + trump: Face(card, trump)
        for trump in SUITS
        for card in (right_bower(trump), left_bower(trump))
    }
    cards = {key: art.card(face) for key, face in faces.items()}
    written = {card: card_sign(card) for card in DECK} | {suit: suit_sign(suit) for suit in SUITS}
    signs = {key: art.words(sign) for key, sign in written.items()}
    return f"export default {json.dumps(cards)}; export const signs = {json.dumps(signs)};"


def generated() -> dict[str, str]:
    games = {game: f"<b>{each.title}</b> {each.blurb}" for game, each in GAMES.items()}
    levels = {
        name: f"{name.title()}<small>{level.summary}</small>" for name, level in LEVELS.items()
    }
    return {
        "games": _radios("game", games, DEFAULT_GAME),
        "levels": _radios("level", levels, DEFAULT_LEVEL),
        "seats": _seats(),
        "house_rules": "".join(map(house_rules_form, GAMES)),
        "paces": _radios("pace", {pace: pace.title() for pace in PACES}, Settings().pace),
        "themes": _radios("theme", THEMES, "dark"),
        "theme_options": _options(THEMES),
        "crest": "".join(art.card(Face(card), dealt=False) for card in ("JH", "JS", "AD")),
        "standard_rules": column(standard_rules()),
        "local_warning": LOCAL_WARNING,
    }
