"""The table, played through its Scenes alone."""

import re
from random import Random

import pytest
from hypothesis import example, given, settings

from euchre3 import Game, Rules
from euchre3.engine.cards import sorted_hand
from euchre3.engine.hidden_cards import complete
from euchre3.engine.moves import PLAY
from euchre3.features.table import taps
from euchre3.features.table.ui_state import Waiting
from euchre3.storage.save import Save
from tests.features.table.tapping import run_bots, sit, tap_at_random, taps_on_offer
from tests.support import (
    CUTTHROAT,
    EXCHANGE,
    PARTNERS,
    TWO_HANDED,
    any_rules,
    deal,
    game_of,
    sample,
    saved,
    seeds,
)

HANDS = ("JD 9H AS KC TD", "AH JH KH QS 9S", "TH QD AD TS 9C")
FOX_MAKES = "pass; call H; discard QH; alone"


def table_at(rules=CUTTHROAT, dealer=2, moves="", scores=(0, 0, 0), hands=HANDS, **options):
    hand = deal(rules, dealer, hands=hands, upcard="QH", moves=moves, scores=scores)
    return sit(saved(game_of(hand)), **options)


def at_rest(scene):
    """Without what says how it came about."""
    return scene._replace(serial=0, motion=None, news=(), sounds=())


@given(any_rules(most_target=4), seeds)
@settings(max_examples=sample(8, thorough=25))
def test_a_game_killed_at_any_move_resumes_there(rules, seed):
    rng, table = Random(seed), sit(saved(Game.new(rules, seed)))
    while table.state.winner is None or table.ui.trick_on_show:
        resumed, ui = sit(Save.from_text(table.save.to_text())), table.ui
        assert resumed.save == table.save
        if table.waiting is Waiting.BOT:
            assert [*resumed.think()][-1] == [*table.think()][-1]
        if not ui.trick_on_show and ui.draft == resumed.ui.draft and not ui.refusal:
            assert at_rest(resumed.scene()) == at_rest(table.scene())
        tap_at_random(table, rng)
    assert table.scene().result.winner == table.save.game.winner


@given(any_rules(), seeds)
@example(PARTNERS, 1)
@example(Rules("partners", defend_alone=True, canadian_loner=True), 2)
@example(TWO_HANDED, 1)
@settings(max_examples=sample(17, thorough=40))
def test_equal_views_give_equal_scenes(rules, seed):
    rng, table = Random(seed), sit(saved(Game.new(rules, seed)))
    while table.waiting is not Waiting.RESULT:
        game, view = table.save.game, table.state.view
        scenes = [sit(saved(each)).scene() for each in (game, game.with_hand(complete(view, rng)))]
        assert scenes[0] == scenes[1]
        assert set(re.findall(r"'([9TJQKA][CDHS])'", repr(table.scene()))) <= view.seen()
        tap_at_random(table, rng)


@pytest.mark.parametrize(
    ("cards", "trump", "order"),
    [
        ("9H JD AS KC TD", None, "AS 9H KC JD TD"),
        ("9H JD AS KC TD", "H", "JD 9H AS TD KC"),
        ("9H AH JD AS JH", "D", "JD JH AS AH 9H"),
        ("9H AD KC TC 9D", None, "9H KC TC AD 9D"),
    ],
)
def test_a_hand_is_sorted_with_trump_first_and_colors_apart(cards, trump, order):
    assert sorted_hand(tuple(cards.split()), trump) == tuple(order.split())


def test_an_illegal_card_is_explained_and_not_played():
    table = table_at(
        dealer=0,
        moves="call H; discard QH; alone; together; together; TH",
        hands=("JD AS KC TD 9D", *HANDS[1:]),
    )
    before = table.save
    table.press(taps.Explain("AS"))
    assert str(table.scene().controls.prompt.title) == "Hearts were led and J♦ is a heart now."
    table.press(taps.Play(PLAY["AS"]))
    assert table.save is before


@pytest.mark.parametrize(
    ("cards", "held"), [("JD 9H AS KC TD", "one"), ("JD 9H AS KS TD", "two")], ids=str
)
def test_a_refusal_gives_the_true_count_of_the_suit_led(cards, held):
    table = table_at(moves=f"{FOX_MAKES}; together; together; TS", hands=(cards, *HANDS[1:]))
    table.press(taps.Explain("9H"))
    assert f"you have {held}" in " ".join(map(str, table.scene().controls.prompt)).lower()


def test_defending_alone_is_offered_only_to_a_hand_that_could_sweep():
    moves = f"{FOX_MAKES}; together"
    sweep = ("JH JD AH KH AS", "", "")
    assert table_at(moves=moves).waiting is Waiting.FORCED
    assert table_at(moves=moves, always_ask=True).waiting is Waiting.PERSON
    assert table_at(moves=moves, hands=sweep).waiting is Waiting.PERSON


def test_a_forced_card_plays_itself_only_if_asked_to():
    moves = f"{FOX_MAKES}; together; together; TS"
    assert table_at(moves=moves).waiting is Waiting.PERSON
    assert table_at(moves=moves, auto_play=True).waiting is Waiting.FORCED


def test_with_confirming_on_a_card_is_chosen_and_then_played():
    table = table_at(moves=f"{FOX_MAKES}; together; together; TS", confirm=True)
    before = table.save
    table.press(next(face.intent for face in table.scene().controls.hand if face.card == "AS"))
    assert table.save is before
    table.press(table.scene().controls.buttons[-1].intent)
    assert table.state.board.trick.cards == ("TS", "AS")


def test_undo_skips_forced_moves_and_marks_the_game():
    table = table_at(moves=f"{FOX_MAKES}; together; together; TS; AS; 9S")
    table.press(taps.Undo())
    save = table.save
    assert (save.game.hand.moves, save.assists, table.scene().corner[0].intent) == (
        (),
        {"undo"},
        None,
    )


def test_a_lone_maker_is_promised_no_bonus_that_is_not_there():
    def offer(rules):
        return table_at(rules, moves="call H; discard QH").scene().controls.buttons[0].detail

    assert offer(CUTTHROAT) == "(no extra points)"
    assert offer(Rules("cutthroat", lone_march_points=5)) == "(all 5 scores 5)"


def test_the_score_waits_for_the_last_trick_to_be_gathered():
    table, rng = table_at(moves=f"{FOX_MAKES}; together; together"), Random(1)
    while table.state.board.to_act is not None:
        tap_at_random(table, rng)
    assert [plate.score for plate in table.scene().plates] == [0, 0, 0]
    table.gather()
    points = table.save.game.hand.points
    assert tuple(plate.score for plate in table.scene().plates) == points != (0, 0, 0)


def test_a_player_sitting_out_can_skip_to_the_result():
    table = table_at(moves=f"{FOX_MAKES}; alone")
    assert table.scene().controls.hand == ()
    assert table.pause > 0
    table.press(taps.SkipToResult())
    assert table.pause == 0
    run_bots(table)
    table.press(taps.NextHand())
    assert table.pause > 0


def test_a_tie_at_the_target_says_play_on():
    prompt = table_at(moves="pass;" * 6, scores=(10, 10, 9)).scene().controls.prompt
    assert [*map(str, prompt)] == ["Nobody scores.", "Tied at 10: play on."]


def test_the_spare_says_where_your_old_hand_is():
    assert table_at(EXCHANGE, 0, "swap; keep").scene().extra.caption == "Holds your old hand"
    scene = table_at(EXCHANGE, 0, "swap; keep; swap").scene()
    assert str(scene.extra.caption) == "Owl took your old hand"


@pytest.mark.parametrize("rules", [CUTTHROAT, EXCHANGE], ids=lambda rules: rules.game)
@pytest.mark.parametrize("levels", [(None, None, None), ("casual", None, None)], ids=str)
def test_a_friends_cards_show_only_between_their_claim_and_the_next_hand_over(rules, levels):
    table, rng = sit(saved(Game.new(rules, 3), levels), auto_play=True), Random(3)
    claimed = None
    while table.state.winner is None:
        hand, scene = table.save.game.hand, table.scene()
        if table.waiting in (Waiting.HAND_OVER, Waiting.RESULT):
            claimed = None
            assert taps.Undo() not in taps_on_offer(scene)
        shown = {face.card for face in scene.controls.hand}
        upcard = [scene.upcard.card] if scene.upcard else []  # It joins the hand for a discard.
        assert shown <= (set() if claimed is None else {*hand.view(claimed).cards, *upcard})
        assert not sit(table.save).scene().controls.hand  # As after a reload.
        if table.waiting is Waiting.HAND_OVER:
            claimed = hand.to_act
        tap_at_random(table, rng)


def test_among_friends_every_defender_is_asked_about_going_alone():
    hand = deal(CUTTHROAT, 0, hands=("9C TC 9S TS 9D", "", ""), upcard="QH", moves="pass; call H")
    hand = hand.play("discard QH").play("alone")
    assert sit(saved(game_of(hand))).waiting is Waiting.FORCED
    friends = sit(saved(game_of(hand), (None, None, None)))
    friends.press(taps.ShowMyCards())
    assert friends.waiting is Waiting.PERSON
