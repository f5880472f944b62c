"""Remembers which games have been played in this browser, so that each is introduced once."""

from contextlib import suppress

from euchre3.engine.moves import TOGETHER
from euchre3.engine.rules import Rules
from euchre3.formats.fields import read_json
from euchre3.storage.common_stores import GAMES
from euchre3.storage.save import GameKind, Save
from euchre3.storage.store import Store, StoreRow, json_list
from euchre3.storage.stored_value import stored_entries

VERSION, KEY = 1, "known-games"
STORE = StoreRow(KEY, "games you know", json_list(VERSION, "known", str))


def note_known(store: Store, rules: Rules) -> None:
    known = stored_entries(store, STORE)
    if rules.game not in known.get():
        known.set(known.get() | {rules.game: rules.game})


def is_known(store: Store, rules: Rules) -> bool:
    """Tell whether the game is on the list, or a saved game of it is past its first hand.

    A list from a newer release can't be added to, so with one every game counts as known.
    """
    known = stored_entries(store, STORE)
    if rules.game in known.get() or known.newer:
        return True
    for key in GAMES.keys_in(store):
        with suppress(ValueError):
            match read_json(store.get(key) or ""):
                case {"summary": {"game": rules.title, "hand": int(hand)}} if hand > 1:
                    return True
    return False


def is_first_deal(store: Store, save: Save) -> bool:
    """Tell whether this game is of an unknown kind, and nobody here has made a move in it.

    Defending together doesn't count, because the table often says that for a person.
    """
    first, *later = save.game.hands
    choosers = {turn.seat for turn in first.board.history if turn.move != TOGETHER}
    has_moved = bool(later) or not choosers.isdisjoint(save.people)
    # A practice game may start from moves that someone else made.
    is_begun = has_moved and save.kind is not GameKind.PRACTICE
    return not (is_begun or is_known(store, save.game.rules))
