"""The parts of index.html that follow from the code: games, levels, rules and pictures of cards."""

import json
from collections.abc import Mapping

from euchre3.ai import DEFAULT_LEVEL, LEVELS
from euchre3.app.controls import Face, Portrait
from euchre3.app.html import art
from euchre3.app.html.fields import LOCAL_WARNING
from euchre3.app.html.panel import column
from euchre3.app.html.tags import styled, tag
from euchre3.engine.cards import DECK, SUITS, left_bower, right_bower
from euchre3.engine.house_rules import HOUSE_RULES
from euchre3.engine.named_games import DEFAULT_GAME, GAMES
from euchre3.engine.phrase import card_sign, suit_sign
from euchre3.engine.players import MAX_NAME, Player
from euchre3.engine.rules import Rules
from euchre3.engine.seating import Seat
from euchre3.engine.seats import SEATS
from euchre3.session.players import BOT_NAMES, against_bots, person_name
from euchre3.session.settings import PACES, PORTRAITS, THEMES, Settings
from euchre3.session.setup import MAX_RULES_NAME
from euchre3.site.controls import options, radios, sentences
from euchre3.site.learn import lesson_buttons
from euchre3.words.rules import standard_rules, when_changed

_PEOPLE = {"1": "Just me", "2": "Two people", "3": "Three people"}


def _house_rule(game: str, keyword: str, standard: Mapping[str, int]) -> str:
    rule, value = HOUSE_RULES[keyword], standard[keyword]
    attributes = {
        "name": f"{game}.{keyword}",
        "data-needs": f"{game}.{rule.needs}" if rule.needs in standard else None,
        "data-at-least": rule.at_least and f"{game}.{rule.at_least}",
        "data-says": when_changed(rule, on=not value),
        "data-standard": keyword == "target" and value,  # It is said even when it is standard.
    }
    if rule.most is None:
        control = tag("input", {"type": "checkbox", **attributes, "checked": bool(value)})
    else:
        # A rule that rises with another is left at Standard until it is set.
        chosen = None if rule.at_least else value
        numbers = (
            f"<option{' selected' if n == chosen else ''}>{n}" for n in range(1, rule.most + 1)
        )
        first = options({"": "Standard"}) if rule.at_least else ""
        control = tag("select", attributes, first, *numbers)
    return styled("label", "row", f"{rule.title} ", control)


def house_rules_form(game: str) -> str:
    rules = Rules(game)
    standard = {k: v for k, v in rules.house_rules().items() if k not in GAMES[game].defined_by}
    rows = (_house_rule(game, keyword, standard) for keyword in standard)
    legend = f"<legend>House rules for {rules.title}</legend>"
    return tag("fieldset", {"data-game": game}, legend, *rows)


def _seat(seat: Seat) -> str:
    kinds = {"person": "A person", "bot": "A bot"} | {
        name: f"{name.title()} bot" for name in LEVELS
    }
    unnamed, alone = (person_name("", seat, lone=lone) for lone in (False, True))
    faces = {
        animal: art.portrait(Portrait.of(Player(unnamed), seat, animal))
        + styled("i", "unseen", animal or "Initial")
        for animal in ("", *PORTRAITS)
    }
    return (
        f'<div class="seat-choice" data-for-person="seat{seat}"><div class="across">'
        f'<label class="field">Seat {seat + 1}<select name="seat{seat}">'
        f"{options(kinds, 'bot' if seat else 'person')}</select></label>"
        f'<label class="field">Name<input type="text" name="name{seat}" maxlength="{MAX_NAME}" '
        f'placeholder="{unnamed}" data-alone="{alone}" autocomplete="off" dir="auto"></label></div>'
        f'<fieldset class="faces" aria-label="Seat {seat + 1}’s face">'
        f"{radios(f'face{seat}', faces, '')}</fieldset></div>"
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
    players = against_bots(0, DEFAULT_LEVEL)
    portraits = [art.portrait(Portrait.of(players[seat], seat)) for seat in (1, 0, 2)]
    return (
        f"export default {json.dumps(cards)}; export const signs = {json.dumps(signs)};"
        f"export const portraits = {json.dumps(portraits)};"
    )


def generated() -> dict[str, str]:
    games = {game: each.title for game, each in GAMES.items()}
    blurbs = {game: each.blurb for game, each in GAMES.items()}
    levels = {name: f"{level.summary}." for name, level in LEVELS.items()}
    return {
        "games": radios("game", games, DEFAULT_GAME),
        "games_again": radios("game-again", games, DEFAULT_GAME),
        "blurbs": sentences("game", blurbs, DEFAULT_GAME),
        "levels": radios("level", {name: name.title() for name in LEVELS}, DEFAULT_LEVEL),
        "level_summaries": sentences("level", levels, DEFAULT_LEVEL),
        "people": radios("people", _PEOPLE, "1"),
        "seats": "".join(map(_seat, SEATS)),
        "bot_faces": "".join(art.portrait(Portrait(name[0], name)) for name in BOT_NAMES),
        "longest_set_name": str(MAX_RULES_NAME),
        "house_rules": "".join(map(house_rules_form, GAMES)),
        "paces": radios("pace", {pace: pace.title() for pace in PACES}, Settings().pace),
        "themes": radios("theme", THEMES, "dark"),
        "theme_options": options(THEMES),
        "crest": "".join(art.card(Face(card, "H"), dealt=False) for card in ("JH", "JD", "AH")),
        "standard_rules": column(standard_rules()),
        "lessons": lesson_buttons(),
        "local_warning": LOCAL_WARNING,
    }
