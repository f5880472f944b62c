"""Words the rows of Your games, so that a player can tell one game from another."""

from collections import Counter
from collections.abc import Sequence
from datetime import date, datetime

from euchre3.coach.report_card import ReportCard
from euchre3.engine.cards import sorted_hand
from euchre3.engine.phrase import Phrase, card_sign, card_signs, joined, say, typed_name
from euchre3.engine.rules import Rules
from euchre3.engine.variants import VARIANTS
from euchre3.session.players import BOT_NAMES
from euchre3.storage.save import GameKind, Save
from euchre3.storage.statistics import FRIENDS, GameSummary
from euchre3.storage.tables import TableHeader
from euchre3.words.games import day, practice_name, team_scores
from euchre3.words.report_card import luck_word
from euchre3.words.rules import rules_line
from euchre3.words.voice import Voice, listed, scoreline

_KINDS = {
    GameKind.LINK: "From a link",
    GameKind.DAILY: "Daily game",
    GameKind.PRACTICE: "Practice",
    GameKind.EMBED: "From a post",
    GameKind.REMOTE: "With friends",
}
_SEATINGS = {len(variant.seating.seats): variant.seating for variant in VARIANTS.values()}


def day_and_time(moment: str, today: date, *, seconds: bool = False) -> str:
    """Word a moment for the middle of a sentence, as in "today at 19:05"."""
    when, clock = day(moment, today), datetime.fromisoformat(moment)
    when = when.lower() if when in ("Today", "Yesterday") else when
    return f"{when} at {clock:{'%H:%M:%S' if seconds else '%H:%M'}}"


def untouched(save: Save) -> bool:
    """Return whether the game is only a deal, in which no person has made a move."""
    movers = {turn.seat for turn in save.game.hand.board.history}
    fresh = len(save.game.hands) == 1 and save.kind is not GameKind.PRACTICE
    return fresh and movers.isdisjoint(save.people)


def unfinished(saves: Sequence[Save], today: date) -> list[tuple[Phrase, Phrase]]:
    """Give each game a title and the lines under it, with more detail where two would be alike."""
    brief = [_unfinished(save, today, detailed=False) for save in saves]
    times = Counter(brief)
    return [
        row if times[row] == 1 else _unfinished(save, today, detailed=True)
        for save, row in zip(saves, brief, strict=True)
    ]


def _unfinished(save: Save, today: date, *, detailed: bool) -> tuple[Phrase, Phrase]:
    game, kind = save.game, practice_name(save) or _KINDS.get(save.kind, "")
    title = say("{}, hand {}", game.rules.title, len(game.hands))
    lines = [say("{}.", kind)] if kind else []
    if not untouched(save) or len(save.people) > 1:
        names = Voice.looking_back(save.players).names
        lines.append(say("{}.", team_scores(game.rules.seating, names, game.scores)))
    lines.append(say("Dealt {}.", day_and_time(save.started, today, seconds=detailed)))
    if game.rules.differences():
        lines.append(say("{}.", rules_line(game.rules)))
    # Puzzles played out one after another may differ in nothing else.
    if (detailed or save.kind is GameKind.PRACTICE) and len(save.people) == 1:
        view = game.hand.view(save.people[0])
        if view.cards:
            lines.append(say("You hold {}.", card_signs(sorted_hand(view.cards, view.board.trump))))
    elif detailed and (upcard := game.hand.board.upcard):  # Among friends, no hand may be shown.
        lines.append(say("The upcard was {}.", card_sign(upcard)))
    return title, joined(lines)


def open_table(header: TableHeader, today: date) -> tuple[Phrase, Phrase]:
    """Return the title and the detail of the row for a table across devices."""
    names = [typed_name(name) for name in header.names]
    seating, who = _SEATINGS.get(len(names)), joined(names, " · ")
    if header.hand and seating and len(header.scores) == len(names):
        who = team_scores(seating, names, header.scores)
    stage = (
        "between games"
        if header.won
        else f"hand {header.hand}"
        if header.hand
        else "before the deal"
    )
    played = f"Last played: {day(header.played, today)}."
    return say("{}, {}", header.game or "Euchre", stage), joined(
        (_KINDS[GameKind.REMOTE], who, played), ". "
    )


def final_scores(summary: GameSummary) -> Phrase:
    """Word the scores, keeping each name apart so that a right-to-left one can't move its score."""
    entries = (entry.rpartition(" ") for entry in summary.headline.split(" · "))
    return scoreline(
        (listed([*map(typed_name, team.split(" and ", 1))]), score) for team, _, score in entries
    )


def result(summary: GameSummary, card: ReportCard | None) -> Phrase:
    """Head a finished game's row, as in "Lost 7–10–4". Among friends it has their names."""
    if summary.level == FRIENDS:
        return joined(
            (("Won" if card.won else "Lost") if card else "", final_scores(summary)), ": "
        )
    teams = [entry.rpartition(" ") for entry in summary.headline.split(" · ")]
    teams.sort(key=lambda team: set(team[0].split(" and ")) <= set(BOT_NAMES))
    scores = "–".join(score for _, _, score in teams)
    return say("{} {}", "Won" if summary.counts.wins else "Lost", scores)


def finished(summary: GameSummary, today: date, card: ReportCard | None) -> Phrase:
    """Return the line under a finished game's scores: when it was played, and what it was."""
    clock = "" if summary.daily else f" at {datetime.fromisoformat(summary.started):%H:%M}"
    about = (
        day(summary.daily or summary.started, today) + clock,
        _KINDS.get(summary.kind or GameKind.OWN, ""),
        Rules(summary.game).title,
        "" if summary.level == FRIENDS else f"{summary.level} bots",
        "with help" if summary.assisted and summary.kind is not GameKind.PRACTICE else "",
        f"{luck_word(card)} cards" if card else "",
    )
    return joined(about, " · ")
