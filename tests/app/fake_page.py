"""A stand-in for the browser, so that a real Router can be played with no page.

    tab = Browser().tab(game="exchange")    # The keywords are the start screen's settings.
    tab.press(NewDeal())
    tab.tap("Swap")

Each of a Tab's actions returns once the app has nothing more to do. All that is drawn also goes
through web/html, and every intent and stack through its JSON, as in a browser.
"""

import asyncio
import json
from dataclasses import replace
from importlib import import_module
from urllib.parse import parse_qsl

from euchre3 import make_bot
from euchre3.app import notices, routes
from euchre3.app.blocks import Text
from euchre3.app.commands import FollowAddress
from euchre3.app.controls import Button
from euchre3.app.files import FileChosen
from euchre3.app.html import art
from euchre3.app.html.panel import column
from euchre3.app.intents import read_intent, to_data, write_intent
from euchre3.app.router import Router
from euchre3.features.table import taps
from euchre3.features.table.html import picture, regions
from euchre3.features.table.screen import TableScreen
from euchre3.features.table.ui_state import Waiting
from euchre3.storage.history import HistoryRow, HistoryUnavailable
from euchre3.storage.saved_games import SavedGames
from euchre3.storage.stores import row_of

HOME = "https://example.org/euchre/"


class Disk:
    """The localStorage that a browser's tabs share."""

    def __init__(self, texts=()):
        self.texts, self.full = dict(texts), False

    @property
    def games(self):
        return {key: text for key, text in self.texts.items() if key.startswith("game:")}


class FakeStore:
    """One tab's way to the Disk, as static/js/storage/store.js has it."""

    def __init__(self, disk):
        self.disk, self.refused = disk, {}

    def get(self, key):
        text = self.disk.texts.get(key)
        kept, over = self.refused.get(key, (text, None))
        return kept if text in (over, None) else text

    def set(self, key, text):
        assert row_of(key), f"Add “{key}” to the list in euchre3/storage/stores.py."
        if not self.disk.full:
            self.disk.texts[key] = text
        self.refused.pop(key, None)
        if (over := self.disk.texts.get(key)) != text:
            self.refused[key] = text, over
        return over == text

    def remove(self, key):
        self.refused.pop(key, None)
        self.disk.texts.pop(key, None)

    def names(self, prefix):
        keys = self.disk.texts | self.refused
        return [key.removeprefix(prefix) for key in keys if key.startswith(prefix)]


class FakeHistory:
    """While `answering` is clear, a write is made but its caller doesn't hear so."""

    def __init__(self):
        self.rows, self.blocked, self.full = {}, False, False
        self.answering = asyncio.Event()
        self.answering.set()

    def put(self, *saves):
        self.rows |= {save.id: HistoryRow.of(save) for save in saves}

    async def _open(self, *, writing=False):
        await asyncio.sleep(0)
        if self.blocked or (writing and self.full):
            raise HistoryUnavailable

    async def add(self, rows):
        await self._open(writing=True)
        added = list({row.id: None for row in rows if row.id not in self.rows})
        for row in rows:
            self.rows.setdefault(row.id, row)
        await self.answering.wait()
        return added

    async def remove(self, identities):
        await self._open()
        for identity in identities:
            self.rows.pop(identity, None)

    async def summaries(self):
        await self._open()
        return [row.summary for row in self.rows.values()]

    async def replace_summaries(self, by_id):
        await self._open(writing=True)
        for identity, summary in by_id.items():
            self.rows[identity] = self.rows[identity]._replace(summary=summary)

    async def saves(self, identities=None):
        await self._open()
        wanted = self.rows if identities is None else identities
        return [self.rows[identity].save for identity in wanted if identity in self.rows]


class FakeFile:
    def __init__(self, content):
        self._content = content.encode() if isinstance(content, str) else content
        self.size = len(self._content)

    async def read(self):
        return self._content


class FakePage:
    """An app.page.Page that keeps what it was last asked to show."""

    home, release = HOME, "first"

    def __init__(self, browser, query, embed, settings):
        self._browser, self.store, self.history = browser, FakeStore(browser.disk), browser.history
        self.parameters, self.embed = parse_qsl(query, keep_blank_values=True), embed
        self.settings = {"pace": "instant", "level": "casual"} | settings
        self.routes, self.scene, self.panels, self.markup = (), None, {}, {}
        self.notices, self.downloads, self.tasks, self.failures = [], [], set(), []
        self.awake, self.announcements, self.question = False, 0, ""
        self.routes_changed = lambda: None
        self.bundle = asyncio.Event()
        """Clear while the second bundle hasn't come."""
        self.networks = set()
        """The variants whose networks have come."""

    async def idle(self):
        await self._browser.spare_time.wait()
        await asyncio.sleep(0)

    async def load_when_idle(self, module):
        await self.idle()
        await self.load(routes.Bundle.LATER, module)

    def form(self):
        return dict(self.settings)

    def choose_game(self, game, level=""):
        self.settings["game"] = game
        if level:
            self.settings["level"] = level

    def announce_stored(self):
        self.announcements += 1

    def choose_rules(self, rules):
        changed = {f"{rules.game}.{key}": word for key, word in rules.differences().items()}
        others = {k: v for k, v in self.settings.items() if not k.startswith(f"{rules.game}.")}
        self.settings = others | changed | {"game": rules.game}

    def forget_link(self):
        self.parameters = []

    async def ask(self, question, yes):
        self.question, self.answer = str(question), self._browser.loop.create_future()
        return await self.answer

    def navigate(self, stack):
        assert routes.read_stack(json.loads(json.dumps([*map(to_data, stack)]))) == stack
        kept = [d for d in self.panels if self.routes[:d] == stack[:d] and d < len(stack)]
        self.panels = {d: self.panels[d] for d in kept if type(stack[d]) is type(self.routes[d])}
        self.routes = stack
        self._browser.loop.call_soon(self.routes_changed)

    def draw_table(self, scene):
        self.scene = scene
        self.markup["table"] = "".join(regions(scene).values()) if scene else ""

    @property
    def felt(self):
        """The position in the topmost panel that shows one."""
        felts = (self.panels[depth].felt for depth in sorted(self.panels, reverse=True))
        return next(filter(None, felts), None)

    def close_panels(self, depth):
        self.panels = {below: scene for below, scene in self.panels.items() if below < depth}

    async def painted(self):
        pass

    def when_idle(self, chore):
        self.chore = chore

    def draw_panel(self, depth, scene):
        assert self.routes[depth].screen and not self.routes[depth].section
        self.panels[depth] = scene
        self.markup["panel"] = art.words(scene.title) + column(scene.blocks)
        if self.felt:
            self.markup["felt"] = "".join(picture(self.felt).values())

    def notice(self, text):
        if text not in self.notices:
            self.notices.append(text)

    def withdraw(self, text):
        self.notices = [each for each in self.notices if each != text]

    def keep_awake(self, awake):
        self.awake = awake

    def download(self, name, text):
        self.downloads.append((name, text))

    def iframe_line(self, url, title):
        return f'<iframe src="{url}" title="{title}"></iframe>'

    def spawn(self, work):
        task = self._browser.loop.create_task(work)
        self.tasks.add(task)
        task.add_done_callback(self._ended)
        return task

    def _ended(self, task):
        self.tasks.remove(task)
        if not task.cancelled() and task.exception():
            self.failures.append(task.exception())

    async def load(self, bundle, module):
        if bundle is routes.Bundle.LATER:
            await self.bundle.wait()
        elif bundle is routes.Bundle.REMOTE and self._browser.wire is None:
            raise ValueError(notices.NO_REMOTE_PLAY)
        import_module(module)

    def fetch_networks(self, rules):
        loop, download = self._browser.loop, self._browser.loop.create_future()

        def end():
            if self._browser.online:
                self.networks.add(rules.variant)
            if not download.cancelled():
                download.set_result(self._browser.online)

        if rules.variant in self.networks:
            download.set_result(True)
        else:
            loop.call_soon(end)
        return download

    def wire(self):
        return self._browser.wire

    async def storage_lasts(self):
        return self._browser.lasting

    async def storage_nearly_full(self):
        return self._browser.nearly_full


class Browser:
    def __init__(self):
        self.loop, self.disk, self.history = asyncio.new_event_loop(), Disk(), FakeHistory()
        self.tabs, self.lasting, self.nearly_full = [], True, False
        self.wire, self.online = None, True
        self.spare_time = asyncio.Event()
        """No page is idle, so no game is graded, until this is set."""

    @property
    def saved_games(self):
        """As a new tab would find it."""
        return SavedGames(FakeStore(self.disk))

    def save_new(self, *saves):
        for save in saves:
            self.saved_games.new_entry(save).write_text(save.to_text())

    def tab(self, query="", stack=(), **more):
        return Tab(self, query, stack, **more)

    def at_table(self, save, **more):
        self.save_new(save)
        return self.tab(stack=(routes.Table(save.id),), **more)

    def run(self, step=lambda: None, turns=100_000):
        """Take the step, and give the loop turns until it has nothing to do, or only so many."""

        async def running():
            result = step()
            for _ in range(turns):
                await asyncio.sleep(0)
                if not (self.loop._ready or self.loop._scheduled):  # asyncio has no public way.
                    break
            return result

        result = self.loop.run_until_complete(running())
        for tab in self.tabs:
            if tab.page.failures:
                raise tab.page.failures.pop(0)
        return result

    def close(self):
        for tab in [*self.tabs]:
            tab.close()
        self.loop.close()


class Tab:
    def __init__(
        self,
        browser,
        query,
        stack,
        *,
        embed=None,
        pending=None,
        fetched=True,
        first_look=True,
        **settings,
    ):
        self.browser, self._query = browser, query
        self.page = FakePage(browser, query, embed, settings)
        self.page.routes, self.page.first_look = tuple(stack), first_look
        self.router = Router(self.page)
        self.page.routes_changed = self._routes_changed
        if fetched:
            self.page.bundle.set()
        if query and first_look and not (embed or stack or pending):
            pending = FollowAddress()  # As static/js/main.js asks for it.
        browser.tabs.append(self)
        browser.run(lambda: self.router.start(pending))

    def _routes_changed(self):
        try:
            self.router.routes_changed()
        except Exception as error:
            self.page.failures.append(error)

    def close(self):
        for task in self.page.tasks:
            task.cancel()
        self.browser.run()
        self.browser.tabs.remove(self)

    def reload(self, **more):
        self.close()
        more = self.page.settings | {"embed": self.page.embed, "first_look": False} | more
        return self.browser.tab(self._query, self.page.routes, **more)

    @property
    def routes(self):
        return self.page.routes

    @property
    def table(self):
        return next((s for s in self.router.screens if isinstance(s, TableScreen)), None)

    @property
    def session(self):
        return self.table.session

    @property
    def save(self):
        return self.session.save

    @property
    def panel(self):
        """The topmost, or None if it isn't drawn."""
        return self.page.panels.get(len(self.routes) - 1 - (self.routes[-1:] == (routes.Within(),)))

    def all(self, kind):
        """The parts of this type in the topmost panel, or else on the table."""
        return [part for part in parts_of(self.panel or self.page.scene) if isinstance(part, kind)]

    def part(self, identity):
        (found,) = (p for p in parts_of(self.panel) if getattr(p, "id", None) == identity)
        return found

    def offered(self, kind):
        """The intents of this type that a button has."""
        return [button.intent for button in self.all(Button) if isinstance(button.intent, kind)]

    @property
    def labels(self):
        return [str(button.label) for button in self.all(Button)]

    @property
    def problem(self):
        return "".join(str(text.prose) for text in self.all(Text) if text.look == "problem")

    def press(self, intent, **how):
        self.browser.run(lambda: self.router.press(read_intent(write_intent(intent))), **how)

    def tap(self, label, **how):
        self.press(self.all(Button)[self.labels.index(label)].intent, **how)

    def fill(self, identity, value):
        self.press(replace(self.part(identity).intent, value=value))

    def choose_file(self, content, **how):
        self.browser.run(lambda: self.router.press(FileChosen(FakeFile(content))), **how)

    def navigate(self, *stack, **how):
        """As the page does by itself, for Back, Forward or one of its own buttons."""

        def navigate():
            self.page.navigate(stack)
            self.router.routes_changed()

        self.browser.run(navigate, **how)

    def open(self, route, **how):
        self.navigate(*self.routes, route, **how)

    def back(self, **how):
        self.navigate(*self.routes[:-1], **how)

    def idle(self):
        self.browser.run(self.page.chore)

    def finish_fetching(self):
        self.browser.run(self.page.bundle.set)

    def hear_of_storage(self, **how):
        self.browser.run(lambda: self.router.storage_changed(**how))

    def move(self):
        """One tap forward, as a casual player would."""
        if self.session.waiting is Waiting.PERSON:
            self.press(taps.Play(make_bot("casual").choose(self.session.state.view)))
        else:
            over = self.session.waiting is Waiting.RESULT
            self.press(taps.NextHand() if over else taps.ShowMyCards())

    def finish_hand(self):
        while self.session.waiting is not Waiting.RESULT:
            assert self.routes[-1].section
            self.move()

    def finish_game(self):
        self.finish_hand()
        while self.save.game.winner is None:
            self.move()
            self.finish_hand()


def parts_of(scene):
    yield scene
    if isinstance(scene, tuple | list):
        for inside in scene:
            yield from parts_of(inside)
