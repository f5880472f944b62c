"""Whatever is done in two tabs, and whatever fails, no game vanishes or is counted twice."""

from collections import Counter
from functools import cache
from random import Random

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from euchre3.app import notices, routes
from euchre3.app.commands import NewDeal, Rematch
from euchre3.app.routes import OVERTAKEN
from euchre3.features.games.panel import Remove
from euchre3.features.report.card import TryAgain
from euchre3.features.table import taps
from euchre3.features.table.ui_state import Waiting
from euchre3.storage.save import GameKind, Save
from euchre3.storage.statistics import GameSummary, counted
from tests.app.fake_page import Browser
from tests.app.games import FINISHED, ONE_HAND, exported
from tests.support import sample, saved

SETTINGS = ONE_HAND | {"game": "exchange", "auto_play": "on"}
ELSEWHERE = saved(FINISHED)
STORAGE = {"full": st.booleans(), "history": st.sampled_from(["well", "blocked", "full", "silent"])}
tabs = st.integers(0, 1)
read = cache(Save.from_text)


def saves_in(store):
    return [read(store.get(f"game:{name}")) for name in store.names("game:")]


def moves(save):
    return [move for hand in save.game.hands for move in hand.moves]


def holds(saves, seen):
    """Whether that game is among these: to its very end, or else at least as far as was seen."""
    if seen.game.winner is not None:
        return any(save.game == seen.game for save in saves)
    told = moves(seen)
    return any(
        save.id == seen.id and (moves(save)[: len(told)] == told or save.game.winner is not None)
        for save in saves
    )


class TwoTabs(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.patches = pytest.MonkeyPatch()
        self.patches.setattr("os.urandom", Random(0).randbytes)
        # The coach's search takes far longer than all the rest, and loses no game.
        self.patches.setattr("euchre3.session.reviewing.Subject.decisions", lambda *_: [])
        self.patches.setattr("euchre3.features.practice.finding.LATEST_GAMES", 0)
        self.browser = Browser()
        self.seen = {}
        """Each save that was shown, and the tab that it may be lost with, if that gave warning."""
        self.shown = [None, None]

    def teardown(self):
        self.browser.close()
        self.patches.undo()

    @initialize(**STORAGE)
    def open_one_game_in_both(self, full, history):
        self.storage_fails_or_recovers(full, history)
        first = self.browser.tab(pending=NewDeal(), **SETTINGS)
        self.tabs = [first, self.browser.tab(stack=first.routes, **SETTINGS)]

    def playing(self, n):
        """The tab, if its screen is a table with nothing over it."""
        tab = self.tabs[n]
        return tab if tab.table and isinstance(tab.routes[-1], routes.Table) else None

    def forget_what_only_it_has(self, n):
        self.seen = {save: tab for save, tab in self.seen.items() if tab is not self.tabs[n]}
        return self.tabs[n]

    @rule(n=tabs)
    def deal(self, n):
        self.tabs[n].press(NewDeal())

    @rule(n=tabs, times=st.sampled_from([1, 50, 50]), boldly=st.booleans())
    def play(self, n, times, boldly):
        """Two ways of playing, so that a tab that is behind can reach another ending."""
        for _ in range(times):
            if (tab := self.playing(n)) is None or tab.save.game.winner is not None:
                break
            if boldly and tab.session.waiting is Waiting.PERSON:
                tab.press(taps.Play(tab.session.state.view.legal_moves()[-1]))
            else:
                tab.move()

    @rule(n=tabs, times=st.sampled_from([1, 2, 50]))
    def play_one_game_in_both(self, n, times):
        self.open_the_other_tabs_game(n)
        for each in (n, 1 - n):
            self.every_game_that_was_seen_is_somewhere()
            self.play(each, times, boldly=each == n)

    @rule(n=tabs)
    def rematch(self, n):
        self.tabs[n].press(Rematch())

    @rule(n=tabs)
    def replay(self, n):
        if (tab := self.playing(n)) and tab.page.scene.menu.review:
            tab.open(routes.Review())
            tab.press(TryAgain(0, 1, 0))

    @rule(n=tabs)
    def go_back(self, n):
        self.tabs[n].back()

    @rule(n=tabs)
    def open_a_link(self, n):
        self.forget_what_only_it_has(n).close()
        self.tabs[n] = self.browser.tab("game=exchange&target=1&level=casual", **SETTINGS)

    @rule(n=tabs)
    def open_the_other_tabs_game(self, n):
        self.tabs[n].navigate(*(place for place in self.tabs[1 - n].routes if place != OVERTAKEN))

    @rule(n=tabs)
    def reload(self, n):
        self.tabs[n] = self.forget_what_only_it_has(n).reload()

    @rule(n=tabs)
    def hear_of_the_other_tab(self, n):
        self.tabs[n].hear_of_storage()

    @rule(n=tabs, own=st.booleans())
    def import_games(self, n, own):
        tab = self.tabs[n]
        tab.navigate(routes.YourGames())
        if own and "Export" in tab.labels:
            tab.tap("Export")
        tab.choose_file(tab.page.downloads[-1][1] if tab.page.downloads else exported(ELSEWHERE))

    @rule(n=tabs)
    def remove(self, n):
        tab = self.tabs[n]
        tab.navigate(routes.YourGames())
        for table in tab.offered(routes.Table)[:1]:
            tab.press(Remove(table.game))
            self.seen = {
                save: warned
                for save, warned in self.seen.items()
                if save.id != table.game or save.game.winner is not None
            }

    @rule(**STORAGE)
    def storage_fails_or_recovers(self, full, history):
        """A silent history makes its write, but the shelf is not cleared until it answers."""
        self.browser.disk.full, database = full, self.browser.history
        database.blocked, database.full = history == "blocked", history == "full"
        self.browser.run(
            database.answering.clear if history == "silent" else database.answering.set
        )

    @invariant()
    def every_game_that_was_seen_is_somewhere(self):
        for n, tab in enumerate(self.tabs):
            if tab.table and tab.save != self.shown[n]:
                self.shown[n], warned = tab.save, notices.CANT_SAVE in tab.page.notices
                self.seen.setdefault(tab.save, tab if warned else None)
        filed = [read(row.save) for row in self.browser.history.rows.values()]
        lasting = [*filed, *map(read, self.browser.disk.games.values())]
        for save, tab in self.seen.items():
            if tab is None:
                assert holds(lasting, save)
            else:  # Its refused moves may give way to the other tab's, but the game may not go.
                warning = notices.CANT_SAVE in tab.page.notices
                kept = [*lasting, *(saves_in(tab.page.store) if warning else ())]
                assert save.id in {each.id for each in kept}

    @invariant()
    def every_filed_game_is_counted_once(self):
        rows = self.browser.history.rows
        games = {key: read(row.save) for key, row in rows.items()}
        summaries = counted([GameSummary.from_text(row.summary) for row in rows.values()])
        # A replay or a second ending has the seed of the game that it came from.
        times = Counter(games[summary.id].game.seed for summary in summaries)
        real = {s.game.seed for s in self.seen if s.id in rows and s.kind is not GameKind.PRACTICE}
        assert real <= times.keys() and {*times.values()} <= {1}


TestTwoTabs = TwoTabs.TestCase
TestTwoTabs.settings = settings(max_examples=sample(40, thorough=200), stateful_step_count=15)
