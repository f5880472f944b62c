"""Buttons, and cards that are buttons."""

from collections.abc import Mapping

from euchre3.app.controls import Button, Face
from euchre3.app.html import art
from euchre3.app.html.tags import tag, truth
from euchre3.app.intents import Intent, write_intent
from euchre3.engine.moves import Action
from euchre3.features.table.taps import NextHand, Play


def move_hook(intent: Intent | None) -> str:
    """The `data-move` of a control on the table."""
    if isinstance(intent, Play):
        return "bury" if intent.move.action is Action.BURY else str(intent.move)
    return "next" if isinstance(intent, NextHand) else ""


def button(control: Button, more: Mapping[str, object] | None = None) -> str:
    attributes = {
        "class": control.look,
        "data-do": control.intent and write_intent(control.intent),
        "aria-pressed": truth(control.pressed),
        "disabled": control.intent is None,
    }
    detail = " " + tag("small", {}, art.words(control.detail)) if control.detail else ""
    label = tag("span", {}, art.words(control.label))
    return tag("button", {**attributes, **(more or {})}, label, detail)


def card_button_attributes(face: Face) -> dict[str, str | None]:
    return {
        "class": art.card_classes(face),
        "data-card": face.card,
        "aria-disabled": "true" if face.intent is None else None,
        "aria-pressed": truth(face.pressed),
        "data-do": write_intent(face.intent) if face.intent else None,
    }
