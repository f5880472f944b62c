"""Lays out a report card: the verdict, the play, the cards, and one decision to look at again."""

from typing import NamedTuple

from euchre3.app.blocks import Block, Group, Stress, Text
from euchre3.app.controls import Button, Face, faces
from euchre3.app.html.art import small_card, words
from euchre3.app.html.tags import styled
from euchre3.app.intents import Intent
from euchre3.coach.report_card import MARKS, ReportCard, interpolate
from euchre3.coach.review import Decision
from euchre3.engine.phrase import joined, say
from euchre3.engine.seating import Seat
from euchre3.features.report.grading import Grading
from euchre3.storage.save import Save
from euchre3.words import report_card as told
from euchre3.words.grades import comment
from euchre3.words.moves import move_label

LEVEL_PLACES = {"beginner": 0.16, "casual": 0.55, "strong": 1.0}
"""The bots' levels have these places along a scale of accuracy, which runs from 0 to 1."""
_RAREST = 2.0
"""The scale of luck reaches this many standard deviations to either side."""


class TryAgain(Intent):
    """Take over a seat against bots, after `step` moves of the hand with this number."""

    seat: Seat
    number: int
    step: int


class Meter(NamedTuple):
    """A scale from 0 to 1, with a dot at `value` if there is one, and words under it."""

    value: float | None
    labels: tuple[tuple[float, str], ...]

    def html(self) -> str:
        drawn = ['<rect y=".25em" width="100%" height=".6em" rx=".3em"/>']
        for place, label in self.labels:
            x, anchor = f"{100 * place:.1f}%", {0.0: "start", 1.0: "end"}.get(place, "middle")
            drawn.append(f'<text x="{x}" y="2.35em" text-anchor="{anchor}">{words(label)}</text>')
            if anchor == "middle":
                drawn.append(f'<line x1="{x}" x2="{x}" y1=".25em" y2=".85em"/>')
        if self.value is not None:
            drawn.append(
                f'<circle cx="{100 * min(0.98, max(0.02, self.value)):.1f}%" cy=".55em" r=".55em"/>'
            )
        return f'<svg class="meter" aria-hidden="true">{"".join(drawn)}</svg>'


class HeldCards(NamedTuple):
    """A row of cards that are too small for their pictures."""

    faces: tuple[Face, ...]

    def html(self) -> str:
        return styled("div", "held", *map(small_card, self.faces))


def place_of(accuracy: float) -> float:
    """Return how far along its scale an accuracy is drawn."""
    stops = [(0, 0.0), *((MARKS[level], place) for level, place in LEVEL_PLACES.items())]
    return interpolate(accuracy, stops)


def card_blocks(save: Save, seat: Seat, grading: Grading) -> tuple[Block, ...]:
    """Show the seat's card for a finished game, or empty scales while that is worked out."""
    card = grading.cards.get(seat)
    accuracy = card and card.accuracy
    levels = tuple((place, level.title()) for level, place in LEVEL_PLACES.items())
    play = (
        Text([Stress("Your play"), " ", Stress(told.play_line(card) if card else "", "small")]),
        Text("" if accuracy is None else str(accuracy), id="report-accuracy"),
        Meter(place_of(accuracy or 0) if card and told.tells_the_level(card) else None, levels),
    )
    same_bots = len(save.people) == 1
    cards = (
        Text(Stress("Your cards")),
        Text(Stress(told.luck_word(card).title() if card else ""), id="report-luck"),
        Meter(
            card and (card.rarity / _RAREST + 1) / 2, ((0, "Awful"), (0.5, "Average"), (1, "Great"))
        ),
        Text(told.coach_line(card, same_bots=same_bots) if card else "", id="report-coach"),
    )
    verdict = told.verdict(card) if card else "Working out your report card…"
    return (
        Text(verdict, "status", "report-verdict"),
        Group(play, "box report-box", "report-play"),
        Group(cards, "box report-box", "report-cards"),
        *(_one_to_look_at(save, seat, card, grading) if card else ()),
    )


def _one_to_look_at(
    save: Save, seat: Seat, card: ReportCard, grading: Grading
) -> tuple[Block, ...]:
    if not card.worst:
        return ()
    number, step = card.worst
    hand, mark = save.game.hands[number - 1], grading.marks[seat, number].mark_at(step)
    view, move = hand.rewound(step).view(seat), hand.moves[step]
    chose = say("You chose: {}.", move_label(view, move))
    title = Stress(f"One to look at: hand {number}")
    blocks = (
        Text([title, " ", Stress(told.setting(view), "small")], id="report-which"),
        HeldCards(faces(view.cards, view.board.trump)),
        Button("Try it again", TryAgain(seat, number, step), "quiet"),
        Text(joined((chose, comment(Decision(number, step, view, move), mark))), id="report-chose"),
    )
    return (Group(blocks, "box report-box", "report-look"),)
