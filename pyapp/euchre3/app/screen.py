"""The base classes of all that the router calls: services, full screens and panels."""

from functools import cache

from euchre3.app.intents import Intent


@cache
def _press_methods(responder: type) -> list[tuple[str, type]]:
    """Return the name of each `press` method, with the type of intent that it takes."""
    names = [name for name in dir(responder) if name.startswith("press")]
    return [(name, getattr(responder, name).__annotations__["intent"]) for name in names]


class Responder:
    """Something that answers taps, and hears what happens to the page. Each method is optional.

    To answer taps, give it a method whose name starts with `press`. That method is called with each
    intent of the type that its `intent` parameter is annotated with.
    """

    def handle(self, intent: Intent) -> bool:
        """Answer the intent if a `press` method takes it, and tell whether one did."""
        responder: type = type(self)
        for name, kind in _press_methods(responder):
            if isinstance(intent, kind):
                getattr(self, name)(intent)
                return True
        return False

    def settings_changed(self) -> None:
        """Take up a change to the settings."""

    def storage_changed(self) -> None:
        """Take up what another tab has stored. Every open panel is redrawn afterward."""

    def page_restored(self) -> None:
        """Take up what was stored while the page slept in the browser's back-forward cache."""
        self.storage_changed()

    def page_hidden(self) -> None:
        """Finish any work that was put off, since the page may not run again."""


class Screen(Responder):
    """What a route opens: a full screen, which draws itself, or a Panel."""

    inner: "Screen | None" = None
    """A screen that this one shows inside itself. It gets the taps that this one doesn't answer."""

    def key(self, key: str) -> Intent | None:
        """Return the intent that a single key stands for, if any."""
        return None

    def set_covered(self, covered: bool) -> None:
        """Hear whether another route is open over this screen."""

    def close(self) -> None:
        """Clear up after the player has left this screen."""
