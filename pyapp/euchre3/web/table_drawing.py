"""Draws the table's Scene, touching only what changed, and keeps the keyboard's place."""

import asyncio
from time import monotonic

from pyscript import document

from euchre3.ui.table.motion import ECHO_SECONDS
from euchre3.ui.table.scene import Scene
from euchre3.web.dom import by_id, shell
from euchre3.web.html.table import regions
from euchre3.web.moving_cards import MovingCards

GUARD_SECONDS = 0.3
"""New buttons ignore taps this long: the thumb was on its way to the old ones."""
NEWS_LINES = 12
_FIRST_CHOICES = (
    "#hand [data-do]:not(.off)",
    ":is(#actions, #hand-over) .go:enabled",
    "#actions :is([data-move], [data-soon])",
)


class TableDrawing:
    def __init__(self) -> None:
        self._cards = MovingCards()
        self._html: dict[str, str] = {}
        self.drawn: Scene | None = None
        self._guard: asyncio.TimerHandle | None = None
        self._pictured = False
        self.last_tap = 0.0

    @property
    def guarded(self) -> bool:
        return self._guard is not None

    def clear(self) -> None:
        self._pictured = bool(shell.wipePicture())
        self._cards.clear()
        self._arm()
        for region in (*self._html, "news"):
            by_id(region).replaceChildren()
        self._html, self.drawn = {}, None

    def draw(self, scene: Scene) -> None:
        before, self.drawn = self.drawn, scene
        fresh = before is None or before.serial != scene.serial
        motion = scene.motion if fresh else None
        # What a stored picture has already shown isn't dealt a second time.
        animated = motion is not None and scene.tempo > 0 and not self._pictured
        focus, self._pictured = document.activeElement, False
        intent = focus.getAttribute("data-do") if focus else None
        spots = self._cards.spots() if animated else {}

        for region, html in regions(scene).items():
            if self._html.get(region) != html:
                by_id(region).innerHTML = self._html[region] = html
        left = self._cards.draw(scene)
        if motion is not None and animated and not scene.result:
            self._cards.animate(spots, left, motion, scene.tempo)

        if animated and _intents(scene) != _intents(before):
            self._start_guard()
        elif not self.guarded:
            self._arm()
        if before is None or before.menu != scene.menu:
            by_id("menu-last-trick").disabled = not scene.menu.last_trick
            by_id("menu-review").disabled = not scene.menu.review
            by_id("menu-hide").hidden = not scene.menu.hide
        if fresh:
            self._tell(scene, before)
        self._keep_focus(intent, moved=motion is not None)

    def _start_guard(self) -> None:
        if self._guard:
            self._guard.cancel()
        by_id("table").setAttribute("data-guarded", "")
        seconds = max(GUARD_SECONDS, self.last_tap + ECHO_SECONDS - monotonic())
        self._guard = asyncio.get_event_loop().call_later(seconds, self._arm)

    def _arm(self) -> None:
        if self._guard:
            self._guard.cancel()
        self._guard = None
        by_id("table").removeAttribute("data-guarded")
        for button in by_id("table").querySelectorAll("[data-soon]"):
            button.setAttribute("data-move", button.getAttribute("data-soon"))
            button.removeAttribute("data-soon")

    def _tell(self, scene: Scene, before: Scene | None) -> None:
        for sound in scene.sounds:
            shell.tools.sound.play(sound)
        log = by_id("news")
        if before and before.holder != scene.holder:  # What one friend heard isn't for the next.
            log.replaceChildren()
        for line in scene.news:
            entry = document.createElement("p")
            entry.textContent = line
            log.append(entry)
        while log.childElementCount > NEWS_LINES:
            log.firstElementChild.remove()

    def _keep_focus(self, intent: str | None, *, moved: bool) -> None:
        """Focus follows the game from choice to choice, unless the player took it elsewhere."""
        if shell.covered():
            return
        table, now = by_id("table"), document.activeElement
        lost = not now or now == document.body
        if not lost and not (moved and now.matches("#prompt, :is(#corner, #hand, #actions) *")):
            return
        same = [f"[data-do='{intent}']:enabled"] if lost and intent and not moved else []
        found = (table.querySelector(choice) for choice in (*same, *_FIRST_CHOICES))
        shell.focusOn(next(filter(None, found), by_id("prompt") if lost else now))


def _intents(scene: Scene | None) -> object:
    return scene and [button.intent for button in scene.controls.buttons]
