"""The review, and stepping through its moves."""

import pytest

from euchre3 import Rules
from euchre3.app import routes
from euchre3.app.blocks import Details, Grid, Progress, Text
from euchre3.app.controls import Face
from euchre3.coach import advice
from euchre3.coach.marks import Mark
from euchre3.coach.review import Grade, decisions
from euchre3.features.report.card import TryAgain
from euchre3.features.review.drawings import ChanceChart
from euchre3.features.review.taps import ToggleOpenCards
from euchre3.features.table import taps
from euchre3.formats.links import hand_link
from euchre3.storage.save import GameKind
from euchre3.storage.statistics import GameSummary, counted
from tests.app.games import FINISHED, SECOND_HAND, YOUR_BID
from tests.support import (
    CUTTHROAT,
    PARTNERS,
    TWO_HANDED,
    deal,
    first_game_where,
    game_of,
    play,
    saved,
)

FIRST = FINISHED.hands[0]
COSTLY = (3, 6)
BURIED = "call H; discard QH; dummy; bury JH JD AH KH AS"


@pytest.fixture(autouse=True)
def _spare_time(browser):
    browser.spare_time.set()


def reviewing(browser, save, **where):
    tab = browser.at_table(save)
    tab.open(routes.Review(**where))
    return tab


def point(tab):
    return tab.routes[-1].hand, tab.routes[-1].step


@pytest.fixture
def blundered(browser, monkeypatch):
    """The review of a hand in which the bury and the first lead cost something, and no more."""

    def planted(decision):
        yield
        if decision.step not in COSTLY:
            return Mark(decision.step)
        other = next(move for move in decision.view.legal_moves() if move != decision.move)
        return Mark(decision.step, Grade.BLUNDER, str(other), 1 / decision.step, 0.5)

    monkeypatch.setattr("euchre3.coach.marks.mark_of", planted)
    hands = ("JH JD AH KH AS", "", "")
    hand = deal(CUTTHROAT, hands=hands, extra="9C TD 9S TS 9H", upcard="QH", moves=BURIED)
    tab = browser.at_table(saved(game_of(play(hand, "together; together"))))
    tab.finish_hand()
    tab.tap("Review")
    return tab


def test_a_review_grades_a_seat_and_a_reload_keeps_the_seat(browser):
    tab = reviewing(browser, saved(FINISHED))
    (chart,) = tab.all(ChanceChart)
    assert (len(chart.rows), chart.rows[-1][FINISHED.winner]) == (3, 1)
    assert tab.part("review-summary").prose and not tab.all(Progress)
    tab.fill("review-seat", "1")
    assert tab.reload().part("review-seat").chosen == "1"


def test_the_costliest_move_is_listed_first_and_leads_to_its_step(blundered):
    blundered.press(blundered.part("review-list").buttons[0].intent)
    assert (point(blundered), len(blundered.all(Grid))) == ((1, 3), 1)
    hand = blundered.page.felt.controls.hand
    assert {face.card for face in hand if face.look == "marked"} == {"9C", "TD", "9S", "TS", "9H"}
    assert sum(face.advised for face in hand) == 5
    assert (3, True) in blundered.part("review-step").marks


def test_the_next_mistake_goes_round_all_that_cost_something(blundered):
    for step in COSTLY * 2:
        blundered.press(blundered.router.key("m"))
        assert point(blundered) == (1, step)


def test_it_plays_by_itself_to_a_mistake_or_the_end_of_the_hand(blundered, monkeypatch):
    monkeypatch.setattr("euchre3.features.review.panel.STEP_SECONDS", 0)
    for step in (*COSTLY, len(blundered.save.game.hand.moves)):
        blundered.tap("Watch")
        assert point(blundered) == (1, step)


def test_opening_the_cards_leaves_watch_on_and_a_step_stops_it(blundered):
    blundered.tap("Watch", turns=5)
    blundered.press(ToggleOpenCards(), turns=5)
    assert "Pause" in blundered.labels
    blundered.tap("Next")
    assert ("Watch" in blundered.labels, point(blundered)) == (True, (1, 1))


def test_a_mistake_can_be_tried_again_from_beside_its_grade(blundered):
    view = blundered.save.game.hand.rewound(3).view(0)
    assert "Try it again" not in blundered.labels
    blundered.press(blundered.router.key("m"))
    assert blundered.labels[0] == "Try it again"
    blundered.tap("Try it again")
    assert (blundered.session.state.view, blundered.save.kind) == (view, GameKind.PRACTICE)


def test_a_graded_game_is_reviewed_with_a_search_of_only_the_decision_on_show(browser, monkeypatch):
    tab, searched, search = browser.at_table(saved(FINISHED)), set(), advice.evaluate
    monkeypatch.setattr(advice, "evaluate", lambda *args: searched.add(args[0]) or search(*args))
    first = decisions(FIRST, 1, 0)[0]
    tab = tab.reload()
    tab.open(routes.Review(step=first.step))
    assert tab.part("review-summary").prose and tab.part("report-verdict").prose
    assert searched == {first.view}


def test_a_pasted_game_is_graded_but_leaves_nothing_stored(browser):
    tab = browser.tab(stack=(routes.Review(routes.Pasted(FINISHED.to_text(), 1)),))
    assert tab.part("report-accuracy").prose
    assert not [key for key in browser.disk.texts if key.startswith("grades:")]


@pytest.mark.parametrize("rules", [PARTNERS, TWO_HANDED], ids=lambda rules: rules.game)
def test_between_two_sides_the_chart_has_two_lines_and_the_player_a_card(browser, rules):
    game = first_game_where(Rules(rules.game, target=1), lambda game: game.winner is not None)
    tab = reviewing(browser, saved(game))
    (chart,) = tab.all(ChanceChart)
    assert (len(chart.names), chart.rows[-1][game.winner]) == (2, 1)
    assert str(chart.names[0]) == ("You and Hare" if rules is PARTNERS else "You")
    assert tab.part("review-summary").prose and tab.part("report-luck").prose.words


def test_the_seed_is_told_only_once_the_game_is_over(browser):
    for game, told in ((SECOND_HAND, False), (FINISHED, True)):
        tab = reviewing(browser, saved(game))
        folded = tab.all(Details)[-1]
        assert (Text(str(game.seed), "address") in folded.blocks, folded.open) == (told, False)
        assert (Text(str(game.seed), "address") in tab.all(Text)) is told
        assert ("Download the record" in tab.labels) is told


def test_there_is_nothing_to_review_in_a_first_hand(browser):
    assert reviewing(browser, saved(YOUR_BID)).problem


def test_a_replay_left_unfinished_is_kept_when_another_starts(browser):
    tab, replays = reviewing(browser, saved(SECOND_HAND)), set()
    for seat in (0, 1):
        tab.press(TryAgain(seat, 1, 0))
        assert (tab.save.people, tab.save.game.hand.deck) == ((seat,), FIRST.deck)
        replays.add(tab.save)
        tab.back()
    assert {*browser.saved_games.contents()} == {tab.save, *replays}


def test_back_from_a_reloaded_replay_is_the_game_that_was_left(browser):
    browser.save_new(saved(YOUR_BID))
    tab = browser.tab("game=cutthroat&level=casual&seed=7")
    tab.finish_hand()
    left = tab.save
    tab.tap("Review")
    tab.press(TryAgain(0, 1, 0))
    tab = tab.reload()
    assert tab.save.kind is GameKind.PRACTICE
    tab.back()
    assert (tab.save, tab.routes[-1]) == (left, routes.Review(number=1))


def test_a_replay_of_the_last_hand_is_not_counted_as_a_game(browser):
    tab = reviewing(browser, save := saved(FINISHED), hand=2)
    tab.tap("Play from here")
    tab.finish_game()
    summaries = [GameSummary.from_text(row.summary) for row in browser.history.rows.values()]
    assert (len(summaries), [each.id for each in counted(summaries)]) == (2, [save.id])


def test_a_hand_that_was_shared_alone_is_given_no_number(browser):
    tab = browser.tab(stack=(routes.Review(routes.Pasted(hand_link(FINISHED.hand, 0))),))
    assert "Replay this hand" in tab.labels


def test_each_step_shows_one_seats_cards_unless_they_are_opened(browser):
    tab = reviewing(browser, saved(FINISHED), hand=1)
    positions, graded = [*FIRST.positions()], []
    while point(tab)[0] == 1:
        view = positions[point(tab)[1]].view(0)
        assert {face.card for face in tab.page.felt.controls.hand} == {*view.cards}
        assert {face.card for face in tab.all(Face)} <= view.seen()
        graded += [point(tab)[1] for _ in tab.all(Grid)]
        tab.tap("Next")
    assert graded == [decision.step for decision in decisions(FIRST, 1, 0)]
    tab.press(ToggleOpenCards())
    others = [{face.card for face in plate.open_cards} for plate in tab.page.felt.plates[1:]]
    assert others == [{*FINISHED.hand.holdings[seat].dealt} for seat in (1, 2)]


def test_steps_cross_between_hands_and_stop_at_the_ends(browser):
    tab = reviewing(browser, saved(FINISHED), hand=1)
    for key, where in (("ArrowLeft", (1, 0)), ("[", (1, 0)), ("]", (2, 0)), ("]", (2, 0))):
        tab.press(tab.router.key(key))
        assert point(tab) == where
    tab.tap("Previous")
    assert point(tab) == (1, len(FIRST.moves))
    assert tuple(plate.score for plate in tab.page.felt.plates) == FIRST.points
    tab.fill("review-hand", "2")
    tab.fill("review-step", "1")
    assert point(tab) == (2, 1)
    assert tab.panel.blocks == tab.reload().panel.blocks


@pytest.mark.parametrize("place", [lambda steps: steps, routes.Share], ids=["steps", "share"])
def test_forward_to_a_hand_that_was_since_taken_back_shows_no_card(browser, place):
    tab = browser.at_table(saved(YOUR_BID))
    tab.finish_hand()
    tab.move()
    tab.finish_hand()
    steps = routes.Review(hand=2, step=len(tab.save.game.hand.moves))
    tab.press(taps.Undo())
    tab.open(place(steps))
    assert tab.problem and not tab.all(Face)
