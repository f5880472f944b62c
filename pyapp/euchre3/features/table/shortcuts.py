"""This module says what each key does at the table. static/pages/help.html lists the keys."""

from euchre3.app import routes
from euchre3.app.controls import card_shortcut
from euchre3.app.intents import Intent
from euchre3.engine.moves import PASS
from euchre3.features.table import taps
from euchre3.features.table.scene import Scene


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
    return card_shortcut(key, scene.controls.hand)
