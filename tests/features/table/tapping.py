"""Drives a Sitting as the page does."""

from euchre3.features.table import taps
from euchre3.features.table.sitting import Sitting
from euchre3.features.table.ui_state import Waiting
from euchre3.session.host import Host
from euchre3.session.settings import Settings

AUTOMATIC = (Waiting.GATHER, Waiting.BOT, Waiting.FORCED)
BACKWARD = (taps.Undo(), taps.HideMyCards())


def sit(save, **settings):
    return Sitting(Host(save), Settings(**settings))


def step(sitting):
    if sitting.waiting is Waiting.GATHER:
        sitting.gather()
    else:
        sitting.make(sitting.state.revision, [*sitting.think()][-1])


def run_bots(sitting):
    while sitting.waiting in AUTOMATIC:
        step(sitting)


def taps_on_offer(scene):
    controls = scene.controls
    shown = (*controls.hand, *controls.buttons, controls.aside, controls.hand_over, *scene.corner)
    offered = (each.intent for each in shown if each)
    return [intent for intent in offered if isinstance(intent, taps.Tap)]


def forward_taps(scene):
    return [tap for tap in taps_on_offer(scene) if tap not in BACKWARD]


def tap_at_random(sitting, rng):
    """One step of the table's own, or one tap on any control that leads forward."""
    if sitting.waiting in AUTOMATIC:
        step(sitting)
    else:
        sitting.press(rng.choice(forward_taps(sitting.scene())))
