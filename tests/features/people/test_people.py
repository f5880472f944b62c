import json

import pytest

from euchre3 import Rules
from euchre3.app import routes
from euchre3.app.blocks import Grid
from euchre3.app.list_panel import AskToRemoveRow
from euchre3.engine.scoring import Outcome, outcome_of
from euchre3.features.games.panel import RemoveFinished
from euchre3.features.pad.hand_form import CorrectHand
from euchre3.storage.evening import evening_of, note_win
from euchre3.storage.save import GameKind
from euchre3.storage.statistics import GameSummary
from tests.app.fake_page import Browser, Disk, FakeStore
from tests.app.games import FINISHED, SECOND_HAND
from tests.features.pad.test_score_pad import AT_PAD, begin, change_names, enter, headline, score
from tests.support import FIXTURES, random_game, saved

FRIENDS = (None, None, None)


def table(tab):
    """The rows of the table on show, by their first cell."""
    rows = [row for grid in tab.all(Grid) for row in grid.rows]
    return {str(getattr(first, "label", first)): rest for first, *rest in rows}


def everyone(tab):
    """Each person's games and wins."""
    tab.navigate()
    tab.navigate(routes.People())
    return {name: (int(games), int(wins)) for name, (games, wins, *_) in table(tab).items()}


def record(tab, name):
    everyone(tab)
    tab.tap(name)
    return {what: figures[-1] for what, figures in table(tab).items()}


def rename(tab, old, new):
    record(tab, old)
    tab.fill("person-name", new)
    tab.tap("Rename")


def play_again(tab, *names):
    """The first of these people wins a new game on the pad."""
    tab.navigate(*AT_PAD)
    tab.tap("Next game")
    change_names(tab, *names)
    tab.tap("Done")
    score(tab, (0, 5), (0, 5))


def export(tab):
    tab.navigate(routes.YourGames())
    tab.tap("Export")
    return tab.page.downloads[-1][1]


@pytest.fixture
def tab(browser):
    """Pat has won a game on the pad, with a loner."""
    tab = begin(browser, target="6")
    score(tab, (1, 2), (0, 1), (0, 3))
    enter(tab, 0, 5)
    for label in ("Alone", "Pat", "A loner: 3 to Pat"):
        tab.tap(label)
    return tab


def test_a_record_outlasts_the_evening(tab):
    whole = dict.fromkeys(("Games", "Wins", "Loners", "Euchres"), "1")
    whole |= {"Calls": "3", "Calls made": "2"}
    assert record(tab, "Pat") == whole
    tab.navigate(*AT_PAD)
    tab.tap("Start over")
    assert record(tab.reload(), "Pat") == whole


def test_a_correction_or_a_removal_changes_the_records(tab):
    tab.press(CorrectHand(3))
    for label in ("2", "Save"):
        tab.tap(label)
    assert everyone(tab) == {"Kim": (1, 1), "Pat": (1, 0), "Sam": (1, 0)}
    tab.navigate(*AT_PAD, routes.PadGames())
    tab.press(*tab.offered(AskToRemoveRow))
    tab.tap("Yes, remove")
    assert everyone(tab) == dict.fromkeys(("Pat", "Sam", "Kim"), (0, 0))


def test_one_name_in_any_case_or_spacing_is_one_person_wherever_they_play(browser, tab):
    passed = saved(FINISHED, FRIENDS, ("PAT", "s am", ""))
    apart = saved(FINISHED, (None, None, "casual"), ("pat", "Lou", ""))
    practice = saved(FINISHED, FRIENDS, ("Pat", "Sam", "Kim"))._replace(kind=GameKind.PRACTICE)
    browser.history.put(
        passed, apart._replace(kind=GameKind.REMOTE, seat=1), practice, saved(FINISHED)
    )
    browser.save_new(saved(SECOND_HAND, names=("Zoë", "", "")))
    games = {name: games for name, (games, _) in everyone(tab).items()}
    assert games == {"Pat": 3, "Sam": 2, "Kim": 1, "Lou": 1, "Zoë": 0}
    assert GameSummary.from_text(browser.history.rows[passed.id].summary).people["PAT"][0] == 1
    assert everyone(tab)["Pat"][0] == 3  # This time it is read from the summaries.
    tab.navigate(routes.YourGames())
    tab.press(RemoveFinished(passed.id))
    assert everyone(tab)["Pat"][0] == 2


def test_partners_share_wins_and_euchres_but_not_calls(browser):
    game = random_game(Rules("partners"), 1)
    browser.history.put(saved(game, (None,) * 4, "ABCD"))
    boards = [hand.board for hand in game.hands if hand.board.contract]
    set_back = [
        b.called.maker
        for b in boards
        if outcome_of(b.rules, b.called, b.maker_tricks) is Outcome.EUCHRED
    ]
    calls = [board.called.maker for board in boards].count(2)
    got = record(browser.tab(), "C")
    assert (int(got["Calls"]), int(got["Calls made"])) == (calls, calls - set_back.count(2))
    assert int(got["Euchres"]) == set_back.count(1) + set_back.count(3) > 0
    assert int(got["Wins"]) == (game.winner == 0)


def test_a_blocked_history_still_leaves_the_other_games(browser, tab):
    browser.history.blocked = True
    browser.save_new(saved(FINISHED, FRIENDS, ("Pat", "", "")))
    assert everyone(tab)["Pat"][0] == 2


def test_a_rename_shows_everywhere_and_frees_the_old_name(browser, tab):
    browser.disk.texts |= {"name": "pat", "settings": '{"version": 1, "name1": "Pat"}'}
    rename(tab, "Pat", " Pat  S. ")
    assert (
        browser.disk.texts["name"]
        == json.loads(browser.disk.texts["settings"])["name1"]
        == "Pat S."
    )
    tab.navigate(*AT_PAD)
    assert headline(tab) == "Pat S. wins!"
    play_again(tab, "Pat", "Pat S.")
    assert everyone(tab) == {"Pat": (1, 1), "Pat S.": (2, 1), "Sam": (1, 0), "Kim": (2, 0)}


def test_a_freed_name_can_correct_the_game_that_its_old_owner_is_in(tab):
    rename(tab, "Pat", "Trish")
    tab.navigate(*AT_PAD)
    change_names(tab, "Trish", "Pat")
    tab.tap("Correct this game")
    assert everyone(tab) == {"Trish": (1, 1), "Pat": (1, 0), "Kim": (1, 0)}


def test_a_merge_asks_first_covers_later_games_and_can_be_undone(tab):
    play_again(tab, "Patty")
    rename(tab, "Patty", "pat")
    assert "Are Patty and Pat the same person?" in str(tab.part("person-question").prose)
    tab.tap("Yes, merge")
    rename(tab, "Pat", "Trish")
    play_again(tab, "Patty")
    assert everyone(tab) == {"Trish": (3, 3), "Sam": (3, 0), "Kim": (3, 0)}
    tab.tap("Undo")
    tab.tap("Undo")
    assert everyone(tab)["Pat"] == (1, 1)


def test_two_names_from_one_game_that_are_merged_count_it_once(tab):
    record(tab, "Sam")
    tab.tap("Pat")
    tab.tap("Yes, merge")
    assert everyone(tab) == {"Pat": (1, 1), "Kim": (1, 0)}


def test_a_removal_keeps_the_game_and_can_be_undone(tab):
    record(tab, "Pat")
    tab.tap("Remove Pat")
    assert everyone(tab) == {"Sam": (1, 0), "Kim": (1, 0)}
    tab.navigate(*AT_PAD)
    assert headline(tab) == "Pat wins!"
    everyone(tab)
    tab.tap("Undo")
    assert everyone(tab)["Pat"] == (1, 1)


def test_people_and_games_merge_on_import_once_and_the_later_correction_stays(tab):
    rename(tab, "Sam", "Sammy")
    first, there = export(tab), Browser()
    other = begin(there, names=("pat", "Lou", "Ed"), target="3")
    score(other, (1, 5))
    tab.navigate(*AT_PAD)
    tab.press(CorrectHand(3))
    for label in ("2", "Save"):
        tab.tap(label)
    for text, wins in ((first, 1), (first, 1), (export(tab), 0), (first, 0)):
        other.navigate(routes.YourGames())
        other.choose_file(text)
        people = everyone(other)
        assert (people["Pat"], people["Sammy"], len(people)) == ((2, wins), (1, 0), 5)
    for _ in range(2):
        other.navigate(routes.YourGames())
        other.tap("Undo import")
        other.tap("Yes, undo")
    assert everyone(other) == {"Lou": (1, 1), "pat": (1, 0), "Ed": (1, 0)}
    there.close()


def test_the_wins_on_a_version_1_pad_count_and_stored_changes_apply(browser):
    for key, name in (("pad", "score-pad-1"), ("people", "people-1")):
        browser.disk.texts[key] = (FIXTURES / f"{name}.json").read_text("utf-8")
    assert everyone(browser.tab()) == {"Joe": (3, 2), "Pat": (3, 1)}


def test_picking_a_name_for_a_seat_swaps_it_with_any_seat_that_has_it(browser, tab):
    tab.page.settings |= {"name0": "Kim", "name1": "Sam"}
    browser.disk.texts["settings"] = json.dumps({"version": 1} | tab.page.settings)
    tab.navigate(routes.Sheet("friends"), routes.SeatNames(0))
    assert tab.labels == ["Kim", "Pat", "Sam"]
    tab.tap("Sam")
    settings = json.loads(browser.disk.texts["settings"])
    assert (settings["name0"], settings["name1"], tab.page.announcements) == ("Sam", "Kim", 1)
    assert tab.routes == (routes.Sheet("friends"),)


def pick_and_play(browser, tab, *names):
    """Pick these people for the first seats, finish a game, and return the seats' names."""
    for seat, name in enumerate(names):
        tab.navigate(routes.Sheet("friends"), routes.SeatNames(seat))
        tab.tap(name)
    settings = json.loads(browser.disk.texts["settings"])
    seated = [settings.get(f"name{seat}", "") for seat in range(3)]
    browser.history.put(saved(FINISHED, FRIENDS, seated))
    return seated


@pytest.mark.parametrize(
    ("names", "seated"),
    [
        (("Margaret Vanderberg", "Al", "Bo"), ["Margaret Vander…", "Al", "Bo"]),
        (
            ("Bartholomew Vanderberg Sr", "Bartholomew Vanderberg Jr", "Al"),
            ["Bartholo…berg Sr", "Bartholo…berg Jr", "Al"],
        ),
        (
            ("Richard Anderson", "Richard Anderson Jr", "Al"),
            ["Richard Anderson", "Richard Anderso…", "Al"],
        ),
    ],
)
def test_a_long_name_that_is_picked_for_a_seat_stays_one_person(browser, names, seated):
    tab = begin(browser, names=names)
    assert pick_and_play(browser, tab, *names) == seated
    assert {name: games for name, (games, _) in everyone(tab).items()} == dict.fromkeys(names, 1)


@pytest.mark.parametrize("name", ["Margaret Vanderberg", "Bartholomew Vanderberg Jr"])
def test_a_long_name_that_is_typed_for_a_seat_counts_for_that_person(browser, name):
    names = ("Margaret Vanderberg", "Bartholomew Vanderberg Sr", "Bartholomew Vanderberg Jr")
    tab = begin(browser, names=names)
    browser.history.put(saved(FINISHED, names=(name, "", "")))
    games = {name: games for name, (games, _) in everyone(tab).items()}
    assert games == dict.fromkeys(names, 0) | {name: 1}


def test_a_long_name_keeps_its_seat_and_its_games_through_a_rename(browser):
    tab = begin(browser, names=("Margaret Vanderburg", "Al", "Bo"))
    pick_and_play(browser, tab, "Margaret Vanderburg", "Al", "Bo")
    rename(tab, "Margaret Vanderburg", "Peggy Ann Vanderberg")
    assert pick_and_play(browser, tab)[0] == "Peggy Ann Vande…"
    games = {name: games for name, (games, _) in everyone(tab).items()}
    assert games == {"Peggy Ann Vanderberg": 2, "Al": 2, "Bo": 2}


def test_a_long_name_is_known_after_someone_else_has_taken_the_old_one(browser, tab):
    rename(tab, "Pat", "Patricia Ann Vanderberg")
    play_again(tab, "Pat", "Sam", "Kim")
    pick_and_play(browser, tab, "Patricia Ann Vanderberg", "Sam", "Kim")
    games = {name: games for name, (games, _) in everyone(tab).items()}
    assert games == {"Patricia Ann Vanderberg": 2, "Pat": 1, "Sam": 3, "Kim": 3}


def test_the_evenings_tally_knows_a_name_in_another_case():
    store = FakeStore(Disk())
    note_win(store, saved(FINISHED, FRIENDS, ("Pat", "Mary Ann", "Kim")))
    assert sum(evening_of(store, saved(SECOND_HAND, FRIENDS, ("pat", "MaryAnn", "KIM"))).wins) == 1
