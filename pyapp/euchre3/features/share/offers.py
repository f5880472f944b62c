"""Lists what can be shared from where the player is: puzzles, finished hands and games."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple, TypeAlias

from euchre3.app import routes
from euchre3.app.context import Context
from euchre3.app.controls import Words
from euchre3.coach import review
from euchre3.coach.review import Decision
from euchre3.engine.moves import Move
from euchre3.engine.phrase import say
from euchre3.engine.view import View
from euchre3.features.share.postcard import Postcard
from euchre3.features.share.postcards import game_postcard, hand_postcard
from euchre3.features.table.reviewed_hands import subject_of
from euchre3.features.table.screen import TableScreen, table_under
from euchre3.features.table.ui_state import Waiting
from euchre3.formats import links
from euchre3.session.reviewing import Subject
from euchre3.words.moves import move_label


class PuzzleOffer(NamedTuple):
    """A decision that can be shared as a puzzle. `played` holds the move made, if there was one."""

    label: Words
    view: View
    played: tuple[Move, ...] = ()
    in_play: bool = False
    """If the hand is still being played, sharing the coach's answer counts as a hint."""
    ruthless: bool = False


class ReviewOffer(NamedTuple):
    """A finished hand or game to share. Its link and postcard are made once it is picked."""

    label: Words
    link: Callable[[], str]
    postcard: Callable[[], Postcard]


Offer: TypeAlias = PuzzleOffer | ReviewOffer


async def offers_for(context: Context, route: routes.Share) -> tuple[list[Offer], int]:
    """Return what the route can share, with the index of the offer to show first."""
    match route.subject:
        case routes.Review() as reviewed:
            subject = await subject_of(context, reviewed)
            number = reviewed.hand or subject.numbers[0]
            return _offers_in_review(subject._replace(numbers=(number,)), reviewed.step)
        case routes.Asked(position):
            view = links.read_link(position).view
            return [PuzzleOffer("", view)] if view else [], 0
    return _offers_at_table(table_under(context)), 0


def _offers_in_review(subject: Subject, step: int) -> tuple[list[Offer], int]:
    """Offer the subject's one hand, and start at the decision at `step` if there is one."""
    whole, decisions = _review_offers(subject), subject.decisions()
    steps = [decision.step for decision in decisions]
    first = len(whole) + steps.index(step) if step in steps else len(whole) - 1
    return whole + _puzzle_offers(decisions, numbered=subject.numbered), first


def _offers_at_table(table: TableScreen) -> list[Offer]:
    """List what can be shared of the hand on the table, without showing any hidden card."""
    session = table.session
    save, state = session.save, session.state
    if state.board.to_act is None:
        subject = Subject.of(save, state.view.seat, state.number)
        puzzles = _puzzle_offers(subject.decisions(), numbered=subject.numbered)
        return _review_offers(subject) + puzzles
    offers: list[Offer] = []
    if session.waiting is Waiting.PERSON:
        offers.append(
            PuzzleOffer(
                "Puzzle: my decision now", state.view, in_play=True, ruthless=state.ruthless
            )
        )
    if state.you is not None:
        made = review.decisions(save.game.hand, state.number, state.you, state.ruthless)
        offers += _puzzle_offers(made, numbered=True, in_play=True)
    if state.earlier:
        offers += _review_offers(Subject.of(save, state.view.seat, state.number - 1))
    return offers


def _review_offers(subject: Subject) -> list[Offer]:
    """Offer the whole game if it is over, and each of the subject's hands."""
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


def _puzzle_offers(
    decisions: Sequence[Decision], *, numbered: bool, in_play: bool = False
) -> list[Offer]:
    """Offer each decision as a puzzle. With `numbered`, the labels give the hand's number."""
    offers: list[Offer] = []
    for number, step, view, move, ruthless in decisions:
        hand = f"hand {number}, " if numbered else ""
        label = say("Puzzle: {}move {} ({})", hand, step + 1, move_label(view, move))
        offers.append(PuzzleOffer(label, view, (move,), in_play, ruthless))
    return offers
