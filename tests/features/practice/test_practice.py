"""Practice, from a mistake in a finished game to a position that is learned."""

from datetime import date, timedelta
from functools import cache

import pytest

from euchre3 import make_bot
from euchre3.app import routes
from euchre3.app.blocks import Heading, Text
from euchre3.app.controls import Button, Face
from euchre3.coach import advice
from euchre3.engine.game import Game
from euchre3.engine.moves import CALL, PASS
from euchre3.engine.notation import read_move
from euchre3.features.practice import choosing
from euchre3.features.practice.book import KEY
from euchre3.features.practice.drills import Drill, StoredDrills, position_text
from euchre3.features.practice.solving import ROUND_LENGTH
from euchre3.features.practice.starters import Starter, starters
from euchre3.features.table import taps
from euchre3.storage.save import GameKind
from euchre3.words.grades import in_points
from tests.app.fake_page import Browser
from tests.app.games import exported
from tests.session.sure_things import TOP_TRUMPS, sure_march
from tests.support import saved

PRACTICE, SOLVE = routes.Practice(), routes.Solve()


@cache
def thrown_away():
    """A game in which seat 0 passes that hand, and otherwise plays like the strong bot."""
    game, bot = Game.from_hand(sure_march().play(PASS), 0), make_bot("strong")
    while game.winner is None:
        seat = game.hand.to_act
        game = game.next_hand() if seat is None else game.play(bot.choose(game.hand.view(seat)))
    return game


@pytest.fixture(autouse=True)
def calendar(grading, monkeypatch):
    class Calendar(date):
        days = 0

        @classmethod
        def today(cls):
            return date.today() + timedelta(days=cls.days)

    for module in ("panel", "solving"):
        monkeypatch.setattr(f"euchre3.features.practice.{module}.date", Calendar)
    use_starters(monkeypatch)
    return Calendar


def use_starters(monkeypatch, *views):
    rows = [Starter("passing", view.board.rules.game, position_text(view)) for view in views]
    monkeypatch.setattr(choosing, "starters", lambda: rows)


def drills(browser):
    return list(StoredDrills.from_text(browser.disk.texts[KEY]).drills.values())


def verdict(tab):
    return str(tab.page.felt.controls.prompt.title)


def test_a_mistake_that_was_never_reviewed_comes_back_until_it_is_learned(browser, calendar):
    browser.history.put(saved(thrown_away()))
    rows = dict(browser.history.rows)
    for calendar.days, move, said, to_go in (
        (0, PASS, "There’s a better move.", 2),
        (1, CALL["H"], "That’s right!", 1),
        (4, CALL["H"], "That’s right!", 0),
    ):
        tab = browser.tab(stack=(PRACTICE,))
        assert tab.part("practice-standing").prose.startswith("1 position is ready")
        tab.tap("Practice now")
        assert {face.card for face in tab.all(Face)} == {*TOP_TRUMPS.split(), "9H"}
        tab.press(taps.Play(move))
        tab.press(taps.Play(PASS))  # Too late to change the answer.
        (drill,) = drills(browser)
        assert (verdict(tab), drill.to_go) == (said, to_go)
        assert (drill.view(), drill.made) == (sure_march().view(0), "pass")
        tab.tap("Done")
        assert "Practice now" not in tab.labels
    assert (browser.history.rows, browser.disk.games) == (rows, {})


def test_a_mistake_at_a_ruthless_table_is_solved_for_one(browser, monkeypatch):
    browser.history.put(saved(thrown_away(), ruthless=True))
    tab = browser.tab(stack=(PRACTICE,))
    assert {drill.ruthless for drill in drills(browser)} == {True}
    asked, search = [], advice.evaluate
    monkeypatch.setattr(advice, "evaluate", lambda *args: asked.append(args[-1]) or search(*args))
    tab.tap("Practice now")
    assert asked == [True]


def test_your_games_names_the_costly_idea_and_leads_to_practice_on_it(browser):
    browser.history.put(saved(thrown_away()))
    tab = browser.tab(stack=(routes.YourGames(),))
    (drill,) = drills(browser)
    assert tab.offered(routes.Solve) == [routes.Solve(drill.idea)]
    assert drill.points > 1
    assert f"1 mistake. It cost {in_points(drill.points)}." in [b.detail for b in tab.all(Button)]
    tab.press(routes.Solve(drill.idea))
    assert tab.routes[-1].position == drill.position


def test_only_the_players_own_counted_games_are_looked_through(browser):
    save = saved(thrown_away())
    friends = saved(thrown_away(), (None, None, "casual"))._replace(id="friends")
    browser.history.put(save._replace(id="replay", kind=GameKind.PRACTICE), friends)
    browser.tab(stack=(PRACTICE,))
    assert KEY not in browser.disk.texts
    browser.history.put(friends._replace(id="apart", kind=GameKind.REMOTE, seat=0))
    browser.tab(stack=(PRACTICE,))
    assert len(drills(browser)) == 1


def test_an_unfinished_games_blunder_is_in_practice_with_no_more_searching(browser, monkeypatch):
    hand = position = sure_march(scores=(0, 0, 0))
    hand, bot = hand.play(PASS), make_bot("strong")
    while hand.to_act is not None:
        hand = hand.play(bot.choose(hand.view(hand.to_act)))
    tab = browser.at_table(saved(Game.from_hand(hand, 0)))
    monkeypatch.setattr(advice, "evaluate", None)
    tab.navigate(PRACTICE)
    assert [drill.view() for drill in drills(browser)] == [position.view(0)]
    tab.navigate(routes.YourGames())
    tab.tap("Remove")
    tab.tap("Yes, remove")
    assert drills(browser) == [] and not any(
        key.startswith("grades:") for key in browser.disk.texts
    )


def test_a_round_of_starters_survives_a_reload_and_ends_with_its_score(browser, monkeypatch):
    use_starters(
        monkeypatch, *(sure_march(scores=(7, 9, n)).view(0) for n in range(ROUND_LENGTH + 1))
    )
    tab = browser.tab(stack=(PRACTICE,))
    tab.tap("Try five positions")
    for number in range(1, ROUND_LENGTH + 1):
        shown, tab = tab.page.felt.plates, tab.reload()
        assert (tab.page.felt.plates, tab.panel.title) == (shown, f"Position {number} of 5")
        tab.press(taps.Play(PASS if number == 2 else CALL["H"]))
        done, *more = tab.page.felt.controls.buttons
        tab.press((done, *more)[-1].intent)
    assert (done.detail, tab.panel.title) == ("4 of 5 right", "Position 1 of 5")
    assert sorted(drill.to_go for drill in drills(browser)) == [0, 0, 0, 0, 2]


@pytest.mark.parametrize(
    ("idea", "heading"),
    [("", "What would you do?"), ("passing", "Knowing when to pass: what would you do?")],
)
def test_a_drills_idea_is_named_only_if_the_player_chose_it(browser, monkeypatch, idea, heading):
    use_starters(monkeypatch, sure_march().view(0))
    tab = browser.tab(stack=(routes.Solve(idea),))
    assert tab.all(Heading) == [Heading(heading)]
    assert ("Knowing when to pass" in str(tab.panel)) == bool(idea)


def test_an_ideas_entry_leads_to_its_starters(browser, monkeypatch):
    use_starters(monkeypatch, sure_march().view(0))
    tab = browser.tab(stack=(routes.Ideas("passing"),))
    tab.tap("Practice this")
    assert tab.routes[-1].position == position_text(sure_march().view(0))


@pytest.mark.parametrize("game", ["partners", "two-handed"])
def test_a_player_is_offered_and_marked_on_starters_of_their_own_game(browser, monkeypatch, game):
    monkeypatch.setattr(choosing, "starters", starters)
    tab = browser.tab(stack=(PRACTICE,), game=game)
    ideas = {route.idea for route in tab.offered(routes.Solve)}
    assert ideas == {"", *(starter.idea for starter in starters() if starter.game == game)}
    tab.tap("Try five positions")
    view = Drill(tab.routes[-1].position, "").view()
    assert (view.board.rules.game, len(tab.page.felt.plates)) == (game, len(view.scores))
    tab.press(taps.Play(make_bot("strong").choose(view)))
    assert "right!" in verdict(tab).lower() and drills(browser)[0].to_go == 0


def test_any_way_of_burying_is_marked(browser, monkeypatch):
    hand = sure_march("cutthroat").play("call H").play("discard 9H").play("dummy")
    use_starters(monkeypatch, hand.view(0))
    tab = browser.tab(stack=(SOLVE,))
    tab.press(taps.Play(read_move(f"bury {TOP_TRUMPS}")))
    assert verdict(tab) == "There’s a better move."
    assert {face.card for face in tab.page.felt.controls.hand if face.advised} >= {"JH", "JD"}


def test_full_storage_is_told_and_practice_goes_on(browser, monkeypatch):
    use_starters(monkeypatch, sure_march().view(0))
    tab, browser.disk.full = browser.tab(stack=(SOLVE,)), True
    tab.press(taps.Play(CALL["H"]))
    assert verdict(tab) == "That’s right!"
    assert "full or blocked" in tab.problem


def test_a_damaged_position_is_dropped(browser):
    torn = Drill("p2-torn", "passing", made="pass")
    browser.disk.texts[KEY] = StoredDrills({torn.position: torn}, {}).to_text()
    tab = browser.tab(stack=(SOLVE,))
    assert (tab.problem, drills(browser)) == ("There are no positions on that idea yet.", [])


@pytest.mark.parametrize(
    ("handle", "told", "to_go"),
    [
        (lambda text: text, "and practice", 1),
        (lambda text: "\ufeffHere you are:\r\n" + text.replace("\n", "\r\n"), "and practice", 1),
        (lambda text: text.replace('version\\":2', 'version\\":9'), "a newer release", 2),
    ],
)
def test_practice_goes_with_exported_games(browser, handle, told, to_go):
    browser.history.put(saved(thrown_away()))
    tab = browser.tab(stack=(routes.YourGames(),))
    tab.open(SOLVE)
    tab.press(taps.Play(CALL["H"]))
    tab.tap("Done")
    tab.tap("Export")
    elsewhere = Browser()
    elsewhere.spare_time.set()
    other = elsewhere.tab(stack=(routes.YourGames(),))
    other.choose_file(handle(tab.page.downloads[0][1]))
    assert any(told in str(text.prose) for text in other.all(Text))
    assert (len(elsewhere.history.rows), drills(elsewhere)[0].to_go) == (1, to_go)
    elsewhere.close()


@pytest.mark.parametrize("answered", [False, True])
def test_undoing_an_import_takes_away_its_games_drills_unless_they_were_answered(browser, answered):
    tab = browser.tab(stack=(routes.YourGames(),))
    tab.choose_file(exported(saved(thrown_away())))
    assert len(drills(browser)) == 1
    if answered:
        tab.open(SOLVE)
        tab.press(taps.Play(CALL["H"]))
        tab.tap("Done")
    tab.tap("Undo import")
    tab.tap("Yes, undo")
    assert (browser.history.rows, len(drills(browser))) == ({}, answered)


def test_a_removed_game_takes_its_drills_with_it(browser):
    browser.history.put(saved(thrown_away()))
    tab = browser.tab(stack=(routes.YourGames(),))
    assert len(drills(browser)) == 1
    tab.tap("Remove")
    tab.tap("Yes, remove")
    assert drills(browser) == [] and not tab.part("costly-ideas").blocks
