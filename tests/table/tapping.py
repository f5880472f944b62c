"""Drives a Table as the page does."""

from euchre3.table.sitting import Waiting

AUTOMATIC = (Waiting.GATHER, Waiting.BOT, Waiting.FORCED)


def step(table):
    if table.waiting is Waiting.GATHER:
        table.gather()
    else:
        table.play([*table.think()][-1])


def run_bots(table):
    while table.waiting in AUTOMATIC:
        step(table)


def tap_at_random(table, rng):
    """One step of the table's own, or one tap on any control that leads forward."""
    if table.waiting in AUTOMATIC:
        return step(table)
    controls = table.scene().controls
    buttons = [b for b in (*controls.buttons, controls.aside) if b and b.enabled]
    intents = [control.intent for control in (*controls.hand, *buttons)]
    return table.press(rng.choice([i for i in intents if i and i != "undo" and "show" not in i]))
