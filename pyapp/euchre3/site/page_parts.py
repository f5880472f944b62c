"""Writes the parts of the page that follow from the code: pictures of cards, rules and lessons."""

import json

from euchre3.ai import DEFAULT_LEVEL
from euchre3.app import routes
from euchre3.app.controls import Face, Portrait
from euchre3.app.html import art
from euchre3.app.html.fields import LOCAL_WARNING
from euchre3.app.html.panel import column
from euchre3.app.html.tags import tag
from euchre3.app.intents import write_intent
from euchre3.engine.cards import DECK, SUITS, left_bower, right_bower
from euchre3.engine.named_games import GAMES
from euchre3.engine.phrase import card_sign, suit_sign
from euchre3.engine.rules import Rules
from euchre3.features.lessons import course
from euchre3.features.share.postcards import PLACES
from euchre3.session.players import BOT_NAMES, against_bots
from euchre3.site.forms import form_parts
from euchre3.words.rules import standard_rules


def _lesson_button(name: str) -> str:
    attributes = {
        "data-go": write_intent(routes.Lesson(course.hands_of(name)[0])),
        "data-lesson": name,
        "data-number": course.number_of(name),
    }
    return tag("button", attributes, course.title_of(name))


def page_parts() -> dict[str, str]:
    """Return each part's markup by the name of its {{placeholder}} in the page."""
    return form_parts() | {
        "bot_faces": "".join(art.portrait(Portrait(name[0], name)) for name in BOT_NAMES),
        "crest": "".join(art.card(Face(card, "H"), dealt=False) for card in ("JH", "JD", "AH")),
        "standard_rules": column(standard_rules()),
        "lessons": "".join(map(_lesson_button, course.BASICS | course.LAST)),
        "local_warning": LOCAL_WARNING,
    }


def faces_script() -> str:
    """Return the puzzle page's art, as the module that static/js/puzzle/faces.d.ts describes."""
    faces = {card: Face(card) for card in DECK} | {
        card + trump: Face(card, trump)
        for trump in SUITS
        for card in (right_bower(trump), left_bower(trump))
    }
    cards = {key: art.card(face) for key, face in faces.items()}
    written = {card: card_sign(card) for card in DECK} | {suit: suit_sign(suit) for suit in SUITS}
    signs = {key: art.words(sign) for key, sign in written.items()}
    tables = (against_bots(Rules(game), 0, DEFAULT_LEVEL) for game in GAMES)
    portraits = {
        len(players): [
            art.portrait(Portrait.of(players[seat], seat))
            for team in PLACES[len(players)]
            for seat in team
        ]
        for players in tables
    }
    return (
        f"export default {json.dumps(cards)}; export const signs = {json.dumps(signs)};"
        f"export const portraits = {json.dumps(portraits)};"
    )
