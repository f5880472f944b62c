"""Opens a review, and the panel that takes a record or a link to review."""

from functools import lru_cache

from euchre3.ai import DEFAULT_LEVEL
from euchre3.app import routes
from euchre3.app.panel import Context
from euchre3.features.review.open_text import OpenPanel, players_of
from euchre3.features.review.panel import ReviewPanel
from euchre3.features.table.entry_points import find_game
from euchre3.features.table.screen import table_under
from euchre3.formats.shared import read_shared
from euchre3.session.reviewing import Subject
from euchre3.storage.save import Save

_read_shared = lru_cache(maxsize=1)(read_shared)


async def open_review(context: Context, route: routes.Review) -> ReviewPanel:
    return ReviewPanel(context, route, await subject_of(context, route))


def open_paste(context: Context, _: routes.Open) -> OpenPanel:
    return OpenPanel(context, context.page.form().get("level", DEFAULT_LEVEL))


async def subject_of(context: Context, route: routes.Review) -> Subject:
    """Return the hands that a route asks to review. Raises a ValueError if there are none."""
    source, seat = route.source, route.seat
    if isinstance(source, routes.Kept):
        save = await find_game(context, source)
        if seat is None and not source.game:
            seat = table_under(context).session.state.view.seat
    else:
        shared = _read_shared(source.text)
        if shared.game is None:
            raise ValueError("That link is one position, with no moves to review.")
        own = (shared.seat if source.seat is None else source.seat) or 0
        level = context.page.form().get("level", DEFAULT_LEVEL)
        save = Save.new(shared.game, players_of(shared, shared.game.rules, own, level))
        seat = own if seat is None else seat
    subject = Subject.of(save, seat, route.number)
    if not subject.numbers:
        raise ValueError("No hand is finished, so there is nothing to review yet.")
    if route.hand not in (0, *subject.numbers):  # Forward can lead to a hand that Undo reopened.
        raise ValueError("The cards stay hidden until the hand is over.")
    return subject
