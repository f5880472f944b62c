"""Describes the face-up cards and their motion to the scripts in static/js/table/.

Each is handed over in one call, since the hundreds that it takes to measure and move the cards
from Python would delay the answer to a tap.
"""

import json
from functools import lru_cache

from euchre3.app.card_names import bower_tag
from euchre3.app.controls import Face
from euchre3.app.html import art
from euchre3.app.html.buttons import card_button_attributes
from euchre3.features.table.html import face_up, move_hook
from euchre3.features.table.motion import FLIP_MS, GATHER_MS, PLAY_MS
from euchre3.features.table.scene import SIDES, Motion, Scene
from euchre3.web.dom import shell


def draw_cards(scene: Scene) -> None:
    """Show the Scene's face-up cards."""
    shell.tools.cards.draw(
        json.dumps([_described(face, holder) for face, holder in face_up(scene)])
    )


def animate_cards(motion: Motion, scene: Scene) -> None:
    """Move the cards that have just been drawn, at the Scene's pace."""

    def element_id(place: str) -> str:
        if place not in SIDES:
            return place
        return "hand" if place == scene.own_side else f"seat-{place}"

    def timing(duration: int, delay: int = 0) -> dict[str, float]:
        return {"duration": duration * scene.tempo, "delay": delay * scene.tempo}

    plan = {
        "comesFrom": element_id(motion.comes_from),
        "goesTo": element_id(motion.goes_to),
        "flights": [
            {
                "start": element_id(flight.start),
                "end": element_id(flight.end),
                "html": art.backs(flight.cards),
                **timing(flight.duration, flight.delay),
            }
            for flight in motion.flights
        ],
        "timings": {
            "slide": timing(PLAY_MS),
            "fade": timing(FLIP_MS),
            "turnOver": timing(FLIP_MS, motion.reveal_after),
            "leave": timing(GATHER_MS),
        },
    }
    shell.tools.motion.animate(json.dumps(plan))


@lru_cache(maxsize=32)
def _described(face: Face, holder: str) -> dict[str, object]:
    """Return what the script needs to draw a card in the element with this id."""
    label = art.card_label(face)
    if holder == "hand":
        attributes = card_button_attributes(face) | {"data-move": move_hook(face.intent)}
    else:
        attributes = {"class": art.card_classes(face), "data-card": face.card}
        attributes |= {"role": "img", "aria-label": label}
    return {
        "card": face.card,
        "holder": holder,
        "html": art.card_inside(face),
        "bower": art.words(bower_tag(face.card, face.trump)),
        "label": label,
        "attributes": attributes,
    }
