"""Steps through finished hands, and draws the table at each step."""

from functools import cache

from euchre3.app.controls import Face, faces
from euchre3.app.intents import Intent
from euchre3.coach.review import Decision
from euchre3.engine.moves import TOGETHER, Move
from euchre3.engine.phrase import say
from euchre3.engine.seating import Seat
from euchre3.features.table.felt import Felt
from euchre3.features.table.presenter import picks
from euchre3.features.table.scene import Scene
from euchre3.session.reviewing import Subject
from euchre3.session.seat_state import SeatState
from euchre3.session.settings import Settings
from euchre3.words.moves import move_label
from euchre3.words.voice import Voice


class Point(Intent):
    """A hand's number, and how many of its moves have been made. As an intent, it goes there."""

    hand: int
    step: int

    @classmethod
    def of(cls, decision: Decision) -> "Point":
        """Return the point just before the decision was made."""
        return cls(decision.number, decision.step)


class Stepper:
    """Keeps the point that a review is showing, and moves it through the reviewed hands."""

    def __init__(self, subject: Subject, settings: Settings, point: Point) -> None:
        self._subject = subject
        self.decisions = cache(subject.decisions)
        self._felt = Felt(settings, self._state(point, subject.seat), asking=False)
        self.go(point)

    def _state(self, point: Point, seat: Seat) -> SeatState:
        return self._subject.states(point.hand, point.step)[seat]

    def stops(self, number: int) -> list[int]:
        """List the hand's steps to stop at, which leaves out unasked moves to defend together."""
        moves = self._subject.hand(number).moves
        asked = {decision.step for decision in self.decisions(number)}
        shown = (step for step, move in enumerate(moves) if move != TOGETHER or step in asked)
        return [*shown, len(moves)]

    def go(self, point: Point) -> None:
        """Move to this point, or to the first stop after it."""
        stops = self.stops(point.hand)
        step = next((stop for stop in stops if stop >= point.step), stops[-1])
        self.point = Point(point.hand, step)
        self._felt.show(self._state(self.point, self._subject.seat), asking=False)

    def neighbor(self, direction: int) -> Point | None:
        """Return the next stop (1) or the previous one (-1), which may be in another hand."""
        hands = (number for number in self._subject.numbers if abs(number - self.point.hand) <= 1)
        nearby = [Point(number, step) for number in hands for step in self.stops(number)]
        index = nearby.index(self.point) + direction
        return nearby[index] if 0 <= index < len(nearby) else None

    @property
    def decision(self) -> Decision | None:
        """The decision that the reviewed seat is about to make, if it has one here."""
        here = (each for each in self.decisions(self.point.hand) if Point.of(each) == self.point)
        return next(here, None)

    @property
    def at_the_end(self) -> bool:
        """Whether the hand on show is over."""
        return self._felt.state.board.to_act is None

    def scene(self, voice: Voice, advised: Move | None, *, cards_open: bool) -> Scene:
        """Draw the table, with the cards of the next move raised and the coach's starred."""
        self._felt.star(advised)
        scene, moves = self._felt.scene(voice), self._subject.hand(self.point.hand).moves
        next_move = moves[self.point.step] if self.point.step < len(moves) else None

        def marked(face: Face) -> Face:
            return face._replace(look="marked") if picks(next_move, face.card) else face

        def held(seat: Seat) -> tuple[Face, ...]:
            view = self._state(self.point, seat).view
            return faces(view.cards, view.trump)

        controls = scene.controls._replace(hand=tuple(map(marked, scene.controls.hand)))
        if decision := self.decision:
            label = move_label(decision.view, decision.move)
            chose = say("{} chose: {}", voice.name(decision.view.seat), label)
            controls = controls._replace(prompt=controls.prompt._replace(detail=chose))
        me, *others = scene.plates
        if cards_open:
            others = [plate._replace(open_cards=held(plate.seat)) for plate in others]
        return scene._replace(controls=controls, plates=(me, *others))
