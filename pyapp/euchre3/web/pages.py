"""HTML for the panels that look back over a game."""

from collections.abc import Iterable

from euchre3.engine.board import Board
from euchre3.engine.game import Game
from euchre3.engine.hand import Hand
from euchre3.engine.house_rules import HOUSE_RULES
from euchre3.engine.rules import Rules
from euchre3.table import recap, results
from euchre3.table.scene import Button, Face
from euchre3.table.voice import Voice
from euchre3.web import art, markup
from euchre3.web.art import text


def cards(faces: Iterable[Face]) -> str:
    return f'<div class="cards">{"".join(map(art.card, faces))}</div>'


def rows(groups: Iterable[recap.Row]) -> str:
    sections = (f"<div><h3>{text(row.caption)}</h3>{cards(row.faces)}</div>" for row in groups)
    return f'<div class="hands">{"".join(sections)}</div>'


def last_trick(board: Board, voice: Voice) -> str:
    trick = board.tricks[-1]
    figures = "".join(
        f"<figure>{art.card(Face.of(card, board.trump, 'winning' * (index == trick.best)))}"
        f"<figcaption>{text(voice.name(seat))}{'' if index else ' led'}</figcaption></figure>"
        for index, (seat, card) in enumerate(zip(trick.seats, trick.cards, strict=True))
    )
    return f'<div class="played">{figures}</div><p>{text(voice.tell_trick(trick))}</p>'


def all_cards(hand: Hand, voice: Voice) -> str:
    summary = f"{results.why(hand.board, voice)} {results.who_scored(hand.board, voice)}"
    return f"<p>{text(summary)}</p>{rows(recap.open_hands(hand.open_view(), voice))}"


def score_sheet(game: Game, voice: Voice) -> str:
    lines = "".join(
        "<tr><td>"
        + markup.button(
            Button(
                f"{number}. {results.headline(hand.board, voice)}",
                f"show:cards:{number}",
                detail=results.why(hand.board, voice),
            )
        )
        + "</td>"
        + "".join(f"<td>{points or '·'}</td>" for points in hand.points)
        + "</tr>"
        for number, hand in enumerate(game.hands, 1)
        if hand.points
    )
    names = "".join(f'<th scope="col">{text(name)}</th>' for name in voice.names)
    totals = "".join(f"<td>{score}</td>" for score in game.scores)
    return (
        f'<table class="figures"><thead><tr><th scope="col">Hand</th>{names}</tr></thead>'
        f'<tbody>{lines}</tbody><tfoot><tr><th scope="row">Total</th>{totals}</tr></tfoot></table>'
        f'<p class="aside">{describe(game.rules)}</p>'
    )


def describe(rules: Rules) -> str:
    """The game, and each house rule that isn't the standard one."""
    changed = [
        f" {HOUSE_RULES[keyword].title}: {word}."
        for keyword, word in rules.changes().items()
        if keyword != "target"
    ]
    return f"{rules.variant.title()}, to {rules.target}.{''.join(changed)}"
