"""The parts of index.html that follow from the code: levels, house rules, and pictures of cards."""

import json
from collections.abc import Mapping

from euchre3.ai import DEFAULT_LEVEL, LEVELS
from euchre3.engine.board import SEATS
from euchre3.engine.cards import DECK, SUIT_SYMBOLS, SUITS, label, left_bower, right_bower
from euchre3.engine.house_rules import HOUSE_RULES
from euchre3.engine.players import MAX_NAME
from euchre3.engine.rules import Rules
from euchre3.engine.variants import VARIANTS
from euchre3.table.scene import Face
from euchre3.table.settings import PACES, THEMES, Settings
from euchre3.web import art


def _radios(name: str, labels: Mapping[str, str], default: str) -> str:
    return "".join(
        f'<label><input type="radio" name="{name}" value="{value}"'
        f"{' checked' * (value == default)}><span>{label}</span></label>"
        for value, label in labels.items()
    )


def _options(labels: Mapping[str, str], default: str = "") -> str:
    return "".join(
        f'<option value="{value}"{" selected" * (value == default)}>{label}'
        for value, label in labels.items()
    )


def _house_rules(variant: str) -> str:
    rows = []
    for keyword, value in Rules(variant).house_rules().items():
        rule, name = HOUSE_RULES[keyword], f'name="{variant}.{keyword}"'
        if rule.most is None:
            control = f'<input type="checkbox" {name}{" checked" * value}>'
        else:
            # A lone march's points follow the plain march's unless they are set.
            follows = keyword == "lone_march_points"
            numbers = (
                f"<option{' selected' * (n == value and not follows)}>{n}"
                for n in range(1, rule.most + 1)
            )
            control = (
                f"<select {name}>{_options({'': 'Standard'}) * follows}{''.join(numbers)}</select>"
            )
        rows.append(f'<label class="row">{rule.title} {control}</label>')
    legend = f"<legend>House rules for {variant.title()}</legend>"
    return f'<fieldset data-variant="{variant}">{legend}{"".join(rows)}</fieldset>'


def _picture(cards: str, trump: str | None) -> str:
    """Cards that belong to no deal, so they carry no `data-card`."""
    faces = [Face.of(card, trump) for card in cards.split()]
    return "".join(art.card(face).replace(f' data-card="{face.card}"', "") for face in faces)


def _seats() -> str:
    kinds = {"person": "A person", "bot": "A bot"} | {
        name: f"{name.title()} bot" for name in LEVELS
    }
    return "".join(
        f'<div class="across" data-seat><label class="field">Seat {seat + 1}'
        f'<select name="seat{seat}">'
        f"{_options(kinds, 'bot' if seat else 'person')}</select></label>"
        f'<label class="field">Name<input type="text" name="name{seat}" maxlength="{MAX_NAME}" '
        f'placeholder="Player {seat + 1}" autocomplete="off" dir="auto"></label></div>'
        for seat in SEATS
    )


def faces_script() -> str:
    """The puzzle page's art, as the module that static/js/puzzle/faces.d.ts describes."""
    faces = {card: Face.of(card, None) for card in DECK} | {
        card + trump: Face.of(card, trump)
        for trump in SUITS
        for card in (right_bower(trump), left_bower(trump))
    }
    cards = {key: art.card(face) for key, face in faces.items()}
    written = {card: label(card) for card in DECK} | SUIT_SYMBOLS
    signs = {key: art.text(sign) for key, sign in written.items()}
    return f"export default {json.dumps(cards)}; export const signs = {json.dumps(signs)};"


def generated() -> dict[str, str]:
    levels = {
        name: f"{name.title()}<small>{level.summary}</small>" for name, level in LEVELS.items()
    }
    return {
        "levels": _radios("level", levels, DEFAULT_LEVEL),
        "seats": _seats(),
        "house_rules": "".join(map(_house_rules, VARIANTS)),
        "paces": _radios("pace", {pace: pace.title() for pace in PACES}, Settings().pace),
        "themes": _radios("theme", THEMES, "dark"),
        "theme_options": _options(THEMES),
        "crest": _picture("JH JS AD", None),
        "trump_order": _picture("JH JD AH KH QH TH 9H", "H"),
    }
