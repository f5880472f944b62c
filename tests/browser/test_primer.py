"""The card that introduces a game leaves the whole table in view."""

from euchre3 import Rules
from euchre3.app.notices import no_networks
from tests.browser.test_layout import FAULTS
from tests.browser.visitor import LANDSCAPE, viewport
from tests.support import deal, game_of, saved


def test_the_card_covers_nothing_and_goes_when_asked(player):
    player.page.emulate_media(reduced_motion="reduce")
    player.store("known-games", '{"version": 1, "known": []}')
    for game in ("cutthroat", "partners"):
        player.sit(saved(game_of(deal(Rules(game))))).asked()
        assert player("#tip li").count() == 3
        for size in ((320, 568), LANDSCAPE):
            player.page.set_viewport_size(viewport(size))
            assert player.page.evaluate(FAULTS) == []
    player.page.evaluate("text => euchre3.notice(text)", waiting := no_networks(Rules("partners")))
    assert player.page.evaluate(FAULTS) == []
    player.page.evaluate("text => euchre3.withdraw(text)", waiting)
    player.press("Got it")
    assert player("#tip li").count() == 0
