"""This module draws the result of a hand or a game, and the column beside a wide table."""

from functools import lru_cache

from euchre3.app.html import art, panel
from euchre3.app.html.art import words
from euchre3.app.html.tags import styled, tag
from euchre3.engine.cards import SUITS
from euchre3.engine.phrase import suit_sign
from euchre3.features.table.scene import Figure, Plate, Result, SideColumn, TrickRow

_MOST_STEPS = 15
"""In a game to more points than this, a score is drawn as one bar instead of a step a point."""
_CONFETTI = styled("div", "confetti", *(words(suit_sign(SUITS[n % 4])) for n in range(20)))


def result(shown: Result, tricks: tuple[TrickRow, ...], target: int) -> str:
    """Draw a hand's tricks and scores, or a finished game's podium, report card and statistics."""
    remark = styled("p", "remark", words(shown.remark)) if shown.remark else ""
    reaction = ""
    if bot := shown.reaction:
        bubble = tag("span", {}, styled("span", "unseen", words(bot.name), ": "), words(bot.said))
        reaction = styled("p", "reaction", art.portrait(bot.portrait), bubble)
    heading = styled(
        "div", "heading", tag("h2", {}, words(shown.title)), tag("p", {}, words(shown.why)), remark
    )
    if shown.winner is None:
        race = (_standing(team, shown.gained[team[0].seat], target) for team in shown.teams)
        parts = (heading, reaction, _tricks(tricks), styled("div", "race box", *race))
    else:
        figures = (
            f"<div><dt>{what}</dt><dd>{_figure(value)}</dd></div>" for what, value in shown.figures
        )
        rematch = styled("p", "rematch", words(shown.rematch)) if shown.rematch else ""
        ending = styled("div", "ending", styled("dl", "box", *figures), rematch)
        report = styled("div", "report", panel.column(shown.report)) if shown.report else ""
        parts = (_podium(shown), heading, report or reaction, ending)
    festive = shown.moment in ("win", "lone-march")
    winner = None if shown.winner is None else str(shown.winner)
    attributes = {"data-moment": shown.moment, "data-winner": winner}
    attributes["class"] = "reported" if shown.report else ""
    return tag("div", attributes, _CONFETTI if festive else "", *parts)


def _figure(figure: Figure) -> str:
    if isinstance(figure, str):
        return words(figure)
    return " ".join(f"<span>{words(name)}&nbsp;{number}</span>" for name, number in figure)


def _faces(team: tuple[Plate, ...]) -> str:
    faces = "".join(art.portrait(plate.portrait) for plate in team)
    return styled("span", "pair", faces) if team[1:] else faces


def _names(team: tuple[Plate, ...]) -> str:
    return " + ".join(words(plate.name) for plate in team)


def _score(plate: Plate) -> str:
    return tag("b", {"class": "score", "data-score": str(plate.seat)}, str(plate.score))


def _standing(team: tuple[Plate, ...], gained: int, target: int) -> str:
    """Draw a team's progress toward the target, with this hand's points highlighted."""
    score = team[0].score
    steps = (
        styled("i", "had" if point < score - gained else "new" if point < score else "")
        for point in range(target)
    )
    return tag(
        "div",
        {},
        _faces(team),
        styled("b", "name", _names(team)),
        styled("span", "track fine" if target > _MOST_STEPS else "track", *steps),
        styled("b", "gain", f"+{gained}" if gained else ""),
        _score(team[0]),
    )


def _podium(shown: Result) -> str:
    """Draw the final scores, with the winner just after second place."""
    first, *rest = sorted(shown.teams, key=lambda team: -team[0].score)
    places = (
        styled(
            "div",
            "first maker" if team is first else "",
            _faces(team),
            styled("span", "name", _names(team)),
            _score(team[0]),
        )
        for team in (rest[0], first, *rest[1:])
    )
    return styled("div", "podium", *places)


def _tricks(rows: tuple[TrickRow, ...]) -> str:
    lines = (
        styled(
            "div",
            row.team,
            art.portrait(row.portrait),
            styled("span", "unseen", words(row.name), "" if row.sat_out else " played"),
            styled("span", "sat-out", art.backs(1), "Sat out")
            if row.sat_out
            else "".join(art.small_card(face) if face else "<i></i>" for face in row.cards),
        )
        for row in rows
    )
    return styled("div", "tricks box", *lines) if rows else ""


@lru_cache(maxsize=1)
def side_column(column: SideColumn) -> str:
    names = "".join(f'<th scope="col" class="name">{words(name)}</th>' for name in column.names)
    hands = "".join(
        f'<tr><th scope="row" class="name">{words(made)}</th>'
        + "".join(f"<td>{each or '·'}</td>" for each in points)
        + "</tr>"
        for made, points in column.hands
    )
    totals = "".join(f"<td>{total}</td>" for total in column.totals)
    sheet = (
        f'<table><thead><tr><th scope="col">Trump</th>{names}</tr></thead><tbody>{hands}</tbody>'
        f'<tfoot><tr><th scope="row">Total</th>{totals}</tr></tfoot></table>'
    )
    scrolling = {"class": "sheet", "tabindex": "0", "role": "group", "aria-label": "Score sheet"}
    return (
        tag("h2", {}, words(column.title))
        + (tag("p", {}, words(column.house_rules)) if column.house_rules else "")
        + tag("div", scrolling, sheet)
        + f"<h2>This hand</h2><p>{words(column.bidding)}</p>{_tricks(column.tricks)}"
    )
