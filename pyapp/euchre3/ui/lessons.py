"""A guided first hand of each game, on the real table."""

from euchre3.engine.cards import Card
from euchre3.engine.game import Game
from euchre3.engine.hand import Hand
from euchre3.engine.moves import Move
from euchre3.engine.notation import read_move
from euchre3.engine.phrase import Phrase, card_sign, say
from euchre3.engine.rules import Rules
from euchre3.play.host import Host
from euchre3.play.reviewing import practice
from euchre3.play.seating import against_bots
from euchre3.play.settings import Settings
from euchre3.ui.table.script import Script
from euchre3.ui.table.sitting import Sitting


def _tip(template: str, *cards: Card) -> Phrase:
    return say(template, *map(card_sign, cards))


def _step(move: str, template: str = "", *cards: Card) -> tuple[Move, Phrase]:
    return read_move(move), _tip(template, *cards)


_INTRODUCTION = (
    _tip(
        "One suit will be trump, and beats the rest. If it’s hearts, the top cards are the bowers: "
        "{}, then {}, which counts as a heart.",
        "JH",
        "JD",
    ),
    _tip(
        "Each player plays one card to a trick, following the suit led if they can. Whoever names "
        "trump needs three tricks, against both others."
    ),
)
_PICKING_UP = (
    *map(_step, ("pass", "pass")),
    _step("call H", "The upcard offers hearts as trump, and you’d hold both bowers. Pick it up."),
    _step(
        "discard 9C", "The dealer gets the upcard. Make room for it: tap {} and discard it.", "9C"
    ),
)
_TRICKS = (
    *map(_step, ("TD", "9D")),
    _step(
        "AD",
        "Diamonds were led, so you must follow. {} can’t: it’s a heart now. Play {}.",
        "JD",
        "AD",
    ),
    _step(
        "JH",
        "The winner leads. Lead {}, the right bower: it can’t lose, and it draws trumps.",
        "JH",
    ),
    *map(_step, ("9H", "TH")),
    _step("JD", "Now {}, the left bower. It counts as a heart, and beats even {}.", "JD", "AH"),
    *map(_step, ("AH", "JC")),
    _step(
        "KD",
        "That’s three tricks, and no opponent has a trump left. Go for all five: lead {}.",
        "KD",
    ),
    *map(_step, ("KC", "KS", "QH", "AS", "AC")),
)
_OTHERS = "TD 9H AH AS KC  9D TH KS AC JC"
_ENDING = "All five is a march: {} points. Three or four score 1. With fewer, each defender gets 2."
SCRIPTS = {
    "cutthroat": Script(
        f"JH JD KD 9C 9S  {_OTHERS}  AD TC QC JS TS  QH QD KH QS",
        _INTRODUCTION,
        (
            *_PICKING_UP,
            _step(
                "dummy",
                "You’re the maker, with no partner. The dummy hand evens things up: take it.",
            ),
            _step(
                "bury TC QC 9S TS JS",
                "Keep your three trumps and your two top diamonds. Suggest picks them for you.",
            ),
            *map(_step, ("together", "together")),
            *_TRICKS,
        ),
        say(_ENDING, 3),
    ),
    "classic": Script(
        f"JH JD KD AD 9C  {_OTHERS}  9S TC QC JS TS  QH QD KH QS",
        _INTRODUCTION,
        (*_PICKING_UP, *_TRICKS),
        say(_ENDING, 3),
    ),
    "exchange": Script(
        f"9C TC 9S TS QS  {_OTHERS}  JH JD KD AD JS  QH QD KH QC",
        _INTRODUCTION,
        (
            _step(
                "swap", "No jacks and no aces: a poor hand. Swap all five for the spare, unseen."
            ),
            *map(_step, ("keep", "keep")),
            _step(
                "call H",
                "Much better! The upcard offers hearts, and you’d hold both bowers. Pick it up.",
            ),
            _step(
                "discard JS",
                "The caller gets the upcard. {} is no bower here: tap it and discard it.",
                "JS",
            ),
            *_TRICKS,
        ),
        say(_ENDING, 2),
    ),
}


def lesson_at(game: str, step: int, settings: Settings) -> Sitting:
    """`step` counts the introduction's tips and then the moves."""
    script = SCRIPTS[game]
    hand, tips = Hand.deal(Rules(game), 0, script.deck), len(script.introduction)
    for move, _ in script.steps[: max(0, step - tips)]:
        hand = hand.play(move)
    save = practice(Game.from_hand(hand, seed=0), against_bots(0, "casual"))
    sitting = Sitting(Host(save), settings, script)
    sitting.tips_read = min(step, tips)
    return sitting
