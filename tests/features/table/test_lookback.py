import pytest

from euchre3 import Game, Rules
from euchre3.app import routes
from euchre3.app.blocks import CardRow, Grid
from euchre3.app.controls import Face
from euchre3.engine.cards import DECK
from tests.app.games import FINISHED, SECOND_HAND, YOUR_BID
from tests.support import EXCHANGE, deal, game_of, saved


def test_the_memory_aid_follows_a_hand_that_was_given_up(browser):
    def fates(hand):
        browser.save_new(save := saved(game_of(hand)))
        (row,) = browser.tab(stack=(routes.Table(save.id), routes.CardsSeen())).all(CardRow)
        return {face.card: fate for face, fate in zip(row.faces, row.captions, strict=True)}

    hand = deal(EXCHANGE, 0, hands=("9C TC 9S TS 9D", "", ""), moves="swap")
    assert fates(hand)["9C"] == "in spare"
    assert fates(hand.play("swap"))["9C"] == "given up"
    assert sum(map(bool, fates(hand.play("swap")).values())) == 10


def test_the_score_sheet_leads_to_every_card_of_a_finished_hand(browser):
    tab = browser.at_table(saved(SECOND_HAND))
    tab.open(routes.ScoresSoFar())
    assert tab.all(Grid)[0].totals[1:] == tuple(map(str, SECOND_HAND.scores))
    (first,) = tab.offered(routes.AllCards)
    tab.press(first)
    assert {face.card for face in tab.all(Face)} == set(DECK)


@pytest.mark.parametrize("number", [0, 2, 3])
def test_the_cards_of_an_unfinished_hand_stay_hidden(browser, number):
    tab = browser.at_table(saved(SECOND_HAND))
    tab.open(routes.AllCards(number))
    assert tab.problem and not tab.all(Face)


def test_the_last_trick_is_shown_if_there_is_one(browser):
    early, late = browser.at_table(saved(YOUR_BID)), browser.at_table(saved(FINISHED))
    for tab in (early, late):
        tab.open(routes.LastTrick())
    assert not early.all(CardRow)
    assert tuple(face.card for face in late.all(Face)) == FINISHED.hand.board.tricks[-1].cards


def test_the_rules_are_those_in_force(browser):
    def rules_page(rules):
        tab = browser.at_table(saved(Game.new(rules, 1)))
        tab.open(routes.RulesInForce())
        return tab.page.markup["panel"]

    standard, own = map(rules_page, (Rules("cutthroat"), Rules("cutthroat", target=5, dummy=False)))
    for words in ("The game is to 10.", "The caller takes it"):
        assert words in standard and words not in own
    assert "The game is to 5." in own


@pytest.mark.parametrize(
    "place",
    [routes.LastTrick(), routes.Hint(), routes.Review(), routes.Share(), routes.DailyResult()],
    ids=repr,
)
def test_a_panel_about_the_table_says_when_there_is_none(browser, place):
    assert browser.tab(stack=(place,)).problem
