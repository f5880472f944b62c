import pytest

from euchre3.engine.named_games import GAMES
from euchre3.play.settings import Settings
from euchre3.ui import places
from euchre3.ui.lessons import SCRIPTS, lesson_at
from euchre3.ui.table import taps
from euchre3.ui.table.ui_state import Waiting
from tests.ui.table.tapping import run_bots


@pytest.mark.parametrize("variant", GAMES)
def test_a_lesson_takes_only_its_own_moves_and_ends_in_a_march(variant):
    lesson = lesson_at(variant, 0, Settings(auto_play=True, always_ask=True))
    for _ in SCRIPTS[variant].introduction:
        assert lesson.waiting is Waiting.INTRODUCTION
        lesson.press(taps.GoOn())
    for move, tip in filter(lambda step: step[1], SCRIPTS[variant].steps):
        run_bots(lesson)
        assert lesson.scene().tip == tip
        before = lesson.host.save
        for other in set(before.game.hand.legal_moves()) - {move}:
            lesson.press(taps.Play(other))
        assert lesson.host.save is before
        lesson.press(taps.Play(move))
    run_bots(lesson)
    assert lesson.state.scores == (lesson.state.board.rules.march_points, 0, 0)


@pytest.mark.parametrize("variant", GAMES)
def test_a_reload_anywhere_in_a_lesson_stays_there_and_nothing_is_stored(browser, variant):
    tab = browser.tab(trail=(places.Lesson(variant),))
    while not tab.page.scene.result:
        before, tab = tab.page.scene, tab.reload()
        assert (tab.page.scene.tip, tab.page.scene.controls) == (before.tip, before.controls)
        guide = tab.sitting.ui.guide
        tab.press(taps.GoOn() if guide.introducing else taps.Play(guide.move))
    tab.tap("Now play a real game")
    assert (tab.trail, tab.page.settings["game"], browser.disk.texts) == ((), variant, {})
