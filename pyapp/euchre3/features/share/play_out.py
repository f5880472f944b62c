"""Turns a shared puzzle into a game. This is the only part of sharing in the first bundle."""

from euchre3.ai import DEFAULT_LEVEL
from euchre3.app import routes
from euchre3.app.app import App
from euchre3.app.commands import PlayOut
from euchre3.app.networks import load_networks
from euchre3.app.screen import Responder
from euchre3.engine.game import Game
from euchre3.session.pacing import result_of
from euchre3.session.players import against_bots, fresh_seed
from euchre3.storage.save import Save
from euchre3.storage.saved_games import short_hash

_NEEDED = ("euchre3.ai.search.likely_hand", "euchre3.formats.links", "euchre3.session.reviewing")


class PuzzleGames(Responder):
    """The service that answers a puzzle's Play it out."""

    def __init__(self, app: App) -> None:
        self._app, self._page = app, app.page
        self._taps = 0

    def press(self, intent: PlayOut) -> None:
        self._taps += 1
        self._page.spawn(self._play_out(intent.link, self._taps))

    async def _play_out(self, link: str, tap: int) -> None:
        """Open the puzzle's game, unless the player has tapped again or left in the meantime."""
        page, origin = self._page, f"side-{short_hash(link)}"
        screens = routes.without_panels(page.routes)
        try:
            if begun := self._game_in_progress(origin):
                page.navigate((*page.routes, routes.Table(begun)))
                return
            save = await self._deal(link, origin)
        except ValueError as error:
            page.notice(str(error))
            return
        if tap == self._taps and screens == routes.without_panels(page.routes):
            self._app.play(save, after=page.routes)

    def _game_in_progress(self, origin: str) -> str | None:
        """Return the id of the game that is playing this puzzle out, unless its hand is over."""
        saved_games = self._app.saver.saved_games
        entry = saved_games.find(saved_games.unfinished_from(origin) or "")
        save = entry.read() if entry else None
        return save.id if save and save.game.hands[0].points is None else None

    async def _deal(self, link: str, origin: str) -> Save:
        """Return a game at the puzzle's position, with the hidden cards dealt."""
        for module in _NEEDED:
            await self._page.load(routes.Bundle.LATER, module)
        from euchre3.ai.search.likely_hand import likely_hand
        from euchre3.formats.links import read_link
        from euchre3.session.reviewing import practice

        view = read_link(link).view
        if view is None:
            raise ValueError("That link is not of a position.")
        await load_networks(self._page, view.board.rules)
        game = Game.from_hand(await result_of(likely_hand(view, fresh_seed(32))), fresh_seed())
        level = self._page.form().get("level", DEFAULT_LEVEL)
        return practice(game, against_bots(game.rules, view.seat, level), origin)
