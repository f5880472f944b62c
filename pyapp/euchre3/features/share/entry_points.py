"""Opens Share, with all that can be shared from where the player is."""

from euchre3.app import routes
from euchre3.app.panel import Context
from euchre3.coach import review
from euchre3.features.ask.entry_points import stored_form
from euchre3.features.review.entry_points import subject_of
from euchre3.features.share.panel import (
    Offer,
    PuzzleOffer,
    SharePanel,
    offers_in_review,
    puzzle_offers,
    review_offers,
)
from euchre3.features.table.screen import TableScreen, table_under
from euchre3.features.table.ui_state import Waiting
from euchre3.session.reviewing import Subject


async def open_share(context: Context, route: routes.Share) -> SharePanel:
    reviewed, shown_first = route.subject, 0
    if isinstance(reviewed, routes.Review):
        subject = await subject_of(context, reviewed)
        hand = reviewed.hand or subject.numbers[0]
        offers, shown_first = offers_in_review(subject, hand, reviewed.step)
    elif isinstance(reviewed, routes.Asked):
        offers = [PuzzleOffer("", context.app.shared(stored_form).decision())]
    else:
        offers = _offers_at(table_under(context))
    return SharePanel(context, offers, context.page.home, context.page.iframe_line, shown_first)


def _offers_at(table: TableScreen) -> list[Offer]:
    """List what can be shared of the hand on the table, without showing any hidden card."""
    session = table.session
    save, state = session.save, session.state
    if state.board.to_act is None:
        subject = Subject.of(save, state.view.seat, state.number)
        puzzles = puzzle_offers(subject.decisions(), numbered=subject.numbered)
        return review_offers(subject) + puzzles

    def tell() -> None:
        """Mark the game as helped, since a puzzle's link holds the coach's answer."""
        table.change(lambda session: session.advise(None))

    offers: list[Offer] = []
    if session.waiting is Waiting.PERSON:
        offers.append(PuzzleOffer("Puzzle: my decision now", state.view, (), tell, state.ruthless))
    if state.you is not None:
        made = review.decisions(save.game.hand, state.number, state.you, state.ruthless)
        offers += puzzle_offers(made, numbered=True, tell=tell)
    if state.earlier:
        offers += review_offers(Subject.of(save, state.view.seat, state.number - 1))
    return offers
