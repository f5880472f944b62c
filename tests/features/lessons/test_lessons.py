import json
import re

import pytest

from euchre3.ai import make_bot
from euchre3.ai.bots.casual import suggested_five
from euchre3.app import routes
from euchre3.engine.board import Phase
from euchre3.engine.moves import PLAY
from euchre3.engine.notation import read_move
from euchre3.engine.phrase import Phrase
from euchre3.features.lessons.course import BASICS, LAST, LENGTH, LESSONS
from euchre3.features.lessons.idea_entries import with_cards
from euchre3.features.lessons.progress import KEY
from euchre3.features.lessons.script import LEARNER, Exercise, FreePlay, Remark
from euchre3.features.lessons.tutor import Tutor
from euchre3.features.table import taps
from euchre3.features.table.ui_state import Waiting
from euchre3.session.settings import Settings
from tests.features.table.tapping import run_bots
from tests.support import FIXTURES, ROOT

LEARN = routes.Sheet("learn")
LONGEST_NOTE = 125
"""What fits above the smallest table."""


def right_tap(tutor):
    if isinstance(tutor.step, Remark):
        return taps.GoOn(tutor.done)
    if isinstance(tutor.step, FreePlay):
        return taps.Play(tutor.state.view.legal_moves()[0])
    return taps.Play(read_move(tutor.step.move))


def stops(name):
    """The Tutor, each time that it waits for the learner before the lesson's end."""
    tutor = Tutor(name, 0, Settings(auto_play=True, always_ask=True))
    run_bots(tutor)
    while not tutor.finished:
        yield tutor
        before = tutor.done, tutor.state.revision
        tutor.press(right_tap(tutor))
        assert (tutor.done, tutor.state.revision) > before, "The table refused the script's step."
        run_bots(tutor)


def finish(tab):
    while not tab.session.finished:
        tab.press(right_tap(tab.session))


@pytest.mark.parametrize("name", LESSONS)
def test_every_wrong_tap_gets_a_reason_and_changes_nothing(name):
    assert len(LESSONS[name].ending) <= LONGEST_NOTE
    for tutor in stops(name):
        view, step, save = tutor.state.view, tutor.step, tutor.save
        assert tutor.scene().tip == with_cards(step.text)
        assert len(str(with_cards(step.text))) <= LONGEST_NOTE
        if not isinstance(step, Exercise):
            continue
        legal = view.legal_moves()
        wrong = [move for move in legal if move != read_move(step.move)]
        assert set(step.why_wrong) <= set(map(str, wrong))
        assert bool(step.otherwise) == bool(wrong)
        for move in wrong[:8]:
            tutor.press(taps.Play(move))
            scene = tutor.scene()
            assert scene.tip == with_cards(step.why_wrong.get(str(move), step.otherwise))
            assert len(str(scene.tip)) <= LONGEST_NOTE
            assert len(scene.news) == 1
        for card in view.cards if view.board.phase is Phase.PLAY else ():
            if PLAY[card] not in legal:
                tutor.press(taps.Explain(card))
                assert tutor.scene().controls.prompt == tutor.ui.refusal
        assert tutor.save is save


def test_the_learner_takes_every_seat_and_both_sides():
    boards = [Tutor(name, 99, Settings()).state.board for name in BASICS]
    assert {board.dealer for board in boards} == {0, 1, 2}
    assert {board.called.maker for board in boards} == {0, 1, 2}


@pytest.mark.parametrize(
    ("name", "scores"),
    [
        ("ordering-up", (1, 0, 0)),
        ("defending", (2, 0, 2)),
        ("partners-helping", (2, 0, 2, 0)),
    ],
)
def test_a_whole_hand_scores_as_its_ending_says(name, scores):
    assert Tutor(name, 99, Settings()).state.scores == scores


def points_after_any_play(hand, bots):
    if hand.to_act is None:
        return {hand.points}
    bot = bots[hand.to_act]
    moves = [bot.choose(hand.view(hand.to_act))] if bot else hand.legal_moves()
    return {points for move in moves for points in points_after_any_play(hand.play(move), bots)}


@pytest.mark.parametrize("name", LAST)
def test_a_last_lesson_scores_as_its_ending_says_however_it_is_played(name):
    save = Tutor(name, len(LAST[name].steps) - 1, Settings()).save
    bots = [each.level and make_bot(each.level, each.seed) for each in save.players]
    (points,) = points_after_any_play(save.game.hand, bots)
    assert f"for {points[LEARNER]} point" in LAST[name].ending
    assert Tutor(name, 99, Settings()).state.scores == points


def test_exchanges_lesson_shows_and_explains_flip_early_and_alone():
    notes, shown = "", set()
    for tutor in stops("exchange"):
        notes += tutor.step.text
        if aside := tutor.scene().controls.aside:
            assert aside.label in notes
            shown.add(aside.label)
    assert shown == {"Flip early", "Alone"}


def test_a_note_on_a_trick_keeps_it_on_the_table():
    winners = [
        next(each.side for each in scene.trick if each.note == "Wins")
        for tutor in stops("trump")
        if tutor.waiting is Waiting.READING and (scene := tutor.scene()).trick
    ]
    assert winners == ["me", "right"]


def test_a_second_tap_on_go_on_skips_no_note():
    tutor = Tutor("tricks", 0, Settings())
    tutor.press(taps.GoOn(0))
    tutor.press(taps.GoOn(0))
    assert tutor.done == 1


@pytest.mark.parametrize("name", ["tricks", "following"])
def test_trump_and_sides_go_unmentioned_until_they_are_taught(browser, name):
    tab = browser.tab(stack=(routes.Lesson(name),))
    while not tab.session.finished:
        shown = " ".join(str(part) for part in tab.all(str | Phrase)).lower()
        assert not re.search("trump|maker|defend|partner|euchre|(fox|owl) called", shown)
        tab.press(right_tap(tab.session))


def test_suggest_picks_the_five_that_the_dummys_lesson_wants():
    for tutor in stops("cutthroat"):
        if tutor.state.board.phase is Phase.BURY:
            view, buried = tutor.state.view, read_move(tutor.step.move).cards
    assert set(suggested_five(view)) == set(view.cards) - set(buried)


@pytest.mark.parametrize("name", ["trump", "defending", "exchange"])
def test_a_reload_anywhere_in_a_lesson_stays_there(browser, name):
    tab = browser.tab(stack=(routes.Lesson(name),))
    while not (tab.session.finished or isinstance(tab.session.step, FreePlay)):
        before, tab = tab.page.scene, tab.reload()
        after = tab.page.scene
        assert (after.tip, after.controls, after.trick) == (
            before.tip,
            before.controls,
            before.trick,
        )
        tab.press(right_tap(tab.session))


@pytest.mark.parametrize("game", ["cutthroat", "classic", "exchange"])
def test_the_last_lesson_points_to_hint_and_deals_a_game_against_beginners(browser, game):
    tab = browser.tab(stack=(LEARN, routes.Lesson(game)), level="expert")
    while not isinstance(tab.session.step, FreePlay):
        tab.press(right_tap(tab.session))
    tab.tap("Hint")
    tab.press(*tab.offered(taps.Play))
    finish(tab)
    assert tab.page.scene.result and not browser.disk.games
    tab.tap("Deal a real game")
    assert tab.routes == (routes.Table(tab.save.id),)
    assert tab.save.game.rules.game == tab.page.settings["game"] == game
    assert tab.page.settings["level"] == "beginner"
    assert [player.level for player in tab.save.players] == [None, "beginner", "beginner"]
    assert (tab.save.own_seat, tab.save.assists) == (LEARNER, type(tab.save.assists)())
    browser.run(tab.router.settings_changed)
    assert tab.session.ui.rematch.levels == (None, "beginner", "beginner")


def test_the_partners_lesson_takes_three_hands_and_deals_partners(browser):
    tab = browser.tab(stack=(LEARN, routes.Lesson("defending")))
    for way_on in ("Partners", "Next hand", "Next hand", "Deal a real game"):
        assert '"partners"' not in browser.disk.texts.get(KEY, "")
        finish(tab)
        tab.tap(way_on)
    assert '"partners"' in browser.disk.texts[KEY]
    assert tab.save.game.rules.game == tab.page.settings["game"] == "partners"
    assert [player.level for player in tab.save.players] == [None, *["beginner"] * 3]


def test_the_loner_is_called_with_the_controls_on_show(browser):
    tab = browser.tab(stack=(routes.Lesson("partners"),))
    for label in ("Go on", "Pick it up", "Alone", "Pick it up"):
        assert not tab.session.state.board.contract
        tab.tap(label)
    assert tab.session.state.board.called.alone


def test_each_lesson_leads_to_the_next_and_is_noted_as_done(browser):
    tab = browser.tab(stack=(LEARN, routes.Lesson("tricks")))
    for name in BASICS:
        assert tab.routes[:-1] == (LEARN,)
        assert name not in browser.disk.texts.get(KEY, "")
        finish(tab)
        tab.tap("Next lesson" if "Next lesson" in tab.labels else "Exchange")
    assert tab.routes[-1].name == "exchange"
    assert json.loads(browser.disk.texts[KEY]) == json.loads(
        (FIXTURES / "lessons-1.json").read_text()
    )


@pytest.mark.parametrize(
    ("stored", "after"),
    [
        ('{"version": 1, "done": ["trump"]}', '{"version": 1, "done": ["trump", "passing"]}'),
        ('{"version": 1, "done"', '{"version": 1, "done": ["passing"]}'),
        ('{"version": 2}', '{"version": 2}'),
    ],
)
def test_progress_joins_what_another_tab_has_stored_meanwhile(browser, stored, after):
    tab = browser.tab(stack=(routes.Lesson("passing"),))
    browser.disk.texts[KEY] = stored
    finish(tab)
    assert browser.disk.texts[KEY] == after


def test_a_lesson_that_this_release_lacks_leads_back_to_learn(browser):
    tab = browser.tab(stack=(LEARN, routes.Lesson("juggling")))
    assert (tab.routes, tab.page.notices) == ((LEARN,), ["There is no such lesson."])


def test_the_learn_page_counts_the_lessons_rightly():
    page = (ROOT / "static/pages/learn.html").read_text("utf-8")
    assert f'max="{LENGTH}"' in page
    assert f'["Lesson","{next(iter(BASICS))}",0]' in page
