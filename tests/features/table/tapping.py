"""Drives a Session as the page does."""

from euchre3.features.table import taps
from euchre3.features.table.session import Session
from euchre3.features.table.ui_state import Waiting
from euchre3.session.host import Host
from euchre3.session.settings import Settings

AUTOMATIC = (Waiting.GATHER, Waiting.BOT, Waiting.FORCED)
BACKWARD = (taps.Undo(), taps.HideMyCards())


def sit(save, **settings):
    return Session.at_home(Host(save), Settings(**settings))


def step(session):
    if session.waiting is Waiting.GATHER:
        session.gather()
    else:
        session.make(session.state.revision, [*session.think()][-1])


def run_bots(session):
    while session.waiting in AUTOMATIC:
        step(session)


def taps_on_offer(scene):
    controls = scene.controls
    shown = (*controls.hand, *controls.buttons, controls.aside, controls.hand_over, *scene.corner)
    offered = (each.intent for each in shown if each)
    return [intent for intent in offered if isinstance(intent, taps.Tap)]


def forward_taps(scene):
    return [tap for tap in taps_on_offer(scene) if tap not in BACKWARD]


def tap_at_random(session, rng):
    """One step of the table's own, or one tap on any control that leads forward."""
    if session.waiting in AUTOMATIC:
        step(session)
    else:
        session.press(rng.choice(forward_taps(session.scene())))
