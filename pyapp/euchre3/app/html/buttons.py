"""These functions draw buttons, and cards that are buttons."""

from collections.abc import Mapping

from euchre3.app.controls import Button, Face
from euchre3.app.html import art
from euchre3.app.html.tags import tag, truth
from euchre3.app.intents import write_intent


def button(control: Button, more: Mapping[str, object] | None = None) -> str:
    """Draw a button, with any `more` attributes. Its intent is written into `data-do`."""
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
    """Return the attributes of the button element for a card that can be tapped."""
    return {
        "class": art.card_classes(face),
        "data-card": face.card,
        "aria-disabled": "true" if face.intent is None else None,
        "aria-pressed": truth(face.pressed),
        "data-do": write_intent(face.intent) if face.intent else None,
    }
