"""The prompt, cards and buttons for each decision, saying what is at stake."""

from typing import NamedTuple

from euchre3.app.controls import Button, CardLook, Face, Words, faces
from euchre3.engine import scoring
from euchre3.engine.bidding import callable_suits
from euchre3.engine.board import Contract, Phase
from euchre3.engine.cards import SUIT_NAMES, SUIT_UNDER, Suit, in_deck_order, left_bower
from euchre3.engine.moves import (
    ALONE,
    CALL,
    CALL_ALONE,
    DISCARD,
    DUMMY,
    FLIP,
    KEEP,
    PASS,
    PLAY,
    REDEAL,
    SWAP,
    TOGETHER,
    Action,
    Move,
)
from euchre3.engine.phrase import card_sign, say, suit_sign
from euchre3.engine.rules import Rules
from euchre3.engine.seats import left_of
from euchre3.engine.variants import variant_of
from euchre3.engine.view import View
from euchre3.features.table.scene import Controls, Prompt
from euchre3.features.table.taps import Choose, Explain, Play, Suggest, ToggleAlone
from euchre3.features.table.ui_state import Draft
from euchre3.words.voice import Voice

_NONE_CHOSEN = Button("Choose a card", None, "go")
_NEED_ONE = "You may call only a suit you hold."
_REDEAL = Button("Redeal", Play(REDEAL), "quiet", "Farmer’s hand")


class Question(NamedTuple):
    """A decision that is put to a person."""

    view: View
    voice: Voice
    draft: Draft
    confirm: bool
    """Whether a card is chosen first and played by a button."""
    tools: tuple[Button, ...]
    """The buttons that stand by during card play."""

    def controls(self) -> Controls:
        controls = _CONTROLS[self.view.board.phase](self)
        if REDEAL in self.view.legal_moves():
            return controls._replace(buttons=(_REDEAL, *controls.buttons))
        return controls

    def hand(self) -> tuple[Face, ...]:
        return faces(self.view.cards, self.view.board.trump)

    def choosable(self, face: Face, look: CardLook = "") -> Face:
        chosen = face.card in self.draft.chosen
        look = "chosen" if chosen else look
        return face._replace(look=look, intent=Choose(face.card), pressed=chosen)


def _exchange(question: Question) -> Controls:
    view = question.view
    spare: Words = "five unseen cards"
    if swappers := view.board.who(SWAP):
        spare = say("{} old hand", question.voice.whose(swappers[-1]))
    flip = Button("Flip early", Play(FLIP), "quiet", "Keep; show the upcard")
    return Controls(
        Prompt("Keep your hand or swap it?", say("The spare is {}.", spare)),
        question.hand(),
        (Button("Keep", Play(KEEP)), Button("Swap", Play(SWAP))),
        flip if FLIP in view.legal_moves() else None,
    )


def _lone_prize(rules: Rules) -> str:
    bonus = rules.lone_march_points > rules.march_points
    return f"all 5 scores {rules.lone_march_points}" if bonus else "no extra points"


def _tricks_needed(view: View, *, alone: bool) -> int:
    return scoring.tricks_to_make(
        view.board.rules, Contract(view.board.seating, view.seat, "", alone)
    )


def _alone_switch(question: Question) -> Button | None:
    rules = question.view.board.rules
    if not variant_of(rules).alone_with_call:
        return None
    unbroken = "\u00a0".join(_lone_prize(rules).split())
    detail = f"Need {_tricks_needed(question.view, alone=True)} tricks; {unbroken}"
    return Button("Alone", ToggleAlone(), "switch", detail, question.draft.alone)


def _call(question: Question, suit: Suit) -> Play:
    return Play((CALL_ALONE if question.draft.alone else CALL)[suit])


def _last_to_bid(view: View) -> bool:
    first = [turn.seat for turn in view.board.history if turn.phase is view.board.phase][:1]
    return first == [left_of(view.seat)]


def _stake(question: Question) -> str:
    needed = _tricks_needed(question.view, alone=question.draft.alone)
    return f"You’d need {needed} tricks."


def _round_one(question: Question) -> Controls:
    view, board = question.view, question.view.board
    (suit,) = board.suits_on_offer()
    passing = Button("Turn it down" if _last_to_bid(view) else "Pass", Play(PASS))
    if not callable_suits(board, view.cards):
        bower = left_bower(suit)
        aside = say("{} doesn’t count.", card_sign(bower)) if bower in view.cards else _NEED_ONE
        prompt = Prompt(f"No {SUIT_NAMES[suit]}, so you can’t call.", aside)
        return Controls(prompt, question.hand(), (passing,))
    upcard = card_sign(board.upcard or "")
    taker = variant_of(board.rules).offered_upcard(board.dealer, view.seat)
    if taker == view.seat:
        title, call = say("Pick up {}?", upcard), "Pick it up"
    else:
        title, call = say("Order {} up to {}?", upcard, question.voice.whom(taker)), "Order it up"
    stake = f"{SUIT_NAMES[suit].title()} would be trump."
    stake += " You’d get the dummy." if board.rules.dummy else f" {_stake(question)}"
    return Controls(
        Prompt(title, stake),
        question.hand(),
        (
            passing,
            Button(call, _call(question, suit), detail="Alone" if question.draft.alone else ""),
        ),
        _alone_switch(question),
    )


def _round_two(question: Question) -> Controls:
    view = question.view
    calls = tuple(
        Button(
            say("{} {}", suit_sign(suit), SUIT_NAMES[suit].title()),
            _call(question, suit),
            "suit-call",
        )
        for suit in callable_suits(view.board, view.cards)
    )
    if PASS not in view.legal_moves():
        prompt = Prompt("You’re stuck: name trump.", "The dealer may not pass.")
        return Controls(prompt, question.hand(), calls)
    if not calls:
        prompt = Prompt("You have no suit to call.", _NEED_ONE)
        return Controls(prompt, question.hand(), (Button("Pass", Play(PASS)),))
    thrown_in = _last_to_bid(view) and not question.draft.alone
    detail = "If you pass, the hand is thrown in." if thrown_in else _stake(question)
    limited = len(calls) < len(view.board.suits_on_offer())
    return Controls(
        Prompt("Name a suit you hold, or pass." if limited else "Name trump, or pass.", detail),
        question.hand(),
        (Button("Pass", Play(PASS)), *calls),
        _alone_switch(question),
    )


def _discard(question: Question) -> Controls:
    upcard, confirm = question.view.board.upcard or "", _NONE_CHOSEN
    for card in question.draft.chosen:
        confirm = Button(say("Discard {}", card_sign(card)), Play(DISCARD[card]), "go")
    return Controls(
        Prompt(say("Take {}?", card_sign(upcard)), "Choose a card to discard, or leave it."),
        tuple(map(question.choosable, question.hand())),
        (Button("Leave it", Play(DISCARD[upcard])), confirm),
    )


def _dummy(question: Question) -> Controls:
    prize = f"({_lone_prize(question.view.board.rules)})"
    return Controls(
        Prompt("Take the dummy?", "You’d keep the best five of ten cards."),
        question.hand(),
        (
            Button("Go alone", Play(ALONE), "quiet", prize),
            Button("Take the dummy", Play(DUMMY), "go"),
        ),
    )


def _bury(question: Question) -> Controls:
    chosen = question.draft.chosen
    more = 5 - len(chosen)
    confirm = Button(f"Pick {more} more" if more > 0 else f"Put {-more} back", None, "go")
    if not more:
        buried = in_deck_order(card for card in question.view.cards if card not in chosen)
        confirm = Button("Keep these five", Play(Move(Action.BURY, buried)), "go")
    detail = f"{len(chosen)} chosen. Tap a card to change." if chosen else "The rest are buried."
    return Controls(
        Prompt("Choose five to keep.", detail),
        tuple(map(question.choosable, question.hand())),
        (Button("Suggest", Suggest()), confirm),
    )


def _defend(question: Question) -> Controls:
    view, contract = question.view, question.view.board.called
    alone = contract._replace(lone_defender=view.seat)
    swept, usual = (
        scoring.score(view.board.rules, each, 0)[view.seat] for each in (alone, contract)
    )
    sits_out = say("{} sits out", question.voice.name(alone.sitting_out[0]))
    return Controls(
        Prompt("Defend alone?", f"All five tricks would score {swept}, not {usual}."),
        question.hand(),
        (
            Button("Go alone", Play(ALONE), "quiet", sits_out),
            Button("Defend together", Play(TOGETHER), "go"),
        ),
    )


def _play(question: Question) -> Controls:
    legal = question.view.legal_moves()

    def playable(face: Face) -> Face:
        if PLAY[face.card] not in legal:
            return face._replace(look="off", intent=Explain(face.card))
        if question.confirm:
            return question.choosable(face, "legal")
        return face._replace(look="legal", intent=Play(PLAY[face.card]))

    buttons = question.tools
    if question.confirm:
        confirm = _NONE_CHOSEN
        for card in question.draft.chosen:
            confirm = Button(say("Play {}", card_sign(card)), Play(PLAY[card]), "go")
        buttons = (*buttons[:1], confirm)
    return Controls(_play_prompt(question), tuple(map(playable, question.hand())), buttons)


def _play_prompt(question: Question) -> Prompt:
    view, board = question.view, question.view.board
    trump, trick = board.called.trump, board.trick
    if not trick.cards:
        won = "You won the last trick. " if board.tricks else ""
        return Prompt("Your lead.", f"{won}Play any card.")
    suit, left = SUIT_UNDER[trump], left_bower(trump)
    led = suit[trick.cards[0]]
    partner = board.called.maker not in (view.seat, trick.winner)
    winning = "Your partner" if partner else question.voice.name(trick.winner)
    detail = say("{} is winning the trick.", winning)
    if trick.cards[0] == left or (left in view.cards and led in (trump, left[1])):
        bower = say("Your {}" if left in view.cards else "{}", card_sign(left))
        detail = say("{} counts as a {}.", bower, SUIT_NAMES[trump].removesuffix("s"))
    if any(suit[card] == led for card in view.cards):
        return Prompt(f"Your turn. Follow {SUIT_NAMES[led]}.", detail)
    return Prompt("Your turn. Play any card.", detail)


_CONTROLS = {
    Phase.EXCHANGE: _exchange,
    Phase.ROUND_ONE: _round_one,
    Phase.ROUND_TWO: _round_two,
    Phase.DISCARD: _discard,
    Phase.DUMMY: _dummy,
    Phase.BURY: _bury,
    Phase.DEFEND: _defend,
    Phase.PLAY: _play,
}
