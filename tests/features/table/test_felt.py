"""A panel's position on the real table."""

import pytest

from euchre3.app import routes
from euchre3.app.blocks import PanelScene
from euchre3.app.controls import Button, Face
from euchre3.app.panel import Panel
from euchre3.engine.moves import PASS
from euchre3.features.table import taps
from euchre3.features.table.felt import Felt, with_bots
from euchre3.session.settings import Settings
from tests.app.fake_page import parts_of
from tests.app.games import YOUR_BID
from tests.support import CUTTHROAT, EXCHANGE, random_game, saved


class Quiz(Panel):
    def __init__(self, context):
        self.felt, self.answer = Felt(context.settings, with_bots(YOUR_BID.hand.view(0))), None

    def press(self, intent: taps.Choosing):
        self.answer = self.felt.press(intent)

    def scene(self):
        return PanelScene(str(self.answer), (), felt=self.felt.scene())


def test_taps_on_a_borrowed_table_go_to_the_panel_and_the_game_comes_back(browser, monkeypatch):
    monkeypatch.setattr(
        "euchre3.features.review.open_text.OpenPanel", lambda context, _: Quiz(context)
    )
    tab = browser.at_table(save := saved(YOUR_BID))
    game = tab.page.scene
    tab.open(routes.Open())
    tab.tap("Pass")
    assert (tab.panel.title, tab.page.felt) == (str(PASS), tab.panel.felt)
    tab.open(routes.Sheet("fair"))
    assert tab.page.felt
    tab.navigate(*tab.routes[:1])
    assert (tab.page.felt, tab.page.scene, tab.save) == (None, game, save)


@pytest.mark.parametrize("rules", [CUTTHROAT, EXCHANGE])
@pytest.mark.parametrize("asking", [True, False])
def test_the_felt_shows_only_what_the_seat_has_seen_and_asks_only_its_moves(rules, asking):
    hands = random_game(rules, 1).hands[:3]
    felt = Felt(Settings(), with_bots(hands[0].view(1)))
    for view in (position.view(1) for hand in hands for position in hand.positions()):
        felt.show(with_bots(view), asking=asking)
        parts = [*parts_of(felt.scene())]
        assert {part.card for part in parts if isinstance(part, Face)} <= view.seen()
        intents = [p.intent for p in parts if isinstance(p, Face | Button) and p.intent]
        assert all(isinstance(intent, taps.Choosing) for intent in intents)
        assert bool(intents) == (asking and bool(view.legal_moves()))
