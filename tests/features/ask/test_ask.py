import json
from itertools import pairwise

import pytest

from euchre3 import Rules
from euchre3.app import routes
from euchre3.app.blocks import Grid, Text
from euchre3.app.controls import Button, Face
from euchre3.engine.bidding import must_go_alone
from euchre3.engine.board import Phase
from euchre3.engine.cards import DECK
from euchre3.engine.moves import BURIED, CALL, DUMMY, SWAP, Action
from euchre3.features.ask.controls import EnterCard, EnterMove, ToggleOtherAlone
from euchre3.features.ask.deal_panel import PickCard
from euchre3.features.ask.form import AskForm
from euchre3.features.table.taps import Play
from euchre3.formats.links import read_link
from tests.support import FIXTURES, deal, random_game

STORED = (FIXTURES / "ask-1.json").read_text("utf-8")
TYPED = json.loads(STORED)["typed"]
FIELDS = {name: text for name, text in TYPED.items() if name != "said"}
VERSION_2 = (FIXTURES / "ask-2.json").read_text("utf-8")
ASK, TABLE = (routes.Ask(),), (routes.Ask(), routes.Answer())


def asking(browser, stack=ASK, options=(), **changes):
    browser.disk.texts["ask"] = json.dumps({"version": 1, "typed": TYPED | changes})
    return browser.tab(stack=stack, **dict(options))


def stored_position(tab):
    """The position that a reload would show."""
    return AskForm(tab.router.app).replay()[0]


def offered(tab, kind):
    return [button.intent for button in tab.all(Button) if isinstance(button.intent, kind)]


def pick(tab, kind, cards):
    for card in cards:
        tab.press(kind(card))


def test_a_newer_releases_hand_is_left_alone_and_ask_still_works(browser):
    newer = browser.disk.texts["ask"] = json.dumps({"version": 3, "hands": [TYPED]})
    tab = browser.tab(stack=ASK)
    tab.tap("Type")
    for name, text in FIELDS.items():
        tab.fill(f"ask-{name}", text)
    tab.press(routes.Answer())
    tab.tap("Passed")
    assert browser.disk.texts["ask"] == newer
    entered_again = asking(browser, TABLE)
    assert tab.all(Face) == entered_again.all(Face) != []


def test_cards_and_moves_are_stored_as_version_2_and_outlast_a_reload(browser):
    tab = browser.tab(stack=ASK)
    tab.tap("Type")
    for name, text in FIELDS.items():
        tab.fill(f"ask-{name}", text)
    tab.tap("Pick")
    tab.tap("To the table")
    tab.tap("Passed")
    tab.press(Play(CALL["C"]))
    tab.tap("Took it")
    expected = json.loads(VERSION_2)
    expected["typed"]["typing"] = ""
    assert json.loads(browser.disk.texts["ask"]) == expected
    assert tab.all(Face) == tab.reload().all(Face)


def test_version_2_opens(browser):
    browser.disk.texts["ask"] = VERSION_2
    position = stored_position(browser.tab(stack=TABLE))
    assert [*map(str, position.moves)] == ["pass", "call C", "took"]
    assert (position.scores, position.board.phase) == ((3, 0, 7), Phase.DUMMY)


@pytest.mark.parametrize(("tapped", "phase"), [("yes", Phase.DISCARD), ("", Phase.DUMMY)])
def test_version_1_opens_where_it_was_left_and_is_then_stored_as_moves(browser, tapped, phase):
    tab = asking(browser, said="right passed, I called clubs", tapped=tapped)
    assert stored_position(tab).board.phase is phase
    tab.tap("Type")
    stored = json.loads(browser.disk.texts["ask"])
    assert (stored["version"], stored["typed"]) == (2, FIELDS | {"typing": "yes"})
    assert stored_position(tab).board.phase is phase


def test_version_1_that_no_longer_reads_keeps_its_cards_and_shows_its_text(browser):
    said = "<u>nobody wanted it"
    tab = asking(browser, said=said)
    assert said in tab.part("ask-unread").prose and "<u>" not in tab.page.markup["panel"]
    tab.tap("To the table")
    tab.tap("Passed")
    tab = tab.reload()
    assert said in tab.part("ask-unread").prose
    assert {*stored_position(tab).dealt} == {"JC", "QC", "AD", "9D", "9H"}
    tab.tap("Another hand")
    assert said[3:] not in browser.disk.texts["ask"]


def test_the_advice_follows_what_was_understood_under_the_house_rules_in_options(browser):
    tab = asking(browser, options={"cutthroat.target": "8"})
    tab.tap("To the table")
    tab = tab.reload()
    assert str(tab.all(Text)[0].prose) == "Left dealt. Right passed."
    assert len(tab.all(Grid)[0].rows) == 2 and tab.page.felt.upcard.card == "TC"
    gold = [b.intent for b in tab.page.felt.controls.buttons if b.look == "go"]
    assert gold == [Play(CALL["C"])]
    tab.tap("Share this hand")
    view = read_link(tab.part("share-link").text).view
    assert {*view.cards} == {"JC", "QC", "AD", "9D", "9H"}
    assert (view.board.rules.target, view.board.scores, view.board.dealer) == (8, (3, 0, 7), 1)


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("score1", "two", "whole number"),
        ("score1", "100", "whole number"),
        ("dealt", "Jc Qc", "Your hand"),
        ("dealt", "<u>boo", "<u>boo"),
    ],
)
def test_a_fault_is_named_and_the_form_stays(browser, name, text, cause):
    tab = asking(browser, typing="yes", **{name: text})
    tab.tap("To the table")
    assert cause in tab.problem and tab.routes == ASK
    assert "<u>" not in tab.page.markup["panel"]


@pytest.mark.parametrize(
    "stored", ["", "{", "[]", '{"typed": 3}', '{"typed": {"game": "x", "dealer": "", "dealt": 1}}']
)
def test_a_damaged_form_opens_empty(browser, stored):
    browser.disk.texts["ask"] = stored
    tab = browser.tab(stack=ASK)
    assert (tab.part("ask-game").chosen, tab.part("ask-dealer").chosen) == ("cutthroat", "0")
    assert not any(face.pressed for face in tab.all(Face))


def test_five_taps_are_the_hand_and_the_next_is_the_upcard(browser):
    tab = browser.tab(stack=ASK)
    pick(tab, PickCard, ("JC", "QC", "AD", "9D", "9H", "AS", "TC", "QC", "KS"))
    tab.tap("Type")
    assert (tab.part("ask-dealt").value, tab.part("ask-upcard").value) == ("J♣ A♦ 9♦ 9♥ K♠", "10♣")
    tab.tap("Clear")
    assert tab.part("ask-dealt").value == ""


@pytest.mark.parametrize(
    "typed",
    [
        "Jc Qc 8d 9h",
        "Jc, Qc, Jc, 9h",
        "jack of clubs, queen of clubs, nine of hearts",
        "jack and queen of clubs eight of spades nine of hearts",
    ],
)
def test_picking_keeps_the_cards_that_can_be_read(browser, typed):
    tab = asking(browser, dealt=typed)
    tab.press(PickCard("AS"))
    tab.tap("Type")
    assert tab.part("ask-dealt").value == "J♣ Q♣ 9♥ A♠"


def tap_in(tab, before, after):
    """One move of a real hand, by the controls on offer."""
    (seat, _, seen), move = after.board.history[-1], after.moves[-1]
    if seat == 0:
        tab.press(Play(move))
    elif move.action is Action.PLAY:
        assert EnterCard(move.card) in offered(tab, EnterCard)
        tab.press(EnterCard(move.card))
    elif seen != BURIED:
        if move.alone and not must_go_alone(before.board):
            tab.press(ToggleOtherAlone())
        said = EnterMove(str(move if seen.action is Action.REDEAL else seen))
        assert said in offered(tab, EnterMove)
        tab.press(said)
        pick(tab, EnterCard, seen.cards)
    if seat == 0 and move in (SWAP, DUMMY):
        pick(tab, EnterCard, after.holdings[0].received)
    if after.board.upcard and not before.board.upcard:
        tab.press(EnterCard(after.board.upcard))


FARMER = deal(
    Rules("exchange", farmers_hand=True), 1, hands=("", "9C TC 9D TD 9H", ""), moves="redeal"
)
FAMILY = Rules("partners", canadian_loner=True, defend_alone=True, lead_left_of_loner=True)


def finished(hand):
    return hand if hand.to_act is None else finished(hand.play(hand.legal_moves()[-1]))


SITTING_OUT = finished(deal(FAMILY, 0, upcard="9H", moves="pass; call H alone; together; alone"))
"""The asker deals, and is ordered up by a partner who must then go alone."""
GAMES = ("cutthroat", "exchange", "partners", "two-handed")


@pytest.mark.parametrize(
    "hand", [*(random_game(Rules(game), 4).hands[1] for game in GAMES), FARMER, SITTING_OUT]
)
def test_a_real_hand_can_be_tapped_in(browser, monkeypatch, hand):
    monkeypatch.setattr("euchre3.features.ask.table_panel.AskTablePanel._advise", _no_advice)
    first = hand.rewound(0)
    board = first.board
    cards = {"dealt": " ".join(first.view(0).cards), "upcard": board.upcard or "", "said": ""}
    scores = {f"score{seat}": str(score) for seat, score in enumerate(board.scores)}
    options = {f"{board.rules.game}.{rule}": word for rule, word in board.rules.changes().items()}
    facts = {"game": board.rules.game, "dealer": str(board.dealer), **cards, **scores}
    tab = asking(browser, TABLE, options, **facts)
    for before, after in pairwise(hand.positions()):
        tap_in(tab, before, after)
    assert stored_position(tab).view == hand.view(0)
    tab.tap("Ask about another hand")
    assert tab.routes == ASK and not any(face.pressed for face in tab.all(Face))


def test_partners_has_four_dealers_and_a_score_for_each_team(browser):
    tab = asking(browser, dealer="2", said="")
    tab.fill("ask-game", "partners")
    dealers = tab.part("ask-dealer")
    assert (len(dealers.options), dealers.options[dealers.chosen]) == (4, "On your right")
    tab.fill("ask-dealer", "0")
    tab.fill("ask-score1", "8")
    tab.tap("To the table")
    tab.tap("Passed")
    tab.tap("Ordered you up")
    stored = (FIXTURES / "ask-2-partners.json").read_text("utf-8")
    assert json.loads(browser.disk.texts["ask"]) == json.loads(stored)
    board = stored_position(tab.reload()).board
    assert (board.scores, board.called.maker, board.phase) == ((3, 8, 3, 8), 2, Phase.DISCARD)
    assert len(tab.all(Grid)[0].rows) > 1


def test_a_hand_keeps_its_game_when_another_is_chosen_to_play(browser):
    pick(browser.tab(stack=ASK, game="two-handed"), PickCard, ("JC",))
    assert browser.tab(stack=ASK, game="exchange").part("ask-game").chosen == "two-handed"


async def _no_advice(_):
    pass


def test_only_cards_that_the_player_could_hold_are_offered(browser):
    tab = asking(browser, TABLE, dealer="2", said="pass, pass, pick it up, dummy, AD, 9S, KD, 9H")
    seen_or_diamonds = {"JC", "QC", "TC", "9H", "9S", *DECK[6:12]}
    assert {key.card for key in offered(tab, EnterCard)} == {*DECK} - seen_or_diamonds
    assert not tab.all(Grid)


def test_step_back_undoes_what_was_assumed_too(browser):
    tab = asking(browser, TABLE, dealer="2", said="pass, pass, dealer picks it up, dummy")
    assert str(tab.page.felt.controls.prompt.title) == "Your lead."
    for _ in range(4):
        tab.tap("Step back")
    tab = tab.reload()
    tab.tap("Didn’t take it")
    assert [*map(str, stored_position(tab).moves)] == ["pass", "pass", "call C", "left"]


def test_step_back_gives_up_the_cards_that_the_move_brought(browser):
    tab = asking(browser, TABLE, said="pass, order it up, took it")
    tab.tap("Take the dummy")
    pick(tab, EnterCard, ("AS", "KS"))
    tab.tap("Step back")
    tab.tap("Take the dummy")
    assert len(offered(tab, EnterCard)) == 18
    pick(tab, EnterCard, ("AH", "KH", "QH", "JH", "TH"))
    assert len(tab.page.felt.controls.hand) == 10
    tab.tap("Step back")
    assert (stored_position(tab).board.phase, stored_position(tab).received) == (Phase.DUMMY, ())


def test_moves_that_no_longer_fit_are_kept_but_get_no_advice(browser):
    tab = asking(browser, typing="yes", said="pass, pass, pass, hearts")
    tab.fill("ask-upcard", "10h")
    tab.tap("To the table")
    assert "no longer fit" in tab.problem and not tab.all(Grid)
    assert len(json.loads(browser.disk.texts["ask"])["moves"]) == 4
    tab.tap("Go on from here")
    assert [tap.move for tap in offered(tab, EnterMove)] == ["pass", "call C", "call D", "call S"]


def test_a_new_dealer_gives_no_move_to_another_player(browser):
    tab = asking(browser, said="pass")
    tab.fill("ask-dealer", "2")
    tab.tap("To the table")
    assert "no longer fit" in tab.problem and stored_position(tab).moves == ()


def test_going_on_gives_up_a_dummy_that_is_no_longer_taken(browser):
    tab = asking(browser, typing="yes", said="pass, clubs, dummy", received="AH KH QH JH TH")
    tab.fill("ask-upcard", "10d")
    tab.tap("To the table")
    tab.tap("Go on from here")
    assert stored_position(tab).received == ()


def test_the_table_of_a_hand_that_was_cleared_says_what_is_missing(browser):
    assert "Your hand needs 5 cards" in asking(browser, TABLE, dealt="").problem
