"""A night from its list of names to its standings, on the stand-in page."""

import csv
import io

import pytest

from euchre3.app import routes
from euchre3.app.blocks import Grid
from euchre3.features.night.new_night import StartNight, ToggleGuest
from euchre3.features.night.players_panel import CHANGED_ELSEWHERE, ApplyPlayers, SwitchHere
from euchre3.features.night.rounds_panel import UNAPPLIED, UNSAVED, TableCard
from euchre3.features.night.standings import standings
from euchre3.features.night.stored import CANT_SAVE, GONE
from euchre3.features.night.totals_panel import RESEATED
from euchre3.features.pad.hand_form import CorrectHand, ScoreHand
from euchre3.features.pad.table_panel import TYPED_INSTEAD
from tests.app.fake_page import Browser
from tests.features.night.hosting import (
    NAMES,
    enter,
    open_table,
    play_round,
    said,
    shown_points,
    start,
    stored,
)


def seats(browser):
    return [each.seats for each in stored(browser).rounds]


def records(browser):
    """Each person's games, wins, loners and euchres."""
    (grid,) = browser.tab(stack=(routes.People(),)).all(Grid)
    return {str(name.label): tuple(map(int, figures)) for name, *figures in grid.rows}


def score(tab, *hands):
    for maker, tricks in hands:
        tab.fill("pad-maker", str(maker))
        tab.tap(str(tricks))
        tab.press(ScoreHand())


def test_a_whole_night(browser):
    tab = start(browser)
    assert (tab.panel.title, tab.page.awake) == ("Round 1 of 3", True)
    assert [str(card.about).partition(" ·")[0] for card in tab.all(TableCard)] == [
        *("8 hands", "8 hands", "9 hands of Exchange")
    ]
    assert said(tab, "night-fairness").startswith("Nobody has the same partner twice")
    play_round(tab)
    first = stored(browser).rounds[0]
    tab.tap("Seat round 2")

    tab.tap("Players")
    tab.fill("night-arrival", "Flo")
    tab.tap("Done")
    tab.tap("Not yet")
    assert stored(browser).rounds[0] == first and len(tab.all(TableCard)[2].sides) == 2
    play_round(tab)
    tab.tap("‹ Round 1")
    enter(tab, 2, 20, 2, 2, loners=(0, 0, 0))
    tab.tap("Back to round 2")
    tab.tap("Seat round 3")
    play_round(tab)
    tab.tap("Who won?")

    winner = NAMES[first.seats.tables[2][0]]
    lines = standings(stored(browser))
    assert sum(line.total for line in lines) == 10 * (24 * 3 + 24 * 3 + 24 * 3)
    assert tab.panel.title == "Final standings" and lines[0].loners == 3
    assert said(tab, "night-verdict") == f"{winner} wins with {lines[0].total // 10}."
    assert (
        "A missed round scores nothing. <bdi>Flo</bdi> missed round 1." in tab.page.markup["panel"]
    )
    assert records(browser)[winner] == (3, lines[0].won, 3, 0) and records(browser)["Flo"][0] == 2

    before = stored(browser).rounds
    tab.tap("Add a round")
    tab.tap("Done")
    tab.tap("Seat round 4")
    assert (tab.panel.title, stored(browser).rounds[:3]) == ("Round 4 of 4", before)
    assert said(tab, "night-fairness").startswith("Nobody has the same partner twice")


def test_a_list_that_cannot_be_used_says_why_and_outlasts_a_reload(browser):
    tab = start(browser, ("Pat", "Lee", "Mary Ann", "maryann"), length="target 7")
    assert "“Mary Ann” is on the list more than once" in tab.problem
    tab = tab.reload()
    assert tab.part("night-names").value.endswith("maryann")
    tab.fill("night-names", "Pat, Lee, Sam, Kim, 555-0100")
    assert "Not read as a name" in tab.page.markup["panel"]
    tab.tap("Seat round 1")
    assert str(tab.all(TableCard)[0].about).startswith("Game to 7")


def test_names_from_earlier_nights_are_picked_and_long_ones_stay_whole(browser):
    names = ("Smith, Barb", "Bartholomew Vanderberg Senior", "Bartholomew Vanderberg Junior", "Al")
    start(browser, [f'"{name}"' for name in names])
    tab = browser.tab(stack=(routes.NewNight(),))
    for name in (*names, "Al", "Al"):
        tab.press(ToggleGuest(name))
    tab.tap("Seat round 1")
    assert all(name in tab.page.markup["panel"] for name in names) and {*records(browser)} == {
        *names
    }
    pad = browser.tab(stack=(routes.ScorePad(),))
    for label in (*names[:3], "Start scoring"):
        pad.tap(label)
    assert {*records(browser)} == {*names}


def test_a_total_that_cannot_be_is_queried_and_can_be_kept(browser):
    tab = start(browser)
    enter(tab, 0, 7, "")
    assert tab.problem.startswith("Fill in every side")
    tab.fill("night-points-1", "55")
    tab.tap("Save")
    assert tab.problem == "Is that right? 8 hands with no loners can’t add up to that."
    assert not stored(browser).rounds[0].has_scores
    tab.tap("Keep it anyway")
    assert shown_points(tab)[0] == ["7", "55"]
    open_table(tab, 0)
    tab.tap("Clear")
    tab.tap("Yes, clear it")
    assert shown_points(tab)[0] == ["", ""]


def test_the_house_rules_of_the_start_screen_hold_all_night(browser):
    start(browser, settings={"partners.euchre_points": "3"})
    tab = browser.tab(stack=(routes.NightRounds(stored(browser).id),))
    enter(tab, 0, 12, 12)
    assert shown_points(tab)[0] == ["12", "12"]


def test_neither_a_reload_nor_back_loses_totals_and_the_table_says_they_are_not_saved(browser):
    tab = start(browser)
    open_table(tab, 1)
    tab.fill("night-points-0", "9")
    tab = tab.reload()
    assert tab.part("night-points-0").value == "9"
    tab.back()
    enter(tab, 0, 7, 5)
    assert [UNSAVED in str(card.about) for card in tab.all(TableCard)] == [False, True, False]
    open_table(tab, 1)
    tab.fill("night-points-1", "3")
    tab.tap("Save")
    open_table(tab, 1)
    tab.fill("night-points-1", "4")
    tab.tap("Discard changes")
    tab.back()
    assert shown_points(tab)[1] == ["9", "3"] and UNSAVED not in tab.page.markup["panel"]


@pytest.mark.parametrize(
    ("labels", "count"), [(("Done", "Not yet"), 12), (("Discard changes",), 11)]
)
def test_back_keeps_changes_to_the_players_and_the_round_says_they_wait(browser, labels, count):
    tab = start(browser)
    tab.tap("Players")
    tab.fill("night-arrival", "Flo")
    tab.back()
    assert (tab.problem, stored(browser).names) == (UNAPPLIED, NAMES)
    for label in ("Players", *labels):
        tab.tap(label)
    tab.navigate(tab.routes[0])
    assert (tab.problem, len(stored(browser).names)) == ("", count)


def test_a_night_that_is_removed_takes_its_drafts_along(browser):
    tab = start(browser)
    open_table(tab, 1)
    tab.fill("night-points-0", "9")
    tab.navigate(routes.Nights())
    tab.tap("Remove")
    tab.tap("Yes, remove")
    assert not browser.disk.texts


@pytest.mark.parametrize(
    ("game", "points"), [("exchange", "7.3"), ("cutthroat", "8"), ("classic", "8")]
)
def test_the_form_says_what_a_game_to_a_target_is_worth_at_three(browser, game, points):
    tab = browser.tab(stack=(routes.NewNight(),))
    tab.fill("night-names", ",".join(NAMES))
    tab.fill("night-left-over", game)
    tab.fill("night-length", "target 10")
    assert f"about {points} points each, against 7.9" in said(tab, "night-seating")


def test_going_on_without_a_table_asks_first_and_the_standings_say_so(browser):
    tab = start(browser)
    enter(tab, 0, 7, 5)
    tab.tap("Seat round 2")
    assert said(tab, "pad-note").startswith("No score yet from 2 tables")
    tab.tap("Seat round 2")
    assert tab.reload().panel.title == "Round 2 of 3"
    tab = browser.tab(stack=(routes.NightRounds(stored(browser).id, standings=True),))
    assert "Not in yet: tables 2 and 3 of round 1." in tab.page.markup["panel"]


def test_a_score_in_the_wrong_round_can_be_taken_back(browser):
    tab = start(browser)
    tab.tap("Round 2 ›")
    enter(tab, 0, 7, 5)
    assert stored(browser).current == 1
    open_table(tab, 0)
    for label in ("Clear", "Yes, clear it", "‹ Round 1", "Play round 1"):
        tab.tap(label)
    assert (stored(browser).current, tab.panel.title) == (0, "Round 1 of 3")


def test_a_stand_in_takes_the_seats_from_the_next_round_and_nobody_moves(browser):
    tab = start(browser)
    before = seats(browser)
    tab.tap("Players")
    tab.press(SwitchHere(0))
    tab.fill("night-arrival", "Flo")
    tab.tap("Add")
    assert said(tab, "pad-note") == "Flo stands in for Pat. Nobody else moves."
    tab.tap("Done")
    tab.tap("Yes")
    assert [each.players for each in seats(browser)] == [
        before[0].players,
        *(tuple(player or 11 for player in each.players) for each in before[1:]),
    ]


@pytest.mark.parametrize("rounds", [1, 3])
def test_a_stand_in_scores_this_round_if_the_leavers_table_has_not_been_dealt(browser, rounds):
    tab = start(browser, rounds=rounds)
    enter(tab, 0, 7, 5)
    leaver = seats(browser)[0].tables[1][0]
    tab.tap("Players")
    tab.press(SwitchHere(leaver))
    tab.fill("night-arrival", "Flo")
    tab.tap("Done")
    assert said(tab, "pad-note") == "Has round 1 been dealt at their table?"
    tab.tap("Not yet")
    enter(tab, 1, 9, 3)
    totals = {line.name: line.total for line in standings(stored(browser))}
    assert shown_points(tab)[:2] == [["7", "5"], ["9", "3"]]
    assert totals["Flo"] == 90 and NAMES[leaver] not in totals


def test_a_leaver_keeps_a_score_that_is_in_and_the_page_says_when_the_change_starts(browser):
    tab = start(browser)
    enter(tab, 0, 7, 5)
    first = stored(browser).rounds[0]
    leaver = first.seats.tables[0][0]
    tab.tap("Players")
    tab.press(SwitchHere(leaver))
    assert said(tab, "pad-note").endswith("Everyone gets new seats from round 2.")
    tab.fill("night-arrival", "Flo")
    tab.tap("Add")
    assert said(tab, "pad-note").startswith(f"Flo stands in for {NAMES[leaver]} from round 2.")
    tab.tap("Done")
    assert stored(browser).rounds[0] == first and 11 in seats(browser)[1].players


def test_the_table_of_three_can_read_its_rules(browser):
    tab = start(browser)
    tab.tap("How to play Exchange")
    assert "9 hands of Exchange." in tab.page.markup["panel"]
    assert "swaps all five cards" in tab.page.markup["panel"]
    assert not any("How to play" in label for label in start(browser, NAMES[:8]).labels)


def test_someone_leaves_and_comes_back_and_a_begun_round_stays(browser):
    tab = start(browser)
    enter(tab, 0, 7, 5)
    first = stored(browser).rounds[0]
    tab.tap("Players")
    tab.press(SwitchHere(3))
    tab.fill("night-length", "hands 4")
    tab.tap("Done")
    night = stored(browser)
    assert night.rounds[0] == first and 3 not in night.rounds[1].seats.players
    assert [table.hands for table in night.tables(1)] == [4, 5, 5]
    tab.tap("Players")
    tab.fill("night-arrival", " kim")
    tab.tap("Done")
    assert stored(browser).names == NAMES and 3 in seats(browser)[1].players


@pytest.mark.parametrize(
    ("field", "typed", "cause"),
    [
        ("night-arrival", "pat", "more than once"),
        ("night-name-1", " ", "Everyone needs a name"),
        ("night-arrival", "Flo", "Add a round"),
    ],
)
def test_a_change_that_cannot_be_made_says_why(browser, field, typed, cause):
    tab = start(browser, NAMES[:4], rounds=1)
    play_round(tab)
    before = stored(browser)
    tab.tap("Players")
    tab.fill(field, typed)
    tab.tap("Done")
    assert cause in tab.problem and stored(browser) == before


def test_the_last_round_is_not_seated_again_while_it_is_being_played(browser):
    tab = start(browser, rounds=1)
    before = stored(browser)
    tab.tap("Players")
    tab.press(SwitchHere(0))
    tab.tap("Done")
    tab.tap("Yes")
    assert tab.problem.startswith("Round 1 has begun") and stored(browser) == before


def test_a_name_is_corrected_without_moving_anyone_and_three_are_too_few(browser):
    tab = start(browser, NAMES[:4])
    before = seats(browser)
    tab.tap("Players")
    tab.fill("night-name-0", "Patty")
    tab.press(SwitchHere(1))
    tab.tap("Done")
    assert tab.problem == "A round takes 4 to 48 players, not 3."
    tab.press(SwitchHere(1))
    tab.tap("Done")
    assert (stored(browser).names[0], seats(browser)) == ("Patty", before)


def test_a_rename_in_people_shows_in_the_night(browser):
    tab = start(browser)
    people = browser.tab(stack=(routes.People(),))
    people.tap("Pat")
    people.fill("person-name", "Patricia Ann Vanderberg")
    people.tap("Rename")
    tab.hear_of_storage()
    assert "Patricia Ann Vanderberg" in tab.page.markup["panel"]


def test_a_name_that_a_rename_has_freed_can_arrive_as_someone_new(browser):
    tab = start(browser, NAMES[:7])
    play_round(tab)
    tab.tap("Seat round 2")
    people = browser.tab(stack=(routes.People(),))
    people.tap("Pat")
    people.fill("person-name", "Patricia")
    people.tap("Rename")
    tab.tap("Players")
    tab.fill("night-arrival", "Pat")
    tab.tap("Done")
    tab.tap("Not yet")
    play_round(tab)
    assert (records(browser)["Patricia"][0], records(browser)["Pat"][0]) == (2, 1)


def test_a_table_on_the_pad_ends_at_its_count_and_counts_once(browser):
    tab = start(browser, NAMES[:4], length="hands 3")
    open_table(tab, 0)
    tab.tap("Score hand by hand")
    score(tab, (0, 2))
    tab.tap("No call")
    tab.press(ScoreHand())
    tab = tab.reload()
    assert said(tab, "pad-turn").startswith("Hand 2 of 3.")
    score(tab, (0, 3), (2, 4))
    assert "It’s a tie." in tab.page.markup["panel"] and "pad" not in browser.disk.texts
    names = [NAMES[player] for player in seats(browser)[0].tables[0]]
    assert [records(browser)[name] for name in names] == [(1, 0, 0, 0), (1, 0, 0, 1)] * 2

    tab.press(CorrectHand(3))
    for label in ("5", "Alone", "Save"):
        tab.tap(label)
    assert stored(browser).rounds[0].results[0][:2] == ((5, 2, 5, 2), (0, 0, 1, 0))
    tab.tap("Undo")
    tab.press(CorrectHand(0))
    tab.tap("Remove")
    assert not stored(browser).rounds[0].has_scores
    score(tab, (1, 3))
    tab.tap("Back to round 1")
    assert shown_points(tab) == [["2", "1"]]


def test_typed_totals_outlast_a_look_at_the_pad_but_not_a_change_to_its_hands(browser):
    tab = start(browser, NAMES[:4], length="hands 2")
    open_table(tab, 0)
    tab.tap("Score hand by hand")
    score(tab, (0, 3), (0, 3))
    tab.tap("Back to round 1")
    enter(tab, 0, 1, 2)
    open_table(tab, 0)
    tab.tap("Open its score pad")
    tab.press(CorrectHand(0))
    tab.tap("Cancel")
    assert stored(browser).rounds[0].results[0].points == (1, 2, 1, 2)
    assert TYPED_INSTEAD in tab.page.markup["panel"]
    tab.press(CorrectHand(0))
    for label in ("5", "Save"):
        tab.tap(label)
    assert stored(browser).rounds[0].results[0].points == (3, 0, 3, 0)


def test_a_table_on_the_pad_can_play_to_a_target(browser):
    tab = start(browser, NAMES[:7], length="target 5", left_over="classic")
    open_table(tab, 1)
    tab.tap("Score hand by hand")
    score(tab, (1, 5), (1, 5))
    tab.tap("Back to round 1")
    assert shown_points(tab)[1] == ["0", "6", "0"]


def test_two_tabs_enter_different_tables_and_neither_is_lost(browser):
    one = start(browser)
    other = browser.tab(stack=one.routes)
    tv = browser.tab(stack=(routes.NightTv(stored(browser).id),))
    open_table(one, 0)
    enter(other, 1, 9, 3)
    for side, points in enumerate("75"):
        one.fill(f"night-points-{side}", points)
    one.tap("Save")
    assert shown_points(one) == [["7", "5"], ["9", "3"], ["", "", ""]]
    tv.hear_of_storage()
    assert "<b>9</b>" in tv.page.markup["panel"]


def test_totals_are_not_given_to_people_whom_another_tab_has_seated(browser):
    one = start(browser)
    other = browser.tab(stack=one.routes)
    open_table(one, 0)
    for side, points in enumerate("75"):
        one.fill(f"night-points-{side}", points)
    other.tap("Players")
    other.press(SwitchHere(seats(browser)[0].tables[0][0]))
    other.press(ApplyPlayers(0))
    one.tap("Save")
    assert one.problem == RESEATED and not stored(browser).rounds[0].has_scores


def test_a_score_that_comes_while_rounds_are_planned_is_kept(browser):
    one = start(browser)
    key = f"night:{stored(browser).id}"
    unscored = browser.disk.texts[key]
    enter(one, 0, 7, 5)
    scored, browser.disk.texts[key] = browser.disk.texts[key], unscored
    one.tap("Players")
    one.press(SwitchHere(0))
    one.press(ApplyPlayers(0), turns=1)
    browser.disk.texts[key] = scored
    browser.run()
    assert (one.problem, browser.disk.texts[key]) == (CHANGED_ELSEWHERE, scored)


def test_with_storage_full_the_night_goes_on_and_is_saved_once_there_is_room(browser):
    browser.disk.full = True
    tab = start(browser)
    enter(tab, 0, 7, 5)
    assert (tab.problem, shown_points(tab)[0]) == (CANT_SAVE, ["7", "5"])
    browser.disk.full = False
    enter(tab, 1, 6, 6)
    assert (tab.problem, stored(browser).rounds[0].waiting_for) == ("", [2])


def test_a_second_tap_on_start_makes_no_second_night(browser):
    tab = browser.tab(stack=(routes.Nights(),))
    tab.fill("night-names", ",".join(NAMES))
    tab.press(StartNight(), turns=1)
    tab.press(StartNight())
    assert tab.routes == (routes.NightRounds(stored(browser).id),)


def test_past_nights_go_with_export_and_the_later_copy_wins(browser):
    tab, fresh = start(browser), Browser()
    games, there = (each.tab(stack=(routes.YourGames(),)) for each in (browser, fresh))
    games.tap("Export")
    enter(tab, 0, 7, 5)
    games.tap("Export")
    (_, earlier), (_, later) = games.page.downloads
    for text in (earlier, later, earlier):
        there.choose_file(text)
    assert stored(fresh) == stored(browser)
    fresh.close()

    nights = browser.tab(stack=(routes.Nights(),))
    assert nights.labels == ["Today · 11 players", "Remove", "New night", "Continue"]
    nights.tap("Remove")
    nights.tap("Yes, remove")
    tab.hear_of_storage()
    assert tab.problem == GONE


@pytest.mark.parametrize("text", ['{"version": 2}', '{"version": 1, "id": "a"'])
def test_a_night_that_cannot_be_read_is_listed_and_left_alone(browser, text):
    browser.disk.texts["night:a"] = text
    assert "can’t be opened" in browser.tab(stack=(routes.Nights(),)).page.markup["panel"]
    assert "can’t be opened" in browser.tab(stack=(routes.TableTotals("a", 0, 0),)).problem
    assert browser.disk.texts["night:a"] == text


def test_a_name_stays_text_wherever_it_is_shown_or_shared(browser):
    names = ("=SUM(A1)", "@Al", "May 5", "<b>Bo", 'José "Pepe"', "1e5", "April", "Jan B 2")
    tab = start(browser, names)
    play_round(tab)
    night = stored(browser).id
    tab.navigate(routes.NightShare(night))
    tab.fill("night-form", "csv")
    tab.tap("Save the file")
    name, text = tab.page.downloads[-1]
    heading, *rows = csv.reader(io.StringIO(text))
    assert name.endswith(".csv") and heading[0] == "\ufeffPlace"
    assert {row[1] for row in rows} == {
        "'=SUM(A1)",
        "'@Al",
        "'May 5",
        "'1e5",
        *names[3:5],
        *names[6:],
    }
    assert (rows[0][2:], rows[-1][0]) == (["7", "1", "0", "0", "7"], "5")
    for route, field, values in (
        (routes.NightShare(night), "night-form", ("text", "picture")),
        (routes.NightPrint(night), "night-sheet", ("seating", "cards", "standings")),
    ):
        tab.navigate(route)
        for value in values:
            tab.fill(field, value)
            assert "&lt;b&gt;Bo" in tab.page.markup["panel"]
            assert "<b>Bo" not in tab.page.markup["panel"]
