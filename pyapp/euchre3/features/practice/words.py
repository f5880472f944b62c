"""What Practice says."""

from collections.abc import Iterator, Sequence
from datetime import date

from euchre3.coach.ideas import Idea
from euchre3.engine.board import Board
from euchre3.engine.phrase import Phrase, card_sign, joined, say
from euchre3.engine.rules import Rules
from euchre3.features.practice.book import DrillBook, is_due
from euchre3.features.practice.drills import Drill
from euchre3.words.games import day
from euchre3.words.ideas import IDEA_NAMES
from euchre3.words.rules import rules_line
from euchre3.words.voice import Voice, count


def standing(drills: Sequence[Drill], today: date) -> str:
    if due := sum(is_due(drill, today) for drill in drills):
        ready = f"{count(due, 'position')} {'is' if due == 1 else 'are'} ready for another try."
        return f"{ready} Each comes back until you get it right twice in a row."
    if coming := [drill.due for drill in drills if drill.to_go]:
        return f"You’re up to date. The next position comes back {_wait(min(coming), today)}."
    return (
        "Mistakes from the games that you finish come back here, as positions to solve. "
        "Until then, try some of ours."
    )


def _wait(due: date, today: date) -> str:
    days = (due - today).days
    return "tomorrow" if days == 1 else f"in {days} days"


def comes_back(drill: Drill, today: date) -> str:
    if not drill.to_go:
        return "You’ve got this one down."
    return f"This one comes back {_wait(drill.due, today)}."


def question(chosen_idea: str) -> str:
    """The idea is named only if the player chose it, as it may give the answer away."""
    names = (f"{IDEA_NAMES[idea]}: what" for idea in Idea if idea.value == chosen_idea)
    return f"{next(names, 'What')} would you do?"


def marked(*, right: bool, best: bool) -> str:
    if not right:
        return "There’s a better move."
    return "That’s right!" if best else "Right! That’s just as good."


def source(drill: Drill, rules: Rules, today: date) -> str:
    whose = f"From your own game ({day(drill.met.isoformat(), today)}). " if drill.made else ""
    return whose + rules_line(rules)


def story(board: Board, voice: Voice) -> Iterator[Phrase]:
    """The finished tricks, which the player would remember at a real table."""
    for number, trick in enumerate(board.tricks, 1):
        cards = (
            say("{} {}", voice.name(seat), card_sign(card))
            for seat, card in zip(trick.seats, trick.cards, strict=True)
        )
        yield say("Trick {}: {}. {} won.", number, joined(cards, ", "), voice.name(trick.winner))


def storage_trouble(book: DrillBook) -> str:
    if book.newer:
        return "Your practice was saved by a newer version, so what you do here won’t be saved."
    if book.refused:
        return "The browser’s storage is full or blocked, so this lasts only until the page closes."
    return ""
