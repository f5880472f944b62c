"""Sharing a decision as a puzzle, or a whole hand or game."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple, TypeAlias, assert_never

from euchre3.app.blocks import Block, Buttons, Choice, Field, Group, PanelScene, Text
from euchre3.app.controls import Button, Words
from euchre3.app.intents import Intent, Typed
from euchre3.app.panel import Context, Panel
from euchre3.coach.advice import Advice, advise
from euchre3.coach.review import Decision
from euchre3.engine.moves import Move
from euchre3.engine.phrase import say
from euchre3.engine.view import View
from euchre3.features.share.forms import FORMS, Shareable, form_blocks
from euchre3.features.share.postcard import Postcard
from euchre3.features.share.postcards import game_postcard, hand_postcard, puzzle_postcard
from euchre3.features.share.puzzle import USUAL_QUESTION, puzzle_page
from euchre3.formats import links
from euchre3.session.pacing import result_of
from euchre3.session.reviewing import Subject
from euchre3.words.moves import move_label


class PuzzleOffer(NamedTuple):
    label: Words
    view: View
    played: tuple[Move, ...] = ()
    tell: Callable[[], None] | None = None
    """Marks the game as helped, if the answer bears on a hand still being played."""
    ruthless: bool = False


class ReviewOffer(NamedTuple):
    label: Words
    link: Callable[[], str]
    postcard: Callable[[], Postcard]


Offer: TypeAlias = PuzzleOffer | ReviewOffer


class PickOffer(Typed):
    pass


class TypeQuestion(Typed):
    pass


class TypeAnswer(Typed):
    pass


class PickForm(Typed):
    pass


class MakeLink(Intent):
    pass


ShareTap: TypeAlias = PickOffer | TypeQuestion | TypeAnswer | PickForm | MakeLink


def review_offers(subject: Subject) -> list[Offer]:
    game, seat = subject.game, subject.seat
    offers: list[Offer] = []
    if game.winner is not None:
        link = partial(links.game_link, game, seat)
        offers.append(ReviewOffer("The whole game", link, partial(game_postcard, subject)))
    for number in subject.numbers:
        label = f"All of hand {number}" if subject.numbered else "The whole hand"
        link = partial(links.hand_link, subject.hand(number), seat)
        offers.append(ReviewOffer(label, link, partial(hand_postcard, subject, number)))
    return offers


def puzzle_offers(
    decisions: Sequence[Decision], *, numbered: bool, tell: Callable[[], None] | None = None
) -> list[Offer]:
    offers: list[Offer] = []
    for number, step, view, move, ruthless in decisions:
        hand = f"hand {number}, " if numbered else ""
        label = say("Puzzle: {}move {} ({})", hand, step + 1, move_label(view, move))
        offers.append(PuzzleOffer(label, view, (move,), tell, ruthless))
    return offers


def offers_in_review(subject: Subject, number: int, step: int) -> tuple[list[Offer], int]:
    """The game, the hand on the felt and its decisions, with the index of what is in view."""
    whole = review_offers(subject._replace(numbers=(number,)))
    decisions = subject.decisions(number)
    steps = [decision.step for decision in decisions]
    first = len(whole) + steps.index(step) if step in steps else len(whole) - 1
    return whole + puzzle_offers(decisions, numbered=subject.numbered), first


class SharePanel(Panel):
    answers = ShareTap

    def __init__(
        self,
        context: Context,
        offers: Sequence[Offer],
        home: str,
        iframe_line: Callable[[str, str], str],
        first: int = 0,
    ) -> None:
        self._context, self._offers = context, offers
        self._home, self._iframe_line, self._form = home, iframe_line, "link"
        self._question = self._answer = ""
        if offers:
            self._pick(first)

    def press(self, intent: ShareTap) -> None:
        match intent:
            case PickOffer(value):
                self._pick(int(value))
            case TypeQuestion(value):
                self._question = value
            case TypeAnswer(value):
                self._answer = value
            case PickForm(value):
                self._form = value
            case MakeLink():
                self._make()
            case _:
                assert_never(intent)

    def _pick(self, index: int) -> None:
        self._context.stop()
        self._index, self._making, offer = index, False, self._offers[index]
        self._advice: Advice | None = None
        if isinstance(offer, PuzzleOffer) and not offer.tell:
            self._make()

    def _make(self) -> None:
        if isinstance(offer := self._offers[self._index], PuzzleOffer):
            self._making = True
            self._context.start(self._advise(offer))

    async def _advise(self, offer: PuzzleOffer) -> None:
        self._advice = await result_of(advise(offer.view, *offer.played, ruthless=offer.ruthless))
        if offer.tell:
            offer.tell()
        self._context.redraw()

    def scene(self) -> PanelScene:
        if not self._offers:
            nothing = Text("There is nothing to share until you have had a decision to make.")
            return PanelScene("Share this hand", (nothing,))
        blocks: list[Block] = []
        if len(self._offers) > 1:
            labels = {str(index): offer.label for index, offer in enumerate(self._offers)}
            blocks.append(
                Choice("share-what", "What to share", labels, str(self._index), PickOffer())
            )
        offer = self._offers[self._index]
        blocks += self._puzzle() if isinstance(offer, PuzzleOffer) else self._review(offer)
        return PanelScene("Share this hand", tuple(blocks), "tall")

    def _review(self, offer: ReviewOffer) -> list[Block]:
        about = "It opens as a review, where every card can be seen."
        try:
            return self._forms(Shareable(offer.link(), about, offer.postcard))
        except ValueError as error:
            return [Text(str(error), "problem")]

    def _puzzle(self) -> list[Block]:
        question = Field(
            "share-question",
            "Your question",
            self._question,
            TypeQuestion(),
            USUAL_QUESTION,
            longest=links.MAX_QUESTION,
        )
        answer = Field(
            "share-answer",
            "Your own answer, if you like",
            self._answer,
            TypeAnswer(),
            "Shown once the reader has chosen",
            "box",
            longest=links.MAX_ANSWER,
        )
        if advice := self._advice:
            page = puzzle_page(advice, self._question, self._answer)
            about = "It shows only what you could see, and the answer once the reader has chosen."
            postcard = partial(puzzle_postcard, advice.view, str(page["question"]))
            shared = Shareable(links.position_link(advice.view, page), about, postcard)
            return [question, answer, *self._forms(shared)]
        if self._making:
            return [question, answer, Text("Working out the answer…", "status")]
        warning = "The link holds the coach’s answer, so this game will count as played with hints."
        making = Buttons((Button("Make the link", MakeLink(), "go"),))
        return [question, answer, Text(warning), making]

    def _forms(self, shared: Shareable) -> list[Block]:
        forms = Choice("share-form", "Share it as", FORMS, self._form, PickForm(), "segments")
        shown = form_blocks(self._form, shared, self._home, self._iframe_line)
        return [Group((forms, Group(shown, id=f"share-as-{self._form}")), id="share-forms")]
