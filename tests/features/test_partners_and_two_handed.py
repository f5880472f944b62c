"""What the features around the table do with Partners and Two-handed."""

import pytest

from euchre3 import Rules
from euchre3.app import routes
from euchre3.app.controls import Button
from euchre3.features.daily.result import daily_result
from euchre3.features.games.charts import Bar
from euchre3.features.review.drawings import ChanceChart
from euchre3.features.share.postcard_html import Picture
from euchre3.formats.links import game_link
from euchre3.formats.record import write_record
from euchre3.storage.evening import evening_of, note_win
from euchre3.storage.statistics import Counts, GameSummary
from tests.app.fake_page import Disk, FakeStore
from tests.support import deal, game_of, saved


def played_out(hand):
    while hand.to_act is not None:
        hand = hand.play(hand.legal_moves()[0])
    return game_of(hand)


BEST = "JH JD AH KH QH"
FOUR, TWO = Rules("partners", target=4), Rules("two-handed", target=2)
LONER = played_out(deal(FOUR, hands=("", "", BEST), upcard="9H", moves="pass; pass; call H alone"))
"""Seat 2 takes all five alone, and wins the game with seat 0."""
SWEEP = played_out(deal(TWO, hands=(BEST,), upcard="9H", moves="call H"))
each_game = pytest.mark.parametrize("game", [LONER, SWEEP], ids=["partners", "two-handed"])


def from_seat(seat):
    return saved(LONER, [None if each == seat else "casual" for each in FOUR.seats])


def test_partners_have_the_same_statistics():
    makers = Counts(1, wins=1, hands=1, calls=1, made=1, marches=1, loners=1, lone_marches=1)
    defenders = Counts(games=1, hands=1, defenses=1)
    counts = [GameSummary.of(from_seat(seat)).counts for seat in FOUR.seats]
    assert counts == [makers, defenders] * 2


def test_an_evenings_win_belongs_to_both_partners_while_they_stay_together():
    def among(*names):
        return saved(LONER, [None] * 4, names)

    store = FakeStore(Disk())
    note_win(store, among("Pat", "Sam", "Kim", "Lou"))
    assert evening_of(store, among("Pat", "Sam", "Kim", "Lou")).wins == (1, 0, 1, 0)
    assert evening_of(store, among("Sam", "Kim", "Lou", "Pat")).wins == (0, 1, 0, 1)
    assert evening_of(store, among("Pat", "Kim", "Sam", "Lou")).wins == (0, 0, 0, 0)


def test_your_games_goes_by_team(browser):
    browser.history.put(saved(LONER), saved(SWEEP))
    browser.save_new(saved(LONER.with_hand(LONER.hand.rewound(3))))
    tab = browser.tab(stack=(routes.YourGames(),))
    rows = " ".join(f"{row.label} {row.detail}" for row in tab.all(Button)).replace("\xa0", " ")
    for scores in ("Won 4–0 ", "You and Hare 0 · Fox", "Won 2–0 "):
        assert scores in rows
    bars = [(bar.caption, bar.figure) for bar in tab.all(Bar)]
    assert bars.count(("Wins (average is 1 in 2)", "1 of 1 · 100%")) == 2
    assert bars.count(("Loners that took all five", "1 of 1 · 100%")) == 1


@each_game
def test_todays_game_has_strong_bots_and_a_result(browser, game):
    tab = browser.tab(stack=(routes.Daily(),))
    tab.tap(game.rules.title)
    assert {player.level for player in tab.save.players} == {None, "strong"}
    assert f"\nWon, {game.scores[0]}–0\n" in daily_result(saved(game), "")


def test_a_side_that_doesnt_win_todays_game_lost_it():
    lost = played_out(deal(TWO, dealer=0, hands=("", BEST), upcard="9H", moves="call H"))
    assert "\nLost, 0–2\n" in daily_result(saved(lost), "")


@each_game
@pytest.mark.parametrize("form", ["link", "record"])
def test_a_review_steps_through_and_plays_on_against_strong_bots(browser, game, form):
    strong = saved(game, [None, *["strong"] * len(game.rules.seats[1:])]).players
    text = game_link(game, 0) if form == "link" else write_record(game, strong, 0)
    tab = browser.tab(stack=(routes.Review(routes.Pasted(text)),), level="strong")
    assert tab.all(ChanceChart)
    for _ in game.hand.moves:
        tab.tap("Next")
    assert tab.routes[-1].step == len(game.hand.moves)
    tab.tap("Play from here")
    assert {player.level for player in tab.save.players} == {None, "strong"}
    tab.finish_hand()


@pytest.mark.parametrize(
    ("game", "title", "scores"),
    [
        (
            LONER,
            "You and Hare win the game",
            "You (sat out) and Hare (partner, called it) 4, Fox (left) and Owl (right, dealer) 0",
        ),
        (SWEEP, "You win the game", "You 2 (called it), Fox 0 (dealer)"),
    ],
)
def test_a_game_is_shared_by_team(browser, game, title, scores):
    tab = browser.at_table(saved(game))
    tab.open(routes.Share())
    tab.fill("share-form", "text")
    lines = tab.part("share-text").text.splitlines()
    assert (lines[0], lines[2]) == (title, f"Score: {scores}")
    tab.fill("share-form", "picture")
    (picture,) = tab.all(Picture)
    assert all(f">{player.name}" in picture.html() for player in tab.save.players)
