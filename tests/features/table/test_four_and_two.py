"""These tests check what the table asks and says in Partners and Two-handed."""

from random import Random

import pytest

from euchre3 import Game, Rules
from euchre3.app import routes
from euchre3.engine.moves import CALL_ALONE
from euchre3.features.table import taps
from euchre3.features.table.ui_state import Waiting
from euchre3.words.rules import rules_in_force, rules_line
from tests.features.table.tapping import run_bots, sit, tap_at_random, taps_on_offer
from tests.support import PARTNERS, TWO_HANDED, deal, game_of, saved

HANDS = ("JH JD AH KH AS", "9C TC JC QC 9S", "9H TH AC KC TS", "9D TD QD KD JS")
WEAK_FIRST = (*HANDS[1:], HANDS[0])
FOUR_FRIENDS = (None,) * 4
LONE_DEFENSE = Rules("partners", defend_alone=True)


def table(moves="", rules=PARTNERS, dealer=None, hands=HANDS, levels=None, scores=None, **settings):
    hands = hands[: len(rules.seats)]
    hand = deal(rules, dealer, hands=hands, upcard="QH", moves=moves, scores=scores)
    return sit(saved(game_of(hand), levels), **settings)


def prompt(session):
    return [*map(str, session.scene().controls.prompt)]


def labels(session):
    return [str(button.label) for button in session.scene().controls.buttons]


def played_out(session):
    while session.waiting is not Waiting.RESULT:
        run_bots(session)
        if moves := session.state.view.legal_moves():
            session.press(taps.Play(moves[-1]))
    return session.scene()


def test_ordering_up_says_who_gets_the_card():
    assert prompt(table())[0] == "Order the Q♥ up to Owl?"
    session = table("pass", dealer=2)
    assert prompt(session)[0] == "Order the Q♥ up to your partner?"
    session.press(taps.ToggleAlone())
    assert prompt(session) == ["Go alone in hearts?", "Nobody would pick up the Q♥."]


def test_a_canadian_loner_is_offered_only_pass_and_go_alone():
    session = table("pass", Rules("partners", canadian_loner=True), dealer=2)
    assert labels(session) == ["Pass", "Go alone"]
    assert session.scene().controls.aside is None
    session.press(session.scene().controls.buttons[-1].intent)
    assert session.state.board.called.alone


def test_a_stuck_dealer_may_go_alone():
    session = table("pass;" * 7, Rules("partners", stick_the_dealer=True), dealer=0)
    session.press(session.scene().controls.aside.intent)
    assert prompt(session) == ["You’re stuck: call trump.", "You’d play alone."]
    assert taps.Play(CALL_ALONE["S"]) in taps_on_offer(session.scene())


@pytest.mark.parametrize("rules", [PARTNERS, TWO_HANDED], ids=lambda rules: rules.game)
def test_the_dealer_picks_up_and_can_ask_for_a_hint(rules):
    session = table("call H", rules, dealer=0)
    assert len(session.scene().controls.hand) == 6
    assert labels(session) == ["Choose a card"]
    assert routes.Hint() in [button.intent for button in session.scene().corner]


def test_a_dealer_whose_partner_goes_alone_never_discards_leads_or_plays():
    session = table("pass; call H alone", dealer=0, hands=WEAK_FIRST)
    assert prompt(session) == [
        "Hare called hearts alone.",
        "Your partner is alone, so you sit out.",
    ]
    assert session.scene().controls.hand == ()
    session.press(taps.SkipToResult())
    run_bots(session)
    assert session.waiting is Waiting.RESULT
    assert 0 not in [turn.seat for turn in session.state.board.history]


def test_the_dealers_partner_leads_when_the_first_seat_sits_out():
    session = table("pass; pass; call H alone; discard QH", dealer=2)
    assert prompt(session)[0] == "Your lead."


def test_a_screen_reader_hears_who_sits_out():
    session = table()
    session.press(taps.Play(CALL_ALONE["H"]))
    assert session.scene().news[0] == "You called hearts alone. Hare sits out."


@pytest.mark.parametrize(("call", "offered"), [("call H", False), ("call H alone", True)])
def test_a_claim_must_hold_whatever_the_partner_plays(call, offered):
    # Both opponents show out of trump, so only the partner could still trump the aces.
    hands = ("JH JD AS AC AD", "9C TC JC QC 9S", "9H TH AH KC TS", "9D TD QD KD JS")
    tricks = "JH; 9C; 9D; JD; TC; TD" if offered else "JH; 9C; 9H; 9D; JD; TC; TH; TD"
    session = table(f"{call}; discard QH; {tricks}", hands=hands)
    assert (taps.ClaimTheRest() in taps_on_offer(session.scene())) == offered


def test_defending_alone_is_asked_of_a_hand_with_a_real_chance_of_three_tricks():
    def asked(cards, **settings):
        return table("call H alone; discard QH", LONE_DEFENSE, 2, (cards,), **settings)

    assert prompt(asked("JH AH KH 9C 9D")) == ["Defend alone?", "A euchre would score 4, not 2."]
    assert asked("9H KC TC 9S 9D").waiting is Waiting.FORCED
    assert asked("9H KC TC 9S 9D", always_ask=True).waiting is Waiting.PERSON


@pytest.mark.parametrize(
    ("moves", "scores", "words"),
    [
        ("call H alone", (0, 0), "Making it would score you 1, a sweep 4"),
        ("pass; call H", (0, 0), "A euchre would score you 2 points"),
        ("pass; call H", (0, 9), "Making it would win them the game"),
        ("pass; call H", (8, 9), "They win the game if made, you on a euchre"),
        ("call H", (9, 8), "You win the game if made, they do on a euchre"),
        ("pass; call H alone; together; alone", (0, 0), "A euchre would score you 4 points"),
    ],
)
def test_what_is_at_stake_is_told_by_team(moves, scores, words):
    scene = table(moves, LONE_DEFENSE, scores=scores * 2).scene()
    assert str(scene.stakes.words) == words


def test_a_game_is_won_and_lost_by_a_team():
    won = played_out(table("call H alone; discard QH", scores=(6, 7, 6, 7)))
    assert str(won.result.title) == "You and Hare win, 10–7!"
    assert (won.result.moment, str(won.result.reaction.name)) == ("win", "Hare")
    lost = played_out(table("call H; discard QH", dealer=2, hands=WEAK_FIRST, scores=(3, 9, 3, 9)))
    assert str(lost.result.title).startswith("Fox and Owl win, 1")
    assert (lost.result.moment, lost.result.reaction.said) == ("loss", "Next time, partner.")


def test_a_loner_has_its_moment():
    scene = played_out(table("call H alone; discard QH"))
    assert (str(scene.result.title), scene.sounds[-1]) == ("A loner!", "lone-march")
    assert scene.result.reaction.said == "Nice loner, partner!"
    told = ["You and Hare get 4 points.", "You and Hare lead 4–0. Game to 10."]
    assert [*map(str, scene.controls.prompt)] == told


@pytest.mark.parametrize("levels", [FOUR_FRIENDS, (None, "casual", None, "casual")], ids=str)
@pytest.mark.parametrize(
    "moves", ["pass; call H alone", "pass; pass; pass; pass; pass; call S alone"]
)
def test_a_friend_who_sits_out_is_not_handed_the_device_and_their_cards_stay_hidden(levels, moves):
    session, rng = table(moves, dealer=0, levels=levels), Random(1)
    while session.waiting is not Waiting.RESULT:
        scene = session.scene()
        assert "Hand this to Player 1" not in prompt(session)[1]
        assert not [card for card in HANDS[0].split() if f"'{card}'" in repr(scene)]
        tap_at_random(session, rng)


@pytest.mark.parametrize("levels", [None, FOUR_FRIENDS], ids=["with bots", "four friends"])
def test_every_move_that_is_offered_is_legal(levels):
    rules = Rules("partners", canadian_loner=True, stick_the_dealer=True, need_trump=True, target=5)
    session, rng = sit(saved(Game.new(rules, 1), levels)), Random(1)
    while session.state.winner is None:
        offered = [tap.move for tap in taps_on_offer(session.scene()) if isinstance(tap, taps.Play)]
        assert set(offered) <= set(session.state.view.legal_moves())
        tap_at_random(session, rng)


def test_the_rules_page_tells_each_game_and_only_the_house_rules_in_force():
    two, four = (repr(rules_in_force(rules)[2:4]) for rules in (TWO_HANDED, PARTNERS))
    assert "extra hand" not in two + four
    assert "Fourteen cards" in two and "sits out" not in two
    assert "('All 5, a sweep', 'Callers 2', 'Callers 4')" in four and "lone defender" not in four
    assert "against a lone defender', '–', 'Defenders 4')" in repr(rules_in_force(LONE_DEFENSE))
    assert rules_line(Rules("partners", canadian_loner=True)) == "Partners to 10 · Canadian loner"
