"""This module says what each key does at the table. static/pages/help.html lists the keys."""

from euchre3.app import routes
from euchre3.app.intents import Intent
from euchre3.engine.moves import PASS
from euchre3.features.table import taps
from euchre3.features.table.scene import Scene

_CARD_KEYS = "1234567890"


def shortcut(key: str, scene: Scene, *, memory_aid: bool) -> Intent | None:
    """Return what the key asks for, or None if that is not offered now."""
    on_offer = [button.intent for button in (*scene.corner, *scene.controls.buttons)]
    keys: dict[str, tuple[Intent, bool]] = {
        "h": (routes.Hint(), routes.Hint() in on_offer),
        "p": (taps.Play(PASS), taps.Play(PASS) in on_offer),
        "n": (taps.NextHand(), taps.NextHand() in on_offer),
        "u": (taps.Undo(), taps.Undo() in on_offer),
        "l": (routes.LastTrick(), scene.menu.last_trick),
        "s": (routes.ScoresSoFar(), True),
        "c": (routes.CardsSeen(), memory_aid),
        "t": (taps.DescribeTable(), True),
        "m": (routes.Sheet("menu"), True),
        "?": (routes.Sheet("keys"), True),
    }
    if key.lower() in keys:
        intent, applies = keys[key.lower()]
        return intent if applies else None
    return card_shortcut(key, scene)


def card_shortcut(key: str, scene: Scene) -> Intent | None:
    """Return the tap on the card that a digit stands for, counting from the left of the hand."""
    cards = dict(zip(_CARD_KEYS, scene.controls.hand, strict=False))
    return cards[key].intent if key in cards else None
