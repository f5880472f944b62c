"""The review, and stepping through its moves."""

import pytest

from euchre3.coach.review import decisions
from euchre3.formats.links import hand_link
from euchre3.formats.save import GameKind
from euchre3.play.statistics import GameSummary, counted
from euchre3.ui import places
from euchre3.ui.blocks import ChanceChart, Grid, Progress, Still, Text
from euchre3.ui.controls import Face
from euchre3.ui.panels.review import Replay
from euchre3.ui.panels.steps import ToggleOpenCards
from euchre3.ui.table import taps
from tests.support import saved
from tests.ui.games import FINISHED, SECOND_HAND, YOUR_BID

FIRST = FINISHED.hands[0]


def reviewing(browser, save, *more):
    tab = browser.at_table(save)
    tab.go(*tab.trail, places.Review(), *more)
    return tab


def test_a_review_grades_a_seat_and_a_reload_keeps_the_seat(browser):
    tab = reviewing(browser, saved(FINISHED))
    (chart,) = tab.all(ChanceChart)
    assert (len(chart.rows), chart.rows[-1][FINISHED.winner]) == (3, 1)
    assert tab.part("review-summary").prose and not tab.all(Progress)
    tab.fill("review-seat", "1")
    assert tab.reload().part("review-seat").chosen == "1"


def test_a_costly_move_is_listed_and_leads_to_its_step(browser):
    tab = browser.at_table(saved(YOUR_BID.play("pass")))
    tab.finish_hand()
    tab.tap("Review")
    listed = tab.part("review-list").buttons[0].intent
    tab.press(listed)
    assert (tab.trail[-1].step, len(tab.all(Grid))) == (listed.step, 1)


def test_grading_can_be_stopped_and_taken_up_again(browser):
    tab = browser.at_table(saved(SECOND_HAND))
    tab.open(places.Review(), turns=0)
    tab.tap("Stop")
    assert not tab.part("review-summary").prose
    tab.tap("Go on")
    assert tab.part("review-summary").prose


def test_the_seed_is_told_only_once_the_game_is_over(browser):
    for game, told in ((SECOND_HAND, False), (FINISHED, True)):
        tab = reviewing(browser, saved(game))
        assert (Text(str(game.seed), "address") in tab.all(Text)) is told
        assert ("Download the record" in tab.labels) is told


def test_there_is_nothing_to_review_in_a_first_hand(browser):
    assert reviewing(browser, saved(YOUR_BID)).problem


def test_a_replay_left_unfinished_is_kept_when_another_starts(browser):
    tab, replays = reviewing(browser, saved(SECOND_HAND)), set()
    for seat in (0, 1):
        tab.press(Replay(seat))
        assert (tab.save.people, tab.save.game.hand.deck) == ((seat,), FIRST.deck)
        replays.add(tab.save)
        tab.back()
    assert {*browser.shelf.contents()} == {tab.save, *replays}


def test_back_from_a_reloaded_replay_is_the_game_that_was_left(browser):
    browser.shelve(saved(YOUR_BID))
    tab = browser.tab("game=cutthroat&level=casual&seed=7")
    tab.finish_hand()
    left = tab.save
    tab.tap("Review")
    tab.press(Replay(0))
    tab = tab.reload()
    assert tab.save.kind is GameKind.PRACTICE
    tab.back()
    assert (tab.save, tab.trail[-1]) == (left, places.Review(number=1))


def test_a_replay_of_the_last_hand_is_not_counted_as_a_game(browser):
    tab = reviewing(browser, save := saved(FINISHED), places.Steps(places.Review(), 2))
    tab.tap("Play from here")
    tab.finish_game()
    summaries = [GameSummary.from_text(row.summary) for row in browser.history.rows.values()]
    assert (len(summaries), [each.id for each in counted(summaries)]) == (2, [save.id])


def test_a_hand_that_was_shared_alone_is_given_no_number(browser):
    tab = browser.tab(trail=(places.Review(places.Pasted(hand_link(FINISHED.hand, 0))),))
    assert tab.panel.title == "Review" and "Replay this hand" in tab.labels


def test_each_step_shows_one_seats_cards_unless_they_are_opened(browser):
    tab = reviewing(browser, saved(FINISHED))
    tab.tap("Every move")
    graded = {decision.step for decision in decisions(FIRST, 1, 0)}
    for step, position in enumerate(FIRST.positions()):
        (still,) = tab.all(Still)
        assert {face.card for face in still.scene.controls.hand} == {*position.view(0).cards}
        assert {face.card for face in tab.all(Face)} <= position.view(0).seen()
        assert bool(tab.all(Grid)) == (step in graded)
        tab.tap("Next")
    tab.press(ToggleOpenCards())
    others = [{face.card for face in held} for held in tab.all(Still)[0].others]
    assert others == [{*FINISHED.hand.holdings[seat].dealt} for seat in (1, 2)]


def test_steps_cross_between_hands_and_stop_at_the_ends(browser):
    tab = reviewing(browser, saved(FINISHED), start := places.Steps(places.Review(), 1))
    tab.tap("Back")
    assert tab.trail[-1] == start
    tab.fill("steps-hand", "2")
    tab.tap("Back")
    assert tab.trail[-1] == places.Steps(places.Review(), 1, len(FIRST.moves))
    assert tab.panel == tab.reload().panel


@pytest.mark.parametrize("place", [lambda steps: steps, places.Share], ids=["steps", "share"])
def test_forward_to_a_hand_that_was_since_taken_back_shows_no_card(browser, place):
    tab = browser.at_table(saved(YOUR_BID))
    tab.finish_hand()
    tab.move()
    tab.finish_hand()
    steps = places.Steps(places.Review(), 2, len(tab.save.game.hand.moves))
    tab.press(taps.Undo())
    tab.open(place(steps))
    assert tab.problem and not tab.all(Face)
