"""The table, played through its Scenes alone."""

import re
from random import Random

import pytest
from hypothesis import given, settings

from euchre3 import Game
from euchre3.engine.cards import sorted_hand
from euchre3.engine.hidden_cards import complete
from euchre3.table.save import Save
from euchre3.table.settings import Settings
from euchre3.table.sitting import Waiting
from euchre3.table.table import Table
from tests.support import CUTTHROAT, EXCHANGE, any_rules, deal, game_of, saved, seeds
from tests.table.tapping import run_bots, tap_at_random

HANDS = ("JD 9H AS KC TD", "AH JH KH QS 9S", "TH QD AD TS 9C")
FOX_MAKES = "pass; call H; discard QH; alone"


def table_at(rules=CUTTHROAT, dealer=2, moves="", scores=(0, 0, 0), hands=HANDS, **options):
    hand = deal(rules, dealer, hands=hands, upcard="QH", moves=moves, scores=scores)
    return Table(saved(game_of(hand)), Settings(**options))


@given(any_rules(most_target=4), seeds)
@settings(max_examples=25)
def test_a_game_killed_at_any_move_resumes_there(rules, seed):
    rng, table = Random(seed), Table(saved(Game.new(rules, seed)), Settings())
    while table.save.game.winner is None or table.trick_on_show:
        resumed = Table(Save.from_text(table.save.to_text()), Settings())
        assert resumed.save == table.save
        if table.waiting is Waiting.BOT:
            assert [*resumed.think()][-1] == [*table.think()][-1]
        if not table.trick_on_show and table.draft == resumed.draft and not table.note:
            assert resumed.scene() == table.scene()
        tap_at_random(table, rng)
    assert table.scene().result.winner == table.save.game.winner


@given(any_rules(), seeds)
@settings(max_examples=40)
def test_equal_views_give_equal_scenes(rules, seed):
    rng, table = Random(seed), Table(saved(Game.new(rules, seed)), Settings())
    while table.waiting is not Waiting.RESULT:
        other = table.save.game.with_hand(complete(table.view, rng))
        scenes = [Table(saved(game), Settings()).scene() for game in (table.save.game, other)]
        assert scenes[0] == scenes[1]
        assert set(re.findall(r"'([9TJQKA][CDHS])'", repr(scenes[0]))) <= table.view.seen()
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
def test_a_hand_is_sorted_with_trumps_first_and_colours_apart(cards, trump, order):
    assert sorted_hand(tuple(cards.split()), trump) == tuple(order.split())


def test_an_illegal_card_is_explained_and_not_played():
    table = table_at(
        dealer=0,
        moves="call H; discard QH; alone; together; together; TH",
        hands=("JD AS KC TD 9D", *HANDS[1:]),
    )
    before = table.save
    table.press("explain:AS")
    assert table.scene().controls.prompt.title == "Hearts were led and J♦ is a heart now."
    table.press("move:AS")
    assert table.save is before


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


def test_undo_skips_forced_moves_and_marks_the_game():
    table = table_at(moves=f"{FOX_MAKES}; together; together; TS; AS; 9S")
    table.press("undo")
    assert (table.hand.moves, table.save.assists, table.can_undo) == ((), {"undo"}, False)


def test_a_lone_maker_is_promised_no_bonus_that_is_not_there():
    def offer(rules):
        return table_at(rules, moves="call H; discard QH").scene().controls.buttons[0].detail

    assert offer(CUTTHROAT) == "(no extra points)"
    assert offer(type(CUTTHROAT)("cutthroat", lone_march_points=5)) == "(all 5 scores 5)"


def test_the_score_waits_for_the_last_trick_to_be_gathered():
    table, rng = table_at(moves=f"{FOX_MAKES}; together; together"), Random(1)
    while table.hand.to_act is not None:
        tap_at_random(table, rng)
    assert [plate.score for plate in table.scene().plates] == [0, 0, 0]
    table.gather()
    assert tuple(plate.score for plate in table.scene().plates) == table.hand.points != (0, 0, 0)


def test_a_player_sitting_out_can_skip_to_the_result():
    table = table_at(moves=f"{FOX_MAKES}; alone")
    assert table.scene().controls.hand == ()
    assert table.pause > 0
    table.press("skip")
    assert table.pause == 0
    run_bots(table)
    table.press("next")
    assert table.pause > 0


def test_a_tie_at_the_target_says_play_on():
    scene = table_at(moves="pass;" * 6, scores=(10, 10, 9)).scene()
    assert scene.controls.prompt == ("Nobody scores.", "Tied at 10: play on.")


def test_the_spare_says_where_your_old_hand_is():
    assert table_at(EXCHANGE, 0, "swap; keep").scene().extra.caption == "Your old hand"
    scene = table_at(EXCHANGE, 0, "swap; keep; swap").scene()
    assert (scene.extra.caption, scene.plates[2].role) == ("Owl has yours", "Your old hand")
