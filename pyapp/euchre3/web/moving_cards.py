"""The face-up cards on the table: lasting elements, animated from where they were."""

from typing import Any, NamedTuple

from pyscript import document, window

from euchre3.app.card_names import bower_tag
from euchre3.app.controls import Face
from euchre3.app.html import art
from euchre3.app.html.buttons import card_button_attributes
from euchre3.engine.cards import Card
from euchre3.features.table.html import face_up, move_hook
from euchre3.features.table.motion import FLIP_MS, GATHER_MS, PLAY_MS
from euchre3.features.table.scene import SIDES, Flight, Motion, Scene
from euchre3.web.dom import by_id, set_attributes, to_js

EASE = "cubic-bezier(.2,.8,.2,1)"


class Spot(NamedTuple):
    """An element's center and width."""

    x: float
    y: float
    width: float

    @classmethod
    def of(cls, element: Any) -> "Spot":
        box = element.getBoundingClientRect()
        return cls(box.x + box.width / 2, box.y + box.height / 2, element.offsetWidth)

    @classmethod
    def at(cls, place: str, own_side: str) -> "Spot":
        """Return the spot at which cards leave or reach a seat, a pile or the hand."""
        if place in SIDES:
            place = "hand" if place == own_side else f"seat-{place}"
        element = by_id(place)
        if place in ("extra", "kitty") and element.firstElementChild.offsetWidth:
            element = element.firstElementChild
        card = by_id("upcard").offsetWidth
        return cls.of(element)._replace(width=card * (0.8 if place in ("hand", "upcard") else 0.4))


class Shown(NamedTuple):
    """A face-up card and its element."""

    element: Any
    face: Face
    holder: str
    """The id of the element that it lies in."""


class MovingCards:
    """Keeps one element for each face-up card, so that it can slide from place to place."""

    def __init__(self) -> None:
        self._shown: dict[Card, Shown] = {}
        self._reduced_motion = window.matchMedia("(prefers-reduced-motion: reduce)")
        self._tempo, self._own_side = 0.0, "me"

    def clear(self) -> None:
        for shown in self._shown.values():
            shown.element.remove()
        by_id("flights").replaceChildren()
        self._shown = {}

    def spots(self) -> dict[Card, Spot]:
        return {card: Spot.of(shown.element) for card, shown in self._shown.items()}

    def draw(self, scene: Scene) -> list[Shown]:
        """Show the Scene's cards, and return those that have left the felt."""
        old, self._shown, self._own_side = self._shown, {}, scene.own_side
        wanted = face_up(scene)
        holders = {face.card: holder for face, holder in wanted}
        staying = {card: shown for card, shown in old.items() if holders.get(card) == shown.holder}
        for card in old.keys() - staying.keys():
            old[card].element.remove()
        for face, holder in wanted:
            self._shown[face.card] = _updated(staying.get(face.card), face, holder)
        hand = by_id("hand")
        for index, face in enumerate(scene.controls.hand):
            element, there = self._shown[face.card].element, hand.children.item(index)
            if there != element:
                hand.insertBefore(element, there)
        return [s for card, s in old.items() if card not in self._shown and s.holder != "hand"]

    def animate(
        self, before: dict[Card, Spot], left: list[Shown], motion: Motion, tempo: float
    ) -> None:
        """Slide each card from its old spot, or have it arrive or leave as the Motion says."""
        self._tempo, reduced = tempo, self._reduced_motion.matches
        goes_to = motion.goes_to
        # All is measured before anything moves, or each measure would lay the page out again.
        stops = {place for flight in motion.flights for place in (flight.start, flight.end)}
        named = filter(None, (*stops, motion.comes_from, goes_to))
        places = {name: Spot.at(name, self._own_side) for name in named}
        for card, spot in self.spots().items():
            element = self._shown[card].element
            start = before.get(card) or places.get(motion.comes_from)
            if start and abs(start.x - spot.x) + abs(start.y - spot.y) < 1:
                continue
            if reduced:
                self._animate(element, {"opacity": [0, 1]}, FLIP_MS)
            elif start:
                self._animate(element, _between(start, spot, spot), PLAY_MS)
            else:
                turn_over = {"scale": ["0 1", "1 1"], "opacity": [0, 1]}
                self._animate(element, turn_over, FLIP_MS, motion.reveal_after)
        for shown in left if goes_to else ():
            element, start = shown.element, before[shown.face.card]
            element.removeAttribute("data-card")
            self._fly(element, start, start if reduced else places[goes_to], [1, 1, 0], GATHER_MS)
        for flight in () if reduced else motion.flights:
            self._send(flight, places[flight.start], places[flight.end])

    def _send(self, flight: Flight, start: Spot, end: Spot) -> None:
        """Fly a packet of face-down cards across the table."""
        packet = document.createElement("div")
        packet.innerHTML = art.backs(flight.cards)
        self._fly(packet, start, end, [0, 1, 1, 1, 0], flight.duration, flight.delay)

    def _fly(
        self, element: Any, start: Spot, end: Spot, fade: list[int], duration: int, delay: int = 0
    ) -> None:
        """Move an element above the table, and remove it when it lands."""
        left, top = start.x - start.width / 2, start.y - start.width * 0.7
        element.style.cssText = f"--w:{start.width}px;left:{left}px;top:{top}px"
        by_id("flights").append(element)
        frames = ({} if start == end else _between(start, end, start)) | {"opacity": fade}
        animation = self._animate(element, frames, duration, delay, "ease-in-out")
        animation.onfinish = animation.oncancel = element.remove.bind(element)

    def _animate(
        self, element: Any, frames: object, duration: int, delay: int = 0, easing: str = EASE
    ) -> Any:
        timing = {"duration": duration * self._tempo, "delay": delay * self._tempo}
        return element.animate(
            to_js(frames), to_js(timing | {"easing": easing, "fill": "backwards"})
        )


def _between(start: Spot, end: Spot, rest: Spot) -> dict[str, list[Any]]:
    """Return keyframes from one spot to another, for an element that lies at `rest`."""
    return {
        "translate": [f"{spot.x - rest.x}px {spot.y - rest.y}px" for spot in (start, end)],
        "scale": [spot.width / (rest.width or 1) for spot in (start, end)],
    }


def _updated(shown: Shown | None, face: Face, holder: str) -> Shown:
    """Bring a card's element up to date, or make one if the card has none."""
    if shown and shown.face == face:
        return shown
    element = (
        shown.element if shown else document.createElement("button" if holder == "hand" else "span")
    )
    if shown is None or bower_tag(face.card, face.trump) != bower_tag(face.card, shown.face.trump):
        element.innerHTML = art.card_inside(face)
    element.lastElementChild.textContent = label = art.card_label(face)
    if holder == "hand":
        attributes = card_button_attributes(face) | {"data-move": move_hook(face.intent)}
    else:
        attributes = {"class": art.card_classes(face), "data-card": face.card}
        attributes |= {"role": "img", "aria-label": label}
    set_attributes(element, attributes)
    if shown is None and holder != "hand":
        by_id(holder).append(element)
    return Shown(element, face, holder)
