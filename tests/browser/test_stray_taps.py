"""A press that is repeated on the same spot, or with the same key, does no harm."""

import json
from time import monotonic

import pytest
from playwright.sync_api import expect

from euchre3 import Game, Rules
from euchre3.features.practice.drills import position_text
from tests.browser.scenes import scenes
from tests.session.sure_things import sure_march
from tests.support import FIXTURES, saved

ECHOES = (0.2, 0.5, 0.8)
FORWARD = """[data-do*=ShowMyCards], #actions [data-do*=ClaimTheRest],
  #actions [data-do*=SkipToResult], #actions .go[data-move], [data-move]"""


def tap_and_echo(player, target):
    """Returns the game as the tap itself left it."""
    box = target.bounding_box()
    spot = (box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    player.page.mouse.click(*spot)
    start, meant = monotonic(), player.save()
    for delay in ECHOES:
        player.page.wait_for_timeout(1000 * max(0, start + delay - monotonic()))
        player.page.mouse.click(*spot)
    return meant


@pytest.mark.parametrize(
    ("rules", "levels"),
    [(Rules("exchange"), (None, "casual", "casual")), (Rules("classic"), (None, None, "casual"))],
    ids=["alone", "among friends"],
)
def test_no_echo_shows_a_friends_cards_takes_a_move_back_or_leaves_a_result(player, rules, levels):
    player.set(pace="fast")
    player.sit(saved(Game.new(rules, 2), levels))
    while len(player.asked().save().game.hands) == 1:
        if player("#hand [aria-pressed=false]").count() == 5:
            player.tap("#hand button")
        player("#table:not([data-guarded])").wait_for()
        if player("dialog[open]").count():  # An echo may open Last trick, which is harmless.
            player.do("GoBack")
        target = player(FORWARD).last
        showing = "ShowMyCards" in target.get_attribute("data-do")
        holder = player.text("#owner")
        meant = tap_and_echo(player, target)
        after = player.save()
        assert (after.id, after.assists) == (meant.id, set())
        assert len(after.game.hands) == len(meant.game.hands)
        assert after.game.hand.moves[: len(meant.game.hand.moves)] == meant.game.hand.moves
        if player.cards("#hand") and not showing and len(after.people) > 1:
            assert player.text("#owner") == holder
        if player("dialog[open]").count():
            player.do("GoBack")


def test_an_echo_of_undo_or_of_a_results_buttons_does_nothing_more(player):
    player.set(pace="fast")
    player.sit(scenes()["claim"]).asked()
    meant = tap_and_echo(player, player.button("Undo"))
    assert player.save() == meant != scenes()["claim"]
    for button in ("Review", "Scores"):
        player.sit(scenes()["game over"])("#table:not([data-guarded])").wait_for()
        tap_and_echo(player, player.button(button))
        assert [place[0] for place in player.routes()][:1] == ["Table"] and len(
            player.routes()
        ) == 2


def test_an_echo_of_next_position_answers_nothing_in_practice(player):
    stored = json.loads((FIXTURES / "practice-1.json").read_text())
    second = position_text(sure_march(scores=(0, 0, 0)).view(0))
    stored["drills"].append(stored["drills"][0] | {"position": second, "cost": 0.1})
    player.store("practice", json.dumps(stored))
    # By key, or the tap on Next position, in the same spot, might be an echo of this one.
    player.panel("Solve").button("Order it up").press("Enter")
    player("#table:not([data-guarded]) #actions", has_text="Next position").wait_for()
    player.set(pace="fast")
    x, y, width, height = player.button("Next position").bounding_box().values()
    for delay in (500, 0):
        player.page.mouse.click(x + width * 0.75, y + height / 2)
        player.page.wait_for_timeout(delay)
    assert "Position 2" in player.text("#solve")
    assert player.button("Order it up").is_visible()


@pytest.mark.parametrize("pace", ["normal", "instant"])
def test_enter_pressed_twice_stops_at_the_hand_over(player, pace):
    player.set(pace=pace)
    player.sit(saved(Game.new(Rules("classic"), 2), (None, None, None)))
    for gap, key in ((250, "Enter"), (550, "Space")):
        player.press("show my cards")
        player("#table:not([data-guarded]) [data-move=pass]").press("Enter")
        for _ in range(2):
            player.page.wait_for_timeout(gap)
            player.page.keyboard.press(key)
        assert player.cards("#hand") == []
    player.page.wait_for_timeout(900)
    player.page.keyboard.press("Enter")
    assert len(player.cards("#hand")) == 5


def test_a_quick_run_of_steps_loses_no_press(player):
    hand = {"dealt": "AS KS QS JS TS", "upcard": "JH", "dealer": "0"}
    player.store("ask", json.dumps({"version": 1, "typed": hand}))
    player.panel("Ask").press("To the table")
    player.press("Passed", "Passed")
    expect(player("#table")).to_contain_text("Pick it up")
    player.set(pace="normal")
    for _ in range(2):
        player.page.wait_for_timeout(450)
        player.button("Step back").press("Enter")
    expect(player("#table")).to_contain_text("What did Left do?")


@pytest.mark.parametrize("at_table", [True, False], ids=["at the table", "at the start"])
def test_a_switch_changes_once_for_a_tap_on_its_words_even_if_that_bounces(player, at_table):
    player.set(pace="normal")
    if at_table:
        player.sit(scenes()["follow"]).asked()
    player.do("Sheet", "settings")
    words = player("label", has_text="Confirm before playing a card")
    for tap, checked in ((words.click, True), (words.dblclick, False)):
        player.page.keyboard.press("Tab")  # So that it is no bounce of an earlier tap.
        tap(position={"x": 30, "y": 10})
        assert words.locator("input").is_checked() == checked
