"""Keeps the score pad in localStorage: one key for what is open, and one for each game."""

import time
from collections.abc import Iterable, Iterator
from contextlib import suppress

from euchre3.app.app import App
from euchre3.features.pad.model import BLANK, HandForm, Pad, PadGame
from euchre3.features.pad.scorekeeping import result_of
from euchre3.features.pad.stored_format import read_game, read_pad, write_game, write_pad
from euchre3.storage.people import GameResult, names_to_store, present_names
from euchre3.storage.store import Store, StoreRow, latest_text, whole_text
from euchre3.storage.stored_value import StoredValue
from euchre3.storage.stores import write_making_room

KEY, GAME_PREFIX = "pad", "pad-game:"


def _stored_game(store: Store, game_id: str) -> PadGame | None:
    """Return a game, or None if it is missing or unreadable. An unreadable one stays as it is."""
    with suppress(ValueError):
        return read_game(store.get(GAME_PREFIX + game_id) or "")
    return None


def _games(store: Store, open_game: PadGame, evening: str) -> Iterator[PadGame]:
    """Yield an evening's games, or all for "", the latest first.

    The open game may have no key of its own yet, or one that an import has brought up to date.
    """
    ids = {evening + rest for rest in store.names(GAME_PREFIX + evening)} | {open_game.id}
    for game_id in sorted(filter(None, ids), reverse=True):
        game = _stored_game(store, game_id)
        if game_id == open_game.id and (game is None or game.changed <= open_game.changed):
            game = open_game
        if game:
            yield game


def game_results(store: Store) -> Iterable[GameResult]:
    """Return the result of every game on the pad, for people's records."""
    pad = StoredValue(store, KEY, read_pad, write_pad, BLANK).get()
    return map(result_of, _games(store, pad.game, ""))


class StoredPad(StoredValue[Pad]):
    """The one pad, which every tab shares. This tab shows `pad` until it calls `catch_up`.

    It lasts as long as the page, so it keeps any hands that storage had no room for.
    """

    def __init__(self, app: App) -> None:
        super().__init__(app.page.store, KEY, read_pad, write_pad, BLANK)
        self.pad = self.get()
        self._refused_games: set[str] = set()

    def games(self, *, this_evening: bool) -> Iterator[PadGame]:
        """Yield the games, the latest first."""
        game = self.pad.game
        return _games(self._store, game, game.evening if this_evening else "")

    def game(self, game_id: str) -> PadGame | None:
        return _stored_game(self._store, game_id)

    def renamed(self, game: PadGame) -> PadGame:
        """Return the game with its people's present names. A removed person keeps theirs."""
        since = game.named or game.started
        return game._replace(names=present_names(self._store, game.names, since))

    def with_names(self, game: PadGame, names: tuple[str, ...]) -> PadGame:
        """Return a stored game, changed so that `renamed` gives it these names."""
        names, named = names_to_store(self._store, game.names, game.named or game.started, names)
        return game._replace(names=names, named=named or game.named)

    def catch_up(self) -> bool:
        """Take what another tab or an import has written, and return whether there was anything."""
        if is_new := self._store.get(KEY) not in (None, self.text):
            theirs = self.get()
            if self.error is None:
                # The other tab never saw hands that didn't fit in storage, so Undo must find them.
                unstored = (self.pad.game,) if self.refused else ()
                self.pad, self.refused = theirs._replace(before=theirs.before + unstored), False
        game = self.game(self.pad.game.id)
        if game and game.changed > self.pad.game.changed:
            self.pad, is_new = self.pad._replace(game=game, entry=HandForm()), True
        return is_new

    def write(self, pad: Pad, removed: str = "") -> None:
        """Store the pad and its open game, and remove the game whose id is `removed`."""
        for game_id in [*self._refused_games]:
            self._write_game(game_id, self._store.get(GAME_PREFIX + game_id) or "")
        self.keep(self.pad.game)  # One from version 1 has no key of its own yet.
        self.pad = pad._replace(game=self.keep(pad.game))
        self.overwrite(self.pad)
        if removed:
            self._store.remove(GAME_PREFIX + removed)
            self._refused_games.discard(removed)
        self.refused |= bool(self._refused_games)

    def keep(self, game: PadGame) -> PadGame:
        """Store a game under its own key if it has changed, and return it as it is stored."""
        stored = self.game(game.id)
        if not game.id or game == stored:
            return game
        if game.started or stored:  # A game from version 1 must not outrank a later copy of itself.
            later = max(int(time.time() * 1000), stored.changed + 1 if stored else 0)
            game = game._replace(changed=later)
        self._write_game(game.id, write_game(game))
        return game

    def _write_game(self, game_id: str, text: str) -> None:
        self._refused_games.discard(game_id)
        if text and not write_making_room(self._store, GAME_PREFIX + game_id, text):
            self._refused_games.add(game_id)


def _is_in_use(text: str) -> bool:
    pad = read_pad(text)
    return pad.begun or any(pad.game.names) or bool(pad.before)


# A blank pad is written out, because an open tab keeps its pad when the key only goes missing.
STORE = StoreRow(KEY, "the score pad", whole_text(_is_in_use, write_pad(BLANK)), keep_damaged=True)
GAMES = StoreRow(GAME_PREFIX, "score pad game", latest_text(read_game), keep_damaged=True)
