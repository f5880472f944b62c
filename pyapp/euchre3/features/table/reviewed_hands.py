"""Finds the finished hands that a Review route names, for Review and for Share."""

from functools import lru_cache

from euchre3.ai import DEFAULT_LEVEL
from euchre3.app import routes
from euchre3.app.context import Context
from euchre3.engine.players import Player
from euchre3.engine.rules import Rules
from euchre3.engine.seating import Seat
from euchre3.features.table.entry_points import find_game
from euchre3.features.table.screen import table_under
from euchre3.formats.links import Shared
from euchre3.formats.shared import read_shared
from euchre3.session.players import against_bots
from euchre3.session.reviewing import Subject
from euchre3.storage.save import Save

_read_shared = lru_cache(maxsize=1)(read_shared)


async def subject_of(context: Context, route: routes.Review) -> Subject:
    """Return the hands that the route names, or raise a ValueError if there are none."""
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


def players_of(shared: Shared, rules: Rules, seat: Seat, level: str) -> tuple[Player, ...]:
    """Return the players that the record names, or else this seat against bots of this level."""
    return shared.players or against_bots(rules, seat, level)
