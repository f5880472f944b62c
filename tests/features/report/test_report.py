"""Grading during play, the report card, and how grades are kept."""

import asyncio
import re
from itertools import count

import pytest

from euchre3 import Game, make_bot
from euchre3.app import routes
from euchre3.app.controls import Button
from euchre3.coach import advice
from euchre3.engine.moves import CALL, PASS
from euchre3.features.report import grader
from euchre3.features.report.card import card_blocks
from euchre3.features.report.grading import CARD, Grading, card_in, marks_in
from euchre3.features.table import taps
from euchre3.features.table.ui_state import Waiting
from euchre3.session.pacing import result_of, work_briefly
from euchre3.storage.grades import stored_grades
from euchre3.storage.save import GameKind, Save
from tests.app.fake_page import Browser, FakeStore, parts_of
from tests.app.games import FINISHED, SECOND_HAND
from tests.coach.samples import made_up_card
from tests.session.sure_things import sure_march
from tests.support import FIXTURES, game_of, saved

SURE = game_of(sure_march())


@pytest.fixture(autouse=True)
def _spare_time(browser):
    browser.spare_time.set()


def entries(browser, save):
    return stored_grades(FakeStore(browser.disk), save.id).get()


def graded(browser):
    return [key.removeprefix("grades:") for key in browser.disk.texts if key.startswith("grades:")]


def shown(tab, identity):
    (part,) = (p for p in parts_of(tab.page.scene) if getattr(p, "id", None) == identity)
    return part.prose


def test_a_game_ends_with_its_card_and_the_worst_decision_can_be_tried_again(browser, grading):
    tab = browser.at_table(save := saved(SURE))
    tab.press(taps.Play(PASS))
    while tab.save.game.winner is None:
        view = tab.session.state.view
        tab.press(
            taps.Play(make_bot("strong").choose(view)) if view.legal_moves() else taps.NextHand()
        )
    card = card_in(entries(browser, save))
    assert (card.worst, card.coach_won) == ((1, 0), True)
    assert shown(tab, "report-accuracy") == str(card.accuracy) != "100"
    tab.tap("Try it again")
    assert (tab.session.state.view, tab.save.kind) == (sure_march().view(0), GameKind.PRACTICE)


def test_the_card_needs_no_more_work_than_the_last_move_brings(browser, monkeypatch):
    tab = browser.at_table(saved(SURE))
    tab.press(taps.Play(CALL["H"]))
    for name in ("luck_of", "coachs_game"):
        monkeypatch.setattr(f"euchre3.features.report.grading.{name}", None)
    tab.finish_game()
    assert "The cards were with you." in shown(tab, "report-verdict")


def test_no_mark_is_stored_or_shown_before_its_hand_is_over(browser, grading):
    tab = browser.at_table(save := saved(game_of(sure_march(scores=(0, 0, 0)))))
    tab.press(taps.Play(PASS))
    while tab.session.waiting is not Waiting.RESULT:
        assert not any(name.startswith("marks") for name in entries(browser, save))
        assert "report" not in tab.page.markup["table"]
        tab.move()
    assert marks_in(entries(browser, save), tab.session.state.view, 1).mark_at(0).grade.is_mistake


def test_a_player_who_follows_every_hint_has_no_decisions_even_after_a_reload(browser):
    tab = browser.at_table(saved(SURE))
    while tab.session.waiting is Waiting.PERSON:
        tab.tap("Hint")
        tab.back()
        tab = tab.reload()
        tab.move()
    assert shown(tab, "report-verdict") == (
        "No decisions of your own this time. The cards were with you."
    )


def test_undo_leaves_no_old_mark_and_the_second_try_does_not_count(browser):
    tab = browser.at_table(save := saved(game_of(sure_march(scores=(0, 0, 0)))))
    tab.press(taps.Play(PASS))
    tab.finish_hand()
    while tab.session.state.board.history:
        tab.press(taps.Undo())
    tab = tab.reload()
    tab.press(taps.Play(CALL["H"]))
    tab.finish_hand()
    assert sum(name.startswith("marks") for name in entries(browser, save)) == 1
    assert marks_in(entries(browser, save), tab.session.state.view, 1).mark_at(0).grade.is_good
    assert 0 in entries(browser, save)["helped 1"]


def test_an_older_game_with_hints_is_given_no_accuracy(browser):
    tab = browser.at_table(save := saved(FINISHED).revised(FINISHED, "hint"))
    assert (shown(tab, "report-accuracy"), card_in(entries(browser, save)).decisions) == ("", None)


def test_friends_on_one_device_each_have_a_card_but_none_joins_the_progress(browser):
    tab = browser.at_table(save := saved(FINISHED, (None, None, "casual"), ("Pat", "Sam", "")))
    for seat, name in enumerate(("Pat", "Sam")):
        tab.tap(name)
        score = FINISHED.scores[seat]
        assert re.search(rf"your {score}\.|scored {score} too", tab.page.markup["table"])
        assert [str(button.label) for button in tab.all(Button) if button.pressed] == [name]
    assert card_in(entries(browser, save)) is None


def test_nothing_is_graded_until_the_page_is_idle_and_then_the_latest_game_is_first(browser):
    browser.spare_time.clear()
    saves = [saved(FINISHED)._replace(started=f"2026-01-0{day}") for day in (2, 3, 1)]
    browser.history.put(*saves)
    browser.tab(stack=(routes.YourGames(),))
    assert graded(browser) == []
    browser.run(browser.spare_time.set)
    assert graded(browser) == [saves[index].id for index in (1, 0, 2)]


def test_grading_waits_while_a_bot_or_a_hint_is_thinking(browser):
    page, steps = browser.tab().page, iter(range(3))

    async def both():
        thinking = page.spawn(result_of(_ for _ in count()))
        await asyncio.sleep(0)
        assert not await work_briefly(steps) and next(steps) == 0
        thinking.cancel()
        await asyncio.wait([thinking])
        assert await work_briefly(steps)

    browser.run(lambda: page.spawn(both()))


def test_grades_go_with_an_export_and_leave_with_their_game(browser):
    browser.history.put(save := saved(FINISHED))
    tab = browser.tab(stack=(routes.YourGames(),))
    tab.tap("Export")
    elsewhere = Browser()
    other = elsewhere.tab(stack=(routes.YourGames(),))
    other.choose_file(tab.page.downloads[0][1])
    assert card_in(entries(elsewhere, save)) == card_in(entries(browser, save)) is not None
    for each, labels in ((other, ("Undo import", "Yes, undo")), (tab, ("Remove", "Yes, remove"))):
        for label in labels:
            each.tap(label)
        assert graded(each.browser) == []
    elsewhere.close()


def test_only_the_grades_of_the_latest_games_and_of_unfinished_ones_are_kept(browser, monkeypatch):
    monkeypatch.setattr(grader, "MOST_KEPT", 1)
    monkeypatch.setattr(grader, "LATEST_GAMES", 0)
    old, new = (saved(FINISHED)._replace(started=f"2026-01-0{day}") for day in (1, 2))
    browser.history.put(old, new)
    browser.save_new(unfinished := saved(SECOND_HAND))
    browser.disk.texts |= {
        f"grades:{name}": "{" for name in (old.id, new.id, unfinished.id, "gone")
    }
    browser.tab(stack=(routes.YourGames(),))
    assert graded(browser) == [new.id, unfinished.id]


def version_1():
    save, grades = (FIXTURES / "grades-1.txt").read_text().splitlines()
    return Save.from_text(save), grades


def test_version_1_opens_whole_with_no_search(browser, monkeypatch):
    save, grades = version_1()
    browser.disk.texts[f"grades:{save.id}"] = grades
    monkeypatch.setattr(advice, "evaluate", None)
    tab = browser.at_table(save)
    assert browser.disk.texts[f"grades:{save.id}"] == grades
    card = card_in(entries(browser, save))
    assert (card.decisions, card.loss, card.seats) == (29, 0.9059, 3)
    assert shown(tab, "report-accuracy") == str(card.accuracy)
    assert shown(tab, "report-luck").words == "Good"


@pytest.mark.parametrize(("made", "is_placed"), [(7, False), (8, True)])
def test_a_card_with_too_few_decisions_puts_no_dot_among_the_levels(made, is_placed):
    grading = Grading(None)
    grading.cards[0] = made_up_card(decisions=made)
    *_, meter = card_blocks(saved(FINISHED), 0, grading)[1].blocks
    assert (meter.value is not None) == is_placed


def test_a_card_for_an_unknown_size_of_table_is_damaged():
    cards = [card_in({CARD: [*made_up_card(seats=seats, worst=[])]}) for seats in (4, 5)]
    assert cards == [made_up_card(seats=4), None]


@pytest.mark.parametrize(
    "damage",
    [
        lambda text: text[:90],
        lambda text: text.replace('"call H"', '"took"'),
        lambda text: text.replace('[0,"blunder"', '[99,"blunder"'),
        lambda text: text.replace('"luck 1":[', '"luck 1":[1.0,'),
        lambda text: text.replace('"coach 0":[', '"coach 0":[[],'),
        lambda text: text.replace('"luck 1":[0.67', '"luck 1":[NaN'),
        lambda text: text.replace("true,1.02,", "true,Infinity,"),
    ],
    ids=range(7),
)
def test_damaged_grades_are_worked_out_again(browser, grading, damage):
    save, grades = version_1()
    save = save._replace(game=Game(save.game.rules, save.game.seed, save.game.hands[:1]))
    browser.disk.texts[f"grades:{save.id}"] = damage(grades)
    browser.at_table(save)
    assert damage(grades) != grades
    assert not re.search("NaN|Infinity", browser.disk.texts[f"grades:{save.id}"])
    assert [len(entries(browser, save)[name]) for name in ("luck 1", "coach 0")] == [3, 3]
    assert marks_in(entries(browser, save), save.game.hands[0].view(0), 1).marks[0].best == "call H"


def test_a_newer_releases_grades_are_left_alone(browser):
    save = saved(FINISHED)
    browser.disk.texts[f"grades:{save.id}"] = newer = '{"version": 2}'
    assert shown(browser.at_table(save), "report-accuracy")
    assert browser.disk.texts[f"grades:{save.id}"] == newer
