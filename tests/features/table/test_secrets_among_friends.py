"""Friends on one device never see a card that they wouldn't have seen at a real table."""

import re
from itertools import product
from random import Random

import pytest

from euchre3 import Game, Rules
from euchre3.app import routes
from euchre3.features.table import taps
from euchre3.features.table.html import picture
from euchre3.features.table.ui_state import Waiting
from tests.features.table.tapping import forward_taps, run_bots, sit, step
from tests.support import CUTTHROAT, EXCHANGE, PARTNERS, TWO_HANDED, deal, game_of, saved

THREE, TWO = (None, None, None), (None, "casual", None)
PANELS = (routes.Hint(), routes.LastTrick(), routes.CardsSeen(), routes.Share(), routes.Review())


class Friends:
    """Passes one tab around, and remembers each card of this hand that each friend was shown."""

    def __init__(self, tab):
        self.tab, self.holder, self.number = tab, None, 1
        self.shown = {seat: set() for seat in tab.save.people}
        self.ahead = []

    def press(self, tap):
        if tap == taps.ShowMyCards() and self.tab.session.waiting is Waiting.HAND_OVER:
            self.holder = self.tab.save.game.hand.to_act  # Only its owner asks to see a hand.
        self.tab.press(tap)

    def act(self, rng):
        tab = self.tab
        match rng.choice(["tap"] * 4 + ["twice", "undo", "undo", "panel", "forward", "reload"]):
            case _ if len(tab.routes) > 1 and rng.random() < 0.8:
                self.ahead = [tab.routes[-1]]
                tab.back()
            case "reload":
                self.tab = tab.reload()
            case _ if len(tab.routes) > 1:
                pass
            case "panel":
                tab.open(rng.choice((*PANELS, routes.AllCards(self.number))))
            case "forward":
                tab.navigate(*tab.routes, *self.ahead)
            case "undo":
                self.press(taps.Undo())
            case how:
                tap = rng.choice(forward_taps(tab.page.scene))
                for _ in range(2 if how == "twice" else 1):
                    self.press(tap)

    def check(self):
        game, page = self.tab.save.game, self.tab.page
        if len(game.hands) != self.number:
            self.number, self.shown = len(game.hands), {seat: set() for seat in self.shown}
        on_table = "".join(picture(page.scene).values())
        about_this_hand = self.tab.panel and self.tab.routes[-1] in PANELS[:2]
        markup = on_table + (page.markup["panel"] if about_this_hand else "")
        cards = set(re.findall(r'data-card="(\w\w)"', markup))
        cards -= {face.card for face in page.scene.laid}
        if game.hand.to_act is None:
            for seen in self.shown.values():  # A finished hand is open to all.
                seen.update(game.hand.deck)
            return
        assert self.tab.routes[-1] != routes.AllCards(self.number) or self.tab.problem
        # Until someone has asked for their cards, anyone may be looking.
        for seat in self.shown if self.holder is None else (self.holder,):
            self.shown[seat] |= cards
        for seat, seen in self.shown.items():
            assert seen <= game.hand.view(seat).seen(), (seat, game.hand.moves)


TABLES = [
    *product([CUTTHROAT, EXCHANGE, Rules("classic")], [THREE, TWO], [0, 2]),
    (PARTNERS, (None, "casual", None, "casual"), 0),
    (PARTNERS, (None, None, "casual", "casual"), 1),
    (PARTNERS, (None, None, None, "casual"), 2),
    (Rules("partners", defend_alone=True), (None,) * 4, 3),
    (TWO_HANDED, (None, None), 0),
]


@pytest.mark.parametrize(("rules", "levels", "seed"), TABLES)
def test_no_run_of_undo_back_reload_or_double_input_shows_a_card(browser, rules, levels, seed):
    rng = Random(seed)
    friends = Friends(browser.at_table(saved(Game.new(rules, seed), levels), memory_aid="on"))
    for _ in range(150):
        friends.act(rng)
        friends.check()
    assert sum(len(hand.moves) for hand in friends.tab.save.game.hands) >= 6


@pytest.mark.parametrize(
    ("rules", "dealer", "moves", "move"),
    [
        (CUTTHROAT, 0, "pass; pass; call H; discard QH", "dummy"),
        (EXCHANGE, 0, "", "swap"),
        (EXCHANGE, 0, "", "flip"),
        (EXCHANGE, 1, "keep; keep", "keep"),  # The last to choose turns the upcard.
    ],
)
def test_undo_stops_at_a_move_that_showed_new_cards(rules, dealer, moves, move):
    hand = deal(rules, dealer, upcard="QH", moves=moves)
    session = sit(saved(game_of(hand), TWO))
    session.press(taps.ShowMyCards())
    session.press(taps.Play(hand.play(move).moves[-1]))
    session.press(taps.Undo())
    assert len(session.save.game.hand.moves) == len(hand.moves) + 1


def test_a_friend_can_undo_a_card_until_the_bot_has_shown_one():
    hand = deal(Rules("classic"), 2, upcard="QH", moves="call H; discard QH")
    for bot_plays, moves_left in ((False, 2), (True, 4)):
        session = sit(saved(game_of(hand), TWO))
        run_bots(session)
        session.press(taps.ShowMyCards())
        session.press(taps.Play(hand.legal_moves()[0]))
        if bot_plays:
            step(session)
        session.press(taps.Undo())
        assert len(session.save.game.hand.moves) == moves_left
