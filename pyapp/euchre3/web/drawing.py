"""Draws a Scene, touching only what changed, and keeps the keyboard's place."""

import asyncio
from typing import Any

from pyscript import document

from euchre3.table.motion import Motion
from euchre3.table.scene import PLACES, Scene
from euchre3.table.table import Table
from euchre3.web import art, markup
from euchre3.web.cards import Cards
from euchre3.web.shell import by_id, js_shell

GUARD_SECONDS = 0.3
"""New buttons ignore taps this long: the thumb was on its way to the old ones."""
NEWS_LINES = 12


class Drawing:
    def __init__(self) -> None:
        self._cards = Cards()
        self._html: dict[str, str] = {}
        self._position: object = None
        self._intents: object = None
        self._holder: object = None
        self._guard: asyncio.TimerHandle | None = None

    @property
    def guarded(self) -> bool:
        return self._guard is not None

    def clear(self) -> None:
        self._cards.clear()
        self._arm()
        for region in (*self._html, "news"):
            by_id(region).replaceChildren()
        self._html, self._position, self._intents = {}, None, None

    def draw(self, table: Table) -> None:
        scene, tempo = table.scene(), table.tempo
        moved, self._position = table.position != self._position, table.position
        focus = document.activeElement
        intent = focus.getAttribute("data-do") if focus else None
        before = self._cards.spots() if tempo and moved else {}

        self._regions(scene)
        left = self._cards.draw(scene)
        self._face_down_hand(scene)
        if tempo and moved:
            self._cards.animate(before, left, table.motion, tempo)
        table.motion = Motion(table.motion.duration)

        intents = [button.intent for button in scene.controls.buttons]
        if moved and tempo and intents != self._intents:
            self._start_guard()
        elif not self.guarded:
            self._arm()
        self._intents = intents

        by_id("menu-undo").disabled = not table.can_undo
        by_id("menu-last-trick").disabled = not table.board.tricks
        by_id("menu-review").disabled = table.save.game.hands[0].points is None
        self._tell(table, scene, moved)
        self._keep_focus(focus, intent, moved)

    def _regions(self, scene: Scene) -> None:
        controls = scene.controls
        regions = {
            "tip": f"<p>{art.text(scene.tip)}</p>" if scene.tip else "",
            "corner": scene.corner.label,
            "chip": art.text(scene.chip),
            "extra": markup.pile(scene.extra),
            "kitty": markup.pile(scene.kitty),
            "tally": markup.tally(scene.tally),
            "prompt": markup.prompt(controls.prompt),
            "aside": markup.button(controls.aside) if controls.aside else "",
            "actions": "".join(map(markup.button, controls.buttons)),
            "result": markup.result(scene.result),
        }
        for place, plate in zip(PLACES, scene.plates, strict=True):
            regions[f"seat-{place}"] = markup.plate(plate, fan=place != "me")
        for region, html in regions.items():
            if self._html.get(region) != html:
                by_id(region).innerHTML = self._html[region] = html

        by_id("corner").setAttribute("data-do", scene.corner.intent)
        by_id("corner").setAttribute("aria-disabled", str(not scene.corner.enabled).lower())
        by_id("table").className = "showing-result" if scene.result else ""
        by_id("chip").className = "trump" if scene.tally else ""
        by_id("hand").className = "ten" if len(controls.hand) > 5 else ""
        notes = {played.place: played.note for played in scene.trick}
        for place in PLACES:
            slot = by_id(f"slot-{place}")
            if notes.get(place):
                slot.setAttribute("data-note", notes[place])
            else:
                slot.removeAttribute("data-note")
        by_id("slot-me").className = "slot open" if scene.to_play else "slot"

    def _face_down_hand(self, scene: Scene) -> None:
        hand = by_id("hand")
        for back in list(hand.querySelectorAll(".back")):
            back.remove()
        if not scene.controls.hand and not scene.result:
            hand.insertAdjacentHTML("beforeend", markup.backs(min(5, scene.plates[0].backs)))

    def _start_guard(self) -> None:
        if self._guard:
            self._guard.cancel()
        by_id("table").setAttribute("data-guarded", "")
        self._guard = asyncio.get_event_loop().call_later(GUARD_SECONDS, self._arm)

    def _arm(self) -> None:
        if self._guard:
            self._guard.cancel()
        self._guard = None
        by_id("table").removeAttribute("data-guarded")
        for button in by_id("table").querySelectorAll("[data-soon]"):
            button.setAttribute("data-move", button.getAttribute("data-soon"))
            button.removeAttribute("data-soon")

    def _tell(self, table: Table, scene: Scene, moved: bool) -> None:
        """Add what happened, and then what is asked, to the screen reader's log."""
        lines, table.news = table.news, []
        if moved and scene.result:
            lines += [scene.result.title.rstrip("!") + ".", scene.result.why, scene.result.remark]
        if moved and scene.asking:
            lines.append(" ".join(scene.controls.prompt))
        log = by_id("news")
        if table.holder != self._holder:  # What was said to one friend isn't for the next.
            self._holder = table.holder
            log.replaceChildren()
        for line in filter(None, lines):
            entry = document.createElement("p")
            entry.textContent = art.spoken(line, table.board.trump)
            log.append(entry)
        while log.childElementCount > NEWS_LINES:
            log.firstElementChild.remove()

    def _keep_focus(self, before: Any, intent: str | None, moved: bool) -> None:
        """Focus follows the game from choice to choice, unless the player took it elsewhere."""
        if js_shell.topPanel():
            return
        table, now = by_id("table"), document.activeElement
        lost = not now or now == document.body
        if not lost and not (moved and now.matches("#prompt, #corner, #hand *, #actions *")):
            return
        choices = [
            "#hand [data-do]:not(.off)",
            "#actions .go:enabled",
            '#actions [data-do^="move:"]',
        ]
        if lost and intent and not moved and before != document.body:
            choices.insert(0, f'[data-do="{intent}"]:enabled')
        found = (table.querySelector(choice) for choice in choices)
        target = next(filter(None, found), by_id("prompt") if lost else now)
        js_shell.focusOn(target)
