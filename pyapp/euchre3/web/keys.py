"""The keyboard at the table."""

from typing import Any

from pyscript import document

from euchre3.web.shell import by_id

_STEPS = {"ArrowLeft": -1, "ArrowRight": 1}
_CONTROLS = "#hand button, #aside button, #actions button:enabled"


def on_key(event: Any) -> None:
    if event.ctrlKey or event.metaKey or event.altKey:
        return
    if event.key in _STEPS:
        controls = list(by_id("table").querySelectorAll(_CONTROLS))
        step, focus = _STEPS[event.key], document.activeElement
        if controls:
            index = controls.index(focus) + step if focus in controls else min(step, 0)
            controls[index % len(controls)].focus()
            event.preventDefault()
