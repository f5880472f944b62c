import pytest

from euchre3.app import routes
from euchre3.app.blocks import Grid, Text
from euchre3.app.routes import OVERTAKEN
from euchre3.engine.moves import PASS, Action
from euchre3.features.table import taps
from euchre3.features.table.advice import THINKING
from tests.app.games import YOUR_BID
from tests.browser.scenes import scenes
from tests.coach.samples import euchre_or_duck
from tests.support import PARTNERS, TWO_HANDED, deal, game_of, play, saved


def test_a_hint_marks_the_game_and_its_button_makes_the_move(browser):
    tab = browser.at_table(saved(YOUR_BID))
    tab.tap("Hint")
    assert len(tab.all(Grid)[0].rows) == len(YOUR_BID.hand.legal_moves())
    assert [save.assists for save in browser.saved_games.contents()] == [{"hint"}]
    (advised,) = tab.offered(taps.Play)
    tab.press(advised)
    assert (tab.save.game.hand.moves[0], len(tab.routes)) == (advised.move, 1)


@pytest.mark.parametrize(("ruthless", "card"), [(False, "9H"), (True, "KS")])
def test_a_hint_is_for_the_table_as_it_is_set(browser, ruthless, card):
    save = saved(game_of(euchre_or_duck()), ("casual", "casual", None), ruthless=ruthless)
    tab = browser.at_table(save)
    tab.tap("Hint")
    assert [tap.move.card for tap in tab.offered(taps.Play)] == [card]


@pytest.mark.parametrize(
    "name", ["round two", "discard", "dummy", "defend", "swap", "exchange bid"]
)
def test_every_kind_of_decision_has_a_hint_that_can_be_followed(browser, name):
    before = scenes()[name]
    tab = browser.at_table(before)
    tab.tap("Hint")
    (advised,) = tab.offered(taps.Play)
    tab.press(advised)
    assert tab.save.game.hand.moves[len(before.game.hand.moves)] == advised.move


def test_a_hint_tells_the_trick_that_it_covers(browser):
    tab = browser.at_table(scenes()["follow"])
    tab.tap("Hint")
    assert str(tab.part("hint-covered").prose) == "Fox led A♥. Owl played 10♥."


@pytest.mark.parametrize("rules", [PARTNERS, TWO_HANDED], ids=lambda rules: rules.game)
def test_a_hint_is_against_the_card_that_is_picked_at_any_table(browser, rules):
    moves = "pass;" * (len(rules.seats) - 1) + "call H"
    hand = deal(rules, 0, hands=("JH JD 9C TD AS",), upcard="KH", moves=moves)
    tab = browser.at_table(saved(game_of(hand)))
    tab.press(taps.Choose("JD"))
    tab.tap("Hint")
    assert any("discard J♦" in str(text.prose) for text in tab.all(Text))


def test_a_hint_closed_before_its_answer_is_no_help(browser):
    tab = browser.at_table(saved(YOUR_BID))
    tab.press(routes.Hint(), turns=0)
    assert THINKING in tab.all(type(THINKING))
    tab.back()
    assert tab.save.assists == set()


def test_a_hint_that_waits_for_the_coach_is_dropped_at_the_next_move(browser):
    tab = browser.at_table(saved(YOUR_BID), fetched=False)
    tab.tap("Hint")
    tab.press(taps.Play(PASS))
    tab.finish_fetching()
    assert (len(tab.routes), tab.page.panels, tab.save.assists) == (1, {}, set())


def test_a_hint_stars_the_five_to_keep(browser):
    tab = browser.at_table(saved(play(YOUR_BID, "call H; discard 9H; dummy")))
    tab.tap("Suggest")
    tab.tap("Hint")
    (advised,) = tab.offered(taps.Play)
    tab.back()
    unstarred = {face.card for face in tab.page.scene.controls.hand if not face.advised}
    assert (advised.move.action, {*advised.move.cards}) == (Action.BURY, unstarred)


def test_there_is_no_hint_until_a_friend_has_the_device(browser):
    tab = browser.at_table(saved(YOUR_BID, (None, None, None)))
    tab.open(routes.Hint())
    assert tab.problem and tab.save.assists == set()


def test_a_hint_in_a_tab_that_is_behind_loses_no_move(browser):
    ahead = browser.at_table(saved(YOUR_BID))
    behind = browser.tab(stack=ahead.routes)
    ahead.move()
    behind.tap("Hint")
    assert (behind.routes[1:], [*browser.saved_games.contents()]) == ((OVERTAKEN,), [ahead.save])
