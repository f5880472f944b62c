"""Opens the panel of each fetched place, giving it only what it needs."""

from collections.abc import Callable
from datetime import date
from functools import cached_property, lru_cache
from typing import assert_never

from euchre3.ai import DEFAULT_LEVEL
from euchre3.ai.search.likely_hand import likely_hand
from euchre3.app import notices, routes
from euchre3.app.page import Page
from euchre3.app.panel import Context, FixedPanel, Panel
from euchre3.coach import review
from euchre3.engine.game import Game
from euchre3.engine.moves import Move
from euchre3.engine.named_games import DEFAULT_GAME
from euchre3.features.ask.form import AskForm
from euchre3.features.ask.setting_out import AskPanel
from euchre3.features.ask.telling import TellingPanel
from euchre3.features.daily import panel as daily
from euchre3.features.games.panel import YourGamesPanel
from euchre3.features.games.storage_jobs import StorageJobs
from euchre3.features.hint.panel import HintPanel
from euchre3.features.lessons.ideas import ideas_scene
from euchre3.features.pad.panel import ScorePadPanel
from euchre3.features.pad.setup import PadSetup, PadSetupPanel
from euchre3.features.pad.stored import StoredPad
from euchre3.features.practice.book import DrillBook
from euchre3.features.practice.panel import PracticePanel
from euchre3.features.practice.solving import SolvingPanel
from euchre3.features.review.open_text import OpenPanel, players_of
from euchre3.features.review.panel import ReviewPanel
from euchre3.features.share.panel import (
    Offer,
    PuzzleOffer,
    SharePanel,
    offers_in_review,
    puzzle_offers,
    review_offers,
)
from euchre3.features.table.session import Session
from euchre3.features.table.ui_state import Waiting
from euchre3.formats.links import read_link
from euchre3.formats.shared import read_shared
from euchre3.session.pacing import result_of
from euchre3.session.players import against_bots, fresh_seed
from euchre3.session.reviewing import Subject, practice
from euchre3.storage.history import History
from euchre3.storage.save import Save

_read_shared = lru_cache(maxsize=1)(read_shared)


class Directory:
    def __init__(
        self,
        page: Page,
        history: History,
        session: Callable[[], Session],
        advised: Callable[[Move | None], None],
    ) -> None:
        """`session` gives the table, and `advised` tells it that the coach has helped."""
        self._page, self._history, self._session, self._advised = page, history, session, advised
        self._jobs = StorageJobs(page, history)
        self._book = DrillBook(page.store)

    @property
    def _level(self) -> str:
        return self._page.form().get("level", DEFAULT_LEVEL)

    @cached_property
    def _ask_form(self) -> AskForm:
        return AskForm(self._page.store, self._page.form)

    @cached_property
    def _pad(self) -> StoredPad:
        return StoredPad(self._page.store)

    async def open(self, place: routes.Fetched, context: Context) -> Panel:
        """Raises a ValueError or HistoryUnavailable, which says why there is nothing to show."""
        match place:
            case routes.Hint():
                session = self._session()
                if not session.ui.hints:
                    raise ValueError("The host hasn’t allowed hints at this table.")
                if session.waiting is not Waiting.PERSON:
                    raise ValueError("There is no decision to make just now.")
                return HintPanel(context, session.state, session.ui.draft.chosen, self._advised)
            case routes.Review():
                return ReviewPanel(context, place, await self._subject(place))
            case routes.Share():
                offers, first = await self._offers(place)
                return SharePanel(context, offers, self._page.home, self._page.iframe_line, first)
            case routes.Ask():
                return AskPanel(context, self._ask_form)
            case routes.Answer():
                return TellingPanel(context, self._ask_form)
            case routes.Ideas():
                return FixedPanel(ideas_scene(place))
            case routes.Daily():
                finished = await daily.finished_dailies(self._history)
                return daily.DailyPanel(context, self._page.store, date.today, finished)
            case routes.DailyResult(source):
                return FixedPanel(daily.result_scene(await self._kept(source), self._page.home))
            case routes.Open():
                return OpenPanel(context, self._level)
            case routes.YourGames():
                return YourGamesPanel(context, self._history, self._book, self._jobs, date.today())
            case routes.Practice():
                return PracticePanel(context, self._book, self._history, date.today())
            case routes.Solve():
                game = self._page.form().get("game", DEFAULT_GAME)
                return SolvingPanel(context, place, self._book, game, date.today())
            case routes.ScorePad() | routes.PadPlayers():
                panel = ScorePadPanel if place == routes.ScorePad() else PadSetupPanel
                setup = PadSetup(context, self._page.form, self._page.choose_game)
                return panel(context, self._pad, setup)
            case _:
                assert_never(place)

    async def played_out(self, link: str, origin: str) -> Save:
        """A puzzle's position, with the hidden cards dealt."""
        view = read_link(link).view
        if view is None:
            raise ValueError("That link is not of a position.")
        game = Game.from_hand(await result_of(likely_hand(view, fresh_seed(32))), fresh_seed())
        return practice(game, against_bots(game.rules, view.seat, self._level), origin)

    async def _kept(self, source: routes.Kept) -> Save:
        save = await self._history.game(source.game) if source.game else self._session().save
        if save is None:
            raise ValueError(notices.GAME_GONE)
        return save

    async def _subject(self, place: routes.Review) -> Subject:
        source, seat = place.source, place.seat
        if isinstance(source, routes.Kept):
            save = await self._kept(source)
            if seat is None and not source.game:
                seat = self._session().state.view.seat
        else:
            shared = _read_shared(source.text)
            if shared.game is None:
                raise ValueError("That link is one position, with no moves to review.")
            own = (shared.seat if source.seat is None else source.seat) or 0
            save = Save.new(shared.game, players_of(shared, shared.game.rules, own, self._level))
            seat = own if seat is None else seat
        subject = Subject.of(save, seat, place.number)
        if not subject.numbers:
            raise ValueError("No hand is finished, so there is nothing to review yet.")
        if place.hand not in (0, *subject.numbers):  # Forward, after an Undo has reopened it.
            raise ValueError("The cards stay hidden until the hand is over.")
        return subject

    async def _offers(self, place: routes.Share) -> tuple[list[Offer], int]:
        """With the index of the one to show first."""
        match place.subject:
            case None:
                return self._table_offers(), 0
            case routes.Asked():
                return [PuzzleOffer("", self._ask_form.decision())], 0
            case routes.Review() as reviewed:
                subject = await self._subject(reviewed)
                return offers_in_review(subject, reviewed.hand or subject.numbers[0], reviewed.step)
            case _:
                assert_never(place.subject)

    def _table_offers(self) -> list[Offer]:
        session = self._session()
        save, state = session.save, session.state
        if state.board.to_act is None:
            return _all_offers(Subject.of(save, state.view.seat, state.number))

        def tell() -> None:
            self._advised(None)

        offers: list[Offer] = []
        if session.waiting is Waiting.PERSON:
            offers.append(
                PuzzleOffer("Puzzle: my decision now", state.view, (), tell, state.ruthless)
            )
        if state.you is not None:
            made = review.decisions(save.game.hand, state.number, state.you, state.ruthless)
            offers += puzzle_offers(made, numbered=True, tell=tell)
        if state.earlier:
            offers += review_offers(Subject.of(save, state.view.seat, state.number - 1))
        return offers


def _all_offers(subject: Subject) -> list[Offer]:
    return review_offers(subject) + puzzle_offers(subject.decisions(), numbered=subject.numbered)
