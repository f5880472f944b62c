"""Your record: totals as charts, past games, and a file of them all."""

from collections.abc import Sequence
from datetime import date
from html import escape
from typing import TYPE_CHECKING

from euchre3.table import backup, statistics
from euchre3.table.replaying import Subject
from euchre3.table.save import Save
from euchre3.table.scene import Button
from euchre3.table.statistics import Counts, Summary
from euchre3.table.voice import count
from euchre3.ui.words.moves import percent
from euchre3.web import history, markup
from euchre3.web.pacing import sliced
from euchre3.web.panels.figures import bar
from euchre3.web.panels.panel import Panel, chosen_file, file_button, problem_line
from euchre3.web.panels.review import Review
from euchre3.web.shell import js_shell

if TYPE_CHECKING:
    from euchre3.web.app import App

PAGE = 10
PAR = 1 / 3


class Record(Panel):
    name, look = "record", "wide tall"

    def __init__(self, app: "App") -> None:
        self._summaries: list[Summary] = []
        self._assisted, self._listed = False, PAGE
        kinds = "".join(
            f'<label><input type="radio" name="counted" value="{value}" data-input="kind"'
            f"{' checked' * (not value)}><span>{words}</span></label>"
            for value, words in (("", "Unaided"), ("assisted", "With help"))
        )
        html = (
            f'<fieldset class="segments"><legend class="unseen">Games counted</legend>{kinds}'
            '</fieldset><div id="record-charts" class="hands"></div>'
            '<div id="record-games" class="parts"></div><h3>Keeping it safe</h3>'
            '<p class="aside">Your games are kept in this browser alone. If its storage fills up, '
            "you can still play, and old games stay, but new ones aren’t added. Browsers can also "
            "clear what a site has stored, so export a copy now and then.</p>"
            f'<div class="buttons"><button data-do="panel:export">Export</button>'
            f'{file_button("Import")}</div><p id="record-status" role="status"></p>'
            + problem_line("record")
        )
        super().__init__(app, "Your record", html)
        self.start(self._load())

    async def _load(self) -> None:
        try:
            self._summaries = await history.summaries()
        except history.Unavailable:
            self.fill("charts", "<p>This browser isn’t letting the game keep a record.</p>")
            return
        self._draw_charts()
        self._draw_games()

    def _draw_charts(self) -> None:
        groups = statistics.by_game_and_level(self._summaries, assisted=self._assisted)
        charts = [
            _group(f"{variant.title()}, {level} bots", counts)
            for (variant, level), counts in groups.items()
        ]
        charts += [_bowers(statistics.total(groups.values()))] if groups else []
        about = (
            "Games with a hint, an undo or deals seen before are counted apart, under With help."
        )
        none = "" if groups else "No such games against the bots yet. "
        self.fill("charts", "".join(charts) + f'<p class="aside">{none}{about}</p>')

    def _draw_games(self) -> None:
        games = "".join(map(_game, self._summaries[: self._listed]))
        if len(self._summaries) > self._listed:
            games += markup.button(Button("Show more", "panel:more"))
        heading = f"<h3>Past games ({len(self._summaries):,})</h3>"
        self.fill("games", f'{heading}<div class="list">{games}</div>' if games else "")

    def on_kind(self, kind: str) -> None:
        self._assisted = bool(kind)
        self._draw_charts()

    def on_more(self, _: str) -> None:
        self._listed += 5 * PAGE
        self._draw_games()

    def on_game(self, identity: str) -> None:
        self.start(self._reopen(identity))

    async def _reopen(self, identity: str) -> None:
        try:
            save = Save.from_text(await history.game(identity))
        except (ValueError, history.Unavailable) as error:
            self.complain(f"That game can’t be opened. {error}")
        else:
            Review(self.app, Subject.of(save, (*save.people, 0)[0]))

    def on_export(self, _: str) -> None:
        self.start(self._export())

    async def _export(self) -> None:
        try:
            number, lines = await history.everything()
        except history.Unavailable as error:
            self.complain(error)
            return
        js_shell.download(
            f"euchre-games-{date.today()}.txt", f"{backup.heading(number)}\n{lines}\n"
        )
        self._say(f"Exported {count(number, 'game')}.")

    def on_file(self, _: str) -> None:
        self.start(self._import())

    async def _import(self) -> None:
        self.complain("")
        rows: list[history.Row] = []
        try:
            if (text := await chosen_file(self, backup.MAX_BYTES)) is None:
                return
            self._say('<progress aria-label="Checking the games"></progress>')
            async for save, share in sliced(backup.read(text)):
                rows.append(history.row(save))
                self.part("status").firstElementChild.value = share
            added = await history.add(rows)
        except (ValueError, history.Unavailable) as error:
            self.fill("status", "")
            self.complain(f"{error} Nothing was changed.")
            return
        await self._load()
        self._say(f"Added {count(added, 'game')}. You had {len(rows) - added} already.")

    def _say(self, html: str) -> None:
        self.fill("status", html)
        self.part("status").scrollIntoView(False)


def _share(caption: str, part: int, whole: int, mark: float | None = None) -> str:
    share = part / (whole or 1)
    return bar(
        caption, f"{part:,} of {whole:,}" + f" · {percent(share)}" * bool(whole), share, mark
    )


def _group(title: str, counts: Counts) -> str:
    bars = (
        _share("Wins (par is 1 in 3)", counts.wins, counts.games, PAR),
        _share("Bids made", counts.made, counts.bids),
        _share("Marches", counts.marches, counts.bids),
        _share("Makers you euchred", counts.euchres, counts.defences),
    )
    return _chart(title, bars)


def _bowers(counts: Counts) -> str:
    most = max(counts.bowers, counts.expected_bowers, 1)
    bars = (
        bar("Dealt to you", f"{counts.bowers:,}", counts.bowers / most),
        bar("Expected", f"{counts.expected_bowers:,.1f}", counts.expected_bowers / most),
    )
    return _chart("Bowers of the upcard’s suit", bars)


def _chart(title: str, bars: Sequence[str]) -> str:
    return f'<div class="bars"><h3>{title}</h3>{"".join(bars)}</div>'


def _game(summary: Summary) -> str:
    about = (summary.started[:10], summary.variant.title(), summary.level)
    detail = " · ".join((*about, *["with help"] * summary.assisted))
    return (
        f'<button data-do="panel:game:{escape(summary.id)}">{escape(summary.headline)} '
        f"<small>{escape(detail)}</small></button>"
    )
