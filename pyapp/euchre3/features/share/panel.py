"""Shares a decision as a puzzle, or a whole hand or game."""

from collections.abc import Sequence
from typing import assert_never

from euchre3.app import routes
from euchre3.app.blocks import Block, Buttons, Choice, Field, Group, PanelScene, Text
from euchre3.app.context import Context
from euchre3.app.controls import Button
from euchre3.app.intents import Intent, Typed
from euchre3.app.panel import Panel
from euchre3.coach.advice import Advice, advise
from euchre3.features.share.forms import FORMS, form_blocks
from euchre3.features.share.offers import Offer, PuzzleOffer, ReviewOffer, offers_for
from euchre3.features.share.postcard import Postcard
from euchre3.features.share.postcards import puzzle_postcard
from euchre3.features.share.puzzle import MAX_AUTHOR, USUAL_QUESTION, puzzle_page
from euchre3.features.table.screen import table_under
from euchre3.formats import links
from euchre3.session.pacing import result_of
from euchre3.session.settings import saved_name


class PickOffer(Typed):
    """Share the offer whose index is the value."""


class FillShare(Typed):
    """The puzzle's question, answer or sender has been typed, or a form has been picked."""

    field: str = ""


class MakeLink(Intent):
    """Ask the coach for a puzzle's answer, though the game will count as played with hints."""


class SharePanel(Panel):
    """Lets the player pick one of the offers, and copy or save it in any form."""

    def __init__(self, context: Context, offers: Sequence[Offer], first: int) -> None:
        self._context, self._offers = context, offers
        author = saved_name(context.page.form())
        self._filled = {"question": "", "answer": "", "author": author, "form": "link"}
        if offers:
            self._pick(first)

    def press(self, intent: PickOffer | FillShare | MakeLink) -> None:
        match intent:
            case PickOffer(value):
                self._pick(int(value))
            case FillShare(value, field):
                self._filled[field] = value
            case MakeLink():
                self._ask_coach()
            case _:
                assert_never(intent)

    def _pick(self, index: int) -> None:
        """Switch to this offer, and ask the coach at once unless that would count as a hint."""
        self._context.stop()
        self._index, self._advising, offer = index, False, self._offers[index]
        self._advice: Advice | None = None
        if isinstance(offer, PuzzleOffer) and not offer.in_play:
            self._ask_coach()

    def _ask_coach(self) -> None:
        if isinstance(offer := self._offers[self._index], PuzzleOffer):
            self._advising = True
            self._context.start(self._advise(offer))

    async def _advise(self, offer: PuzzleOffer) -> None:
        await self._context.load_networks(offer.view.board.rules)
        self._advice = await result_of(advise(offer.view, *offer.played, ruthless=offer.ruthless))
        if offer.in_play:
            table_under(self._context).change(lambda session: session.advise(None))
        self._context.redraw()

    def scene(self) -> PanelScene:
        if not self._offers:
            nothing = Text("There is nothing to share yet. Try again when this hand is over.")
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
            return [self._forms(offer.link(), about, offer.postcard())]
        except ValueError as error:
            return [Text(str(error), "problem")]

    def _puzzle(self) -> list[Block]:
        """Show the sender's fields, then the puzzle's forms once the coach has its answer."""
        filled = self._filled
        blocks: list[Block] = [
            self._field("question", "Your question", USUAL_QUESTION, links.MAX_QUESTION),
            self._field(
                "answer",
                "Your own answer, if you like",
                "Shown once the reader has chosen",
                links.MAX_ANSWER,
            )._replace(look="box"),
            self._field("author", "Your name, if you like", "", MAX_AUTHOR),
        ]
        if advice := self._advice:
            page = puzzle_page(advice, filled["question"], filled["answer"], filled["author"])
            about = "They’ll see this, and the answer once they’ve chosen."
            postcard = puzzle_postcard(advice.view, str(page["question"]), str(page["author"]))
            return [*blocks, self._forms(links.position_link(advice.view, page), about, postcard)]
        if self._advising:
            return [*blocks, Text("Working out the answer…", "status")]
        warning = "The link holds the coach’s answer, so this game will count as played with hints."
        return [*blocks, Text(warning), Buttons((Button("Make the link", MakeLink(), "go"),))]

    def _field(self, name: str, caption: str, example: str, longest: int) -> Field:
        value, intent = self._filled[name], FillShare(field=name)
        return Field(f"share-{name}", caption, value, intent, example, longest=longest)

    def _forms(self, fragment: str, about: str, postcard: Postcard) -> Block:
        """Offer the choice of forms, and show the thing to share in the one that is picked."""
        form = self._filled["form"]
        forms = Choice(
            "share-form", "Share it as", FORMS, form, FillShare(field="form"), "segments"
        )
        shown = form_blocks(form, self._context.page, fragment, about, postcard)
        return Group((forms, Group(shown, id=f"share-as-{form}")), id="share-forms")


async def open_share(context: Context, route: routes.Share) -> SharePanel:
    """Find what the route can share, and make its panel."""
    return SharePanel(context, *await offers_for(context, route))
