"""Draws the table's Scene, touching only what changed, and leads the keyboard's focus."""

from pyscript import document

from euchre3.features.table.html import regions
from euchre3.features.table.scene import Scene
from euchre3.web.dom import by_id, shell
from euchre3.web.moving_cards import animate_cards, draw_cards

NEWS_LINES = 12
_FIRST_CHOICES = (
    "#hand [data-do]:not(.off)",
    ":is(#actions, #hand-over) .go:enabled",
    "#actions :is([data-move], [data-soon])",
)


class TableDrawing:
    """The page's one table element, and the Scene that was last drawn on it."""

    def __init__(self) -> None:
        self._html: dict[str, str] = {}
        self.drawn: Scene | None = None
        self._pictured = False

    def clear(self) -> None:
        self._pictured = bool(shell.wipePicture())
        shell.tools.cards.clear()
        for region in (*self._html, "news"):
            by_id(region).replaceChildren()
        self._html, self.drawn = {}, None

    def draw(self, scene: Scene) -> None:
        before, self.drawn = self.drawn, scene
        fresh = before is None or before.serial != scene.serial
        motion = scene.motion if fresh else None
        # What a stored picture has already shown isn't dealt a second time.
        animated = motion is not None and scene.tempo > 0 and not self._pictured
        self._pictured = False
        if animated:
            shell.tools.motion.noteSpots()

        # Chrome restyles all that has changed whenever the focus moves or its element is removed,
        # and whenever something is measured. So the buttons and cards, which may have the focus,
        # change first, and nothing is measured until all else has changed.
        wanted = regions(scene)
        self._draw_region("actions", wanted.pop("actions"))
        draw_cards(scene)
        for region, html in wanted.items():
            self._draw_region(region, html)
        shell.guardTable(animated and _intents(scene) != _intents(before))
        if before is None or before.menu != scene.menu:
            by_id("menu-last-trick").disabled = not scene.menu.last_trick
            by_id("menu-review").disabled = not scene.menu.review
            by_id("menu-hide").hidden = not scene.menu.hide
        if fresh:
            self._announce(scene, before)
        self._lead_focus(moved=motion is not None)
        if motion is not None and animated and not scene.result:
            animate_cards(motion, scene)

    def _draw_region(self, region: str, html: str) -> None:
        if self._html.get(region) != html:
            shell.tools.morph(by_id(region), html)
            self._html[region] = html

    def _announce(self, scene: Scene, before: Scene | None) -> None:
        """Play the Scene's sounds, and add its news to the log that a screen reader speaks."""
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

    def _lead_focus(self, *, moved: bool) -> None:
        """Move the focus to the next choice after a move, unless the player took it elsewhere."""
        if shell.covered():
            return
        now = document.activeElement
        lost = not now or now.matches("body, :disabled")
        if lost or (moved and now.matches("#prompt, :is(#corner, #hand, #actions) *")):
            found = map(by_id("table").querySelector, _FIRST_CHOICES)
            shell.focusOn(next(filter(None, found), by_id("prompt") if lost else now))


def _intents(scene: Scene | None) -> object:
    """Return what the table's guarded buttons ask for, to tell when they have changed."""
    if scene is None:
        return None
    return [each.intent for each in (*scene.controls.buttons, scene.controls.hand_over) if each]
