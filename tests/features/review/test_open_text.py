import pytest

from euchre3.app import routes
from euchre3.features.review.open_text import MAX_BYTES, OpenShared
from euchre3.formats.links import game_link, position_link
from euchre3.formats.record import write_record
from euchre3.storage.save import GameKind
from tests.app.fake_page import HOME
from tests.app.games import FINISHED, SECOND_HAND, YOUR_BID, exported
from tests.support import saved


@pytest.fixture
def tab(browser):
    return browser.tab(stack=(routes.Open(),))


def paste(tab, text):
    tab.fill("open-text", text)
    tab.tap("Open")


def names(tab):
    return [*map(str, tab.part("review-seat").options.values())]


@pytest.mark.parametrize(
    ("levels", "seat", "shown"),
    [
        ((None, None, "casual"), "0", ["<u>Zoë</u>", "李", "Owl"]),
        (("casual", None, "casual"), "1", ["Hare", "You", "Owl"]),
    ],
)
def test_names_and_seats_travel_with_a_record(browser, tab, levels, seat, shown):
    player = browser.at_table(saved(FINISHED, levels, ("<u>Zoë</u>", "李", "")))
    player.tap("Review")
    player.tap("Download the record")
    tab.choose_file(player.page.downloads[0][1])
    assert (names(tab), tab.part("review-seat").chosen) == (shown, seat)
    assert "<u>" not in tab.page.markup["panel"] + tab.page.markup["felt"]


def test_an_older_record_asks_which_seat_was_yours(tab):
    tab.choose_file(FINISHED.to_text().replace("\n", "\r\n").encode("utf-16"))
    assert tab.offered(OpenShared) == [*map(OpenShared, range(3))]
    tab.press(OpenShared(2))
    assert (names(tab), tab.part("review-seat").chosen) == (["Fox", "Owl", "You"], "2")


def test_a_shared_games_review_is_one_step_back_from_a_replay(tab, browser):
    paste(tab, f"Look! {HOME}#{game_link(FINISHED, 1)}")
    review = tab.panel
    assert browser.disk.texts == browser.history.rows == {}
    tab.tap("Replay these deals")
    assert (tab.save.game.seed, tab.save.people) == (FINISHED.seed, (1,))
    tab.back()
    assert tab.panel == review


def test_an_unfinished_record_goes_on_as_practice(tab):
    paste(tab, write_record(SECOND_HAND, saved(SECOND_HAND).players, 0))
    assert (tab.save.kind, tab.save.game.hands[0]) == (GameKind.PRACTICE, FINISHED.hands[0])


@pytest.mark.parametrize("mail", ["", "News of the family. " * 600 + "See #t1-notes. "], ids=len)
def test_a_link_to_a_position_opens_as_a_puzzle(tab, mail):
    link = position_link(YOUR_BID.hand.view(0), {})
    paste(tab, f"{mail}{HOME}#{link}")
    assert tab.routes[-1] == routes.Puzzle(f"#{link}")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "empty"),
        ("Dear Zoë", "neither a record"),
        (exported(saved(FINISHED)), "Use Import"),
        (FINISHED.to_text()[:-60], "cut short"),
        (b" " * (MAX_BYTES + 1), "too big"),
    ],
    ids=range(5),
)
def test_what_cannot_be_opened_names_the_cause(tab, content, cause):
    tab.choose_file(content)
    assert cause in tab.problem and tab.routes == (routes.Open(),)
