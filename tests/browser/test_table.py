"""What other Euchre programs got wrong on the page, and the table's own controls."""

import re
from random import Random

import pytest

from euchre3.engine.hidden_cards import complete
from tests.browser.scenes import HANDS, scenes
from tests.support import CUTTHROAT, EXCHANGE, PARTNERS, deal, first_game_where, game_of, saved


def at(rules, dealer, moves="", hands=HANDS, upcard="QH", **more):
    return saved(game_of(deal(rules, dealer, hands=hands, upcard=upcard, moves=moves, **more)))


def moves_on_offer(player):
    return player.asked()("[data-move]").evaluate_all("all => all.map(e => e.dataset.move)")


def page_of(player):
    """Less the start screen's offer of the game before."""
    return re.sub(r'(?s)<div id="continue-row".*?</div>', "", player.page.content())


def my_moves(player):
    return [str(t.move) for t in player.save().game.hand.board.history if t.seat == 0]


def test_the_left_bower_follows_trump_and_a_dimmed_card_says_why(player):
    player.sit(scenes()["follow"])
    assert moves_on_offer(player) == ["JD", "9H"]
    assert player.text("#hand [data-card=JD] .tag") == "Left"
    player.tap("#hand [data-card=TD]")
    assert "Hearts were led" in player.text("#prompt")
    assert player.cards("#hand") == ["JD", "9H", "AS", "TD"]


def test_the_hand_is_sorted_again_after_a_swap_a_call_and_a_pick_up(player):
    hands = ("9C TC 9D 9S TS", "QC KC TD QS KS", "AC JC QD KD JS")
    player.sit(at(EXCHANGE, 0, hands=hands, extra="9H JD AS AD KH")).press("Swap")
    assert player.asked().cards("#hand") == ["KH", "9H", "AS", "AD", "JD"]
    player.press("Pick it up")
    assert player.cards("#hand") == ["JD", "KH", "QH", "9H", "AS", "AD"]
    player.tap("[data-card=AD]")
    player.set(pace="slow")
    player("[data-move='discard AD']").click()
    assert player.cards("#hand") == ["JD", "KH", "QH", "9H", "AS"]


def test_a_dealer_who_is_ordered_up_is_asked(player):
    player.sit(at(CUTTHROAT, 0))
    assert moves_on_offer(player) == ["discard QH"]
    assert player.text("#seat-left .said") == "Order it up"


def test_a_loner_wins_a_game_of_partners_with_the_cards_moving(player):
    hands = ("JH JD AH KH AS", "", "", "9D")
    player.set(pace="fast")
    player.sit(at(PARTNERS, 3, hands=hands, scores=(6, 7, 6, 7))).asked()
    assert player.scores() == (6, 7)
    player.press("Alone").tap("#actions [data-move='call H alone']")
    player("#marks .top .laid-down").wait_for()
    player.asked().tap("#hand [data-card=JH]")
    player("#won-me .back").wait_for()
    player.asked().press("The rest are mine")("[data-winner='0']").wait_for()
    assert player.scores() == (10, 7)


def test_a_scored_hand_then_a_thrown_in_one_at_a_real_pace(player):
    def ripe(game):
        bids = [str(move) for move in game.hand.moves if str(move) not in ("keep", "swap")]
        scored = len(game.hands) > 1 and any(game.hands[-2].points)
        return scored and game.hand.to_act is None and bids == ["pass"] * 6

    thrown_in = first_game_where(EXCHANGE, ripe, from_seed=4)
    player.set(pace="fast")
    player.sit(saved(type(thrown_in)(EXCHANGE, thrown_in.seed, thrown_in.hands[:-1])))
    player("[data-move=next]").click()
    for turn in thrown_in.hand.board.history:
        if turn.seat == 0:
            player(f"[data-move='{turn.move}']").click()
    player("[data-move=next]").wait_for()
    assert player.text("#result h2") == "Thrown in"
    player.press("Next hand")
    assert len(player.asked().save().game.hands) == len(thrown_in.hands) + 1
    assert player.scores() == thrown_in.scores


def test_a_lone_defenders_sweep_scores_four_each(player):
    player.sit(scenes()["defend"]).asked().press("Go alone")
    assert "Sitting out" in player.asked().text("#seat-left")
    while moves_on_offer(player):
        player.tap("#hand [data-move]")
    assert player.scores() == (10, 11, 4)


def test_a_lead_made_while_the_trick_is_gathered_stays(player):
    player.set(pace="slow")
    player.sit(at(CUTTHROAT, 2, "pass; call H; discard QH; alone; together; together; TS"))
    player("[data-move=AS]").click()
    gathering = player.page.evaluate(
        """() => new Promise((resolve) => new MutationObserver((_, observer) => {
            const card = document.querySelector('[data-move=KC]');
            if (!card) return;
            observer.disconnect();
            card.click();
            resolve(document.querySelectorAll('#flights .card').length);
        }).observe(document.getElementById('hand'), { subtree: true, attributes: true }))"""
    )
    assert gathering == 3
    player.page.wait_for_selector("#flights:empty", state="attached")
    assert player.cards("#slot-me") == ["KC"]


def test_a_face_down_upcard_leaves_no_trace(player):
    def page_with(upcard):
        player.sit(at(EXCHANGE, 0, upcard=upcard)).asked()
        return page_of(player)

    asked_before = len(player.requests)
    assert page_with("QH") == page_with("KS")
    assert len(player.requests) == asked_before


@pytest.mark.parametrize("name", ["bury", "follow", "exchange round two"])
def test_equal_views_give_equal_pages(player, name):
    save = scenes()[name]
    page = page_of(player.sit(save).asked())
    other = saved(game_of(complete(save.game.hand.view(0), Random(1))))
    assert other.game.hand.deck != save.game.hand.deck
    assert page_of(player.sit(other).asked()) == page


@pytest.mark.parametrize("pace", ["instant", "fast"])
def test_a_double_click_is_one_move(player, pace):
    player.set(pace=pace)
    player.sit(scenes()["swap"])("[data-move=keep]").dblclick(delay=60)
    player.asked()
    assert my_moves(player) == ["keep"]


def test_a_held_key_is_one_move(player):
    player.sit(scenes()["swap"]).asked()
    for _ in range(5):
        player.page.keyboard.down("Enter")
        player.asked()
    player.page.keyboard.up("Enter")
    assert my_moves(player) == ["keep"]


def test_a_hand_is_scored_once(player):
    save = scenes()["euchred"]
    player.sit(save).asked()
    player("[data-move=next]").evaluate("button => { button.click(); button.click(); }")
    assert len(player.asked().save().game.hands) == len(save.game.hands) + 1
    assert player.save().game.hand.board.scores == save.game.scores


def test_new_buttons_ignore_a_tap_that_was_already_on_its_way(player):
    player.set(pace="fast")
    player.sit(at(EXCHANGE, 0, "keep; keep; keep"))("[data-move='call H']").wait_for()
    player.page.evaluate(
        """() => { document.querySelector('[data-move="call H"]').click();
            document.querySelector('#actions button').click(); }"""
    )
    assert my_moves(player) == ["keep", "call H"]


def test_choosing_five_of_ten(player):
    player.sit(scenes()["bury"]).asked()
    for index in (0, 1, 9):
        player.tap("#hand button", index)
    assert player.button("Pick 2 more").is_disabled()
    player.press("Suggest")
    kept = player.cards("#hand")
    kept = [card for card in kept if player(f"[data-card='{card}'][aria-pressed=true]").count()]
    player.press("Keep these five")
    assert player.asked().cards("#hand") == kept
    assert len(kept) == 5


def test_the_alone_switch_changes_the_call(player):
    player.sit(scenes()["exchange round two"]).asked().press("Alone")
    assert moves_on_offer(player) == ["pass", "call C alone", "call D alone", "call S alone"]


def test_confirm_before_play_undo_and_last_trick(player):
    player.set(confirm=True)
    player.sit(scenes()["follow"]).asked().tap("[data-card='9H']")
    assert moves_on_offer(player) == ["9H"]
    player.tap("[data-move]")
    player.asked().press("Last trick")
    assert player.cards("#last-trick") == ["AH", "TH", "9H"]
    player.press("Close", "Undo")
    assert player.save().game == scenes()["follow"].game


def test_back_goes_up_one_step_and_a_reload_stays_put(player):
    player.sit(scenes()["follow"]).press("Menu", "Rules")
    assert player("#rules-in-force mark").count() > 5
    player.page.wait_for_function("() => history.state.trail.at(-1)?.[0] === 'RulesInForce'")
    player.reload()("#rules-in-force mark").first.wait_for()
    player.page.go_back()
    player("#rules-in-force").wait_for(state="hidden")
    assert moves_on_offer(player) == ["JD", "9H"]
    player.page.go_back()
    player("#deal").wait_for()
    player.page.go_forward()
    assert moves_on_offer(player) == ["JD", "9H"]


def test_quick_taps_on_neighboring_cards_all_count(player):
    player.sit(scenes()["bury"]).asked()
    for count in (1, 2, 3):
        box = player("#hand button").nth(count).bounding_box()
        player.page.mouse.move(box["x"] + 9, box["y"] + 30)
        player.page.mouse.down(click_count=count)
        player.page.mouse.up(click_count=count)
    assert player("#hand [aria-pressed=true]").count() == 3


def test_enter_confirms_what_the_number_keys_chose(player):
    player.sit(scenes()["bury"]).asked()
    kept = player.cards("#hand")[:5]
    for key in (*"12345", "Enter"):
        player.page.keyboard.press(key)
    assert player.asked().cards("#hand") == kept
