"""Words a report card, for the page and for `euchre3 review`."""

from bisect import bisect

from euchre3.coach.report_card import ReportCard, level_of
from euchre3.engine.board import Phase
from euchre3.engine.cards import SUIT_NAMES
from euchre3.engine.phrase import Phrase, card_sign, card_signs, joined, say
from euchre3.engine.view import View
from euchre3.words.voice import count

FEW_DECISIONS = 8
"""With fewer of the player's own than this, the card names no level."""
_LUCK_WORDS, _LUCK_STEPS = ("awful", "poor", "average", "good", "great"), (-1.3, -0.45, 0.45, 1.3)
_PLAY = {
    "strong": "You played well.",
    "casual": "You played a solid game.",
    "beginner": "A few choices cost you.",
}


def tells_the_level(card: ReportCard) -> bool:
    return (card.decisions or 0) >= FEW_DECISIONS


def luck_word(card: ReportCard) -> str:
    return _LUCK_WORDS[bisect(_LUCK_STEPS, card.rarity)]


def verdict(card: ReportCard) -> str:
    """Say how the player played, and then what the cards had to do with the result."""
    return f"{_of_the_play(card)} {_of_the_cards(card)}".strip()


def _of_the_play(card: ReportCard) -> str:
    if card.decisions is None:
        return ""
    if card.accuracy is None:
        return "No decisions of your own this time."
    if not tells_the_level(card):
        return "Too few decisions to tell your level."
    return _PLAY[level_of(card.accuracy)]


def _of_the_cards(card: ReportCard) -> str:
    """Blame the cards for a loss only if they were poor, and would have beaten the coach too."""
    luck, is_lost = luck_word(card), card.won is False
    if luck in ("awful", "poor"):
        if card.won:
            return "You won with poor cards!"
        return (
            "The cards beat you." if is_lost and not card.coach_won else "The cards were no help."
        )
    if is_lost and not card.coach_won:
        return "The coach would have lost too."
    if luck == "average":
        return "The cards were about even."
    return "The cards gave you a chance." if is_lost else "The cards were with you."


def play_line(card: ReportCard) -> str:
    """Say what the accuracy rests on."""
    if card.decisions is None:
        return "Not rated: it had hints or Undo"
    if not card.decisions:
        return "Moves made with help don’t count" if card.left_out else "Nothing to decide"
    return count(card.decisions, "decision") + (" of your own" if card.left_out else "")


def coach_line(card: ReportCard, *, same_bots: bool) -> str:
    """Say what the coach would have scored, against the same bots or else against strong ones."""
    if card.coach_score is None:
        return ""
    cards = "With the same cards" if same_bots else "With these cards against strong bots"
    yours = "too" if card.coach_score == card.score else f"to your {card.score}"
    return f"{cards}, the coach would have scored {card.coach_score} {yours}."


def setting(view: View) -> Phrase:
    """Say what a decision turned on besides the cards held, as in "Hearts, after K♦ 9♦"."""
    board = view.board
    if board.trump:
        after = say("after {}", card_signs(board.trick.cards)) if board.trick.cards else ""
        return joined((f"{SUIT_NAMES[board.trump].title()} are trump", after), ", ")
    facing = "turned down" if board.phase is Phase.ROUND_TWO else "up"
    return say("{} {}", card_sign(board.upcard), facing) if board.upcard else say("")
