"""The keyboard at the table. The help sheet in static/pages/help.html lists these keys."""

from typing import Any

from pyscript import document

from euchre3.web.shell import by_id, js_shell

_STEPS = {"ArrowLeft": -1, "ArrowRight": 1}
_CONTROLS = "#hand button, #aside button, #actions button:enabled"
_SHORTCUTS = {
    "h": "#corner[data-do=hint]",
    "p": "#actions [data-move=pass]",
    "n": "#actions [data-move=next]",
    "u": "#menu-undo:enabled",
    "l": "#menu-last-trick:enabled",
    "s": "#menu-scores",
    "c": "#menu-seen:not([hidden])",
    "t": "#menu-where",
    "m": "#table [data-open=menu]",
    "?": "#menu [data-open=keys]",
} | {str(number % 10): f"#hand > :nth-child({number})" for number in range(1, 11)}


def on_key(event: Any, *, shortcuts: bool) -> None:
    if event.ctrlKey or event.metaKey or event.altKey:
        return
    key = str(event.key)
    if key in _STEPS:
        controls = list(by_id("table").querySelectorAll(_CONTROLS))
        step, focus = _STEPS[key], document.activeElement
        if controls:
            index = controls.index(focus) + step if focus in controls else min(step, 0)
            controls[index % len(controls)].focus()
            event.preventDefault()
    elif shortcuts and not event.repeat and key.lower() in _SHORTCUTS:
        event.preventDefault()
        js_shell.clickSoon(_SHORTCUTS[key.lower()])
