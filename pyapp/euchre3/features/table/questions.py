"""This module writes the prompt, cards and buttons for each decision that a person makes."""

from collections.abc import Mapping
from typing import NamedTuple

from euchre3.app.controls import Button, CardLook, Face, Words, faces
from euchre3.engine import scoring
from euchre3.engine.bidding import callable_suits, must_go_alone
from euchre3.engine.board import Contract, Phase
from euchre3.engine.cards import SUIT_NAMES, SUIT_UNDER, Card, Suit, in_deck_order, left_bower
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
from euchre3.engine.seating import THREE_HANDED
from euchre3.engine.variants import variant_of
from euchre3.engine.view import View
from euchre3.features.table.scene import Controls, Prompt
from euchre3.features.table.taps import Choose, Explain, Play, Suggest, ToggleAlone
from euchre3.features.table.ui_state import Draft
from euchre3.words.moves import is_last_to_bid, pass_label
from euchre3.words.voice import Voice

_NEED_TRUMP = "You need a trump to call."
_REDEAL = Button("Redeal", Play(REDEAL), "quiet", "Farmer’s hand")


class Question(NamedTuple):
    """A decision that is put to a person."""

    view: View
    voice: Voice
    draft: Draft
    confirm: bool
    """If this is set, a tap only chooses a card, and a button then plays it."""
    tools: tuple[Button, ...]
    """These buttons, such as Last trick, are offered while cards are being played."""

    def controls(self) -> Controls:
        """Return the controls for the phase that the hand is in, with Redeal if it is allowed."""
        controls = _CONTROLS[self.view.board.phase](self)
        if REDEAL in self.view.legal_moves():
            return controls._replace(buttons=(_REDEAL, *controls.buttons))
        return controls

    def hand(self) -> tuple[Face, ...]:
        return faces(self.view.cards, self.view.board.trump)

    def choosable(self, face: Face, look: CardLook = "") -> Face:
        """Return the card as one that a tap chooses or puts back."""
        chosen = face.card in self.draft.chosen
        look = "chosen" if chosen else look
        return face._replace(look=look, intent=Choose(face.card), pressed=chosen)

    def confirming(self, verb: str, moves: Mapping[Card, Move]) -> Button:
        """Return the button that makes the move of the one chosen card."""
        for card in self.draft.chosen:
            return Button(say("{} {}", verb, card_sign(card)), Play(moves[card]), "go")
        return Button("Choose a card", None, "go")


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


def _loner_bonus(rules: Rules) -> str:
    """Say what going alone could earn."""
    bonus = rules.lone_march_points > rules.march_points
    return f"all 5 scores {rules.lone_march_points}" if bonus else "no extra points"


def _tricks_needed(view: View, *, alone: bool) -> int:
    return scoring.tricks_to_make(
        view.board.rules, Contract(view.board.seating, view.seat, "", alone)
    )


def _alone_switch(question: Question) -> Button | None:
    """Return the Alone switch, in a game where a player goes alone as part of the call."""
    rules = question.view.board.rules
    if not variant_of(rules).alone_with_call:
        return None
    unbroken = "\u00a0".join(_loner_bonus(rules).split())
    detail = f"Need {_tricks_needed(question.view, alone=True)} tricks; {unbroken}"
    if rules.seating.has_partners:  # A loner needs the usual three tricks.
        detail = unbroken.capitalize()
    return Button("Alone", ToggleAlone(), "switch", detail, question.draft.alone)


def _call(question: Question, suit: Suit) -> Play:
    """Return the tap that calls this suit, alone if the switch is on."""
    return Play((CALL_ALONE if question.draft.alone else CALL)[suit])


def _tricks_needed_line(question: Question) -> str:
    if question.draft.alone and question.view.board.seating.has_partners:
        return "You’d play alone."
    needed = _tricks_needed(question.view, alone=question.draft.alone)
    return f"You’d need {needed} tricks."


def _round_one(question: Question) -> Controls:
    view, board = question.view, question.view.board
    (suit,) = board.suits_on_offer()
    passing = Button(pass_label(view), Play(PASS))
    if not callable_suits(board, view.cards):
        bower = left_bower(suit)
        aside = say("{} doesn’t count.", card_sign(bower)) if bower in view.cards else _NEED_TRUMP
        prompt = Prompt(f"No {SUIT_NAMES[suit]}, so you can’t call.", aside)
        return Controls(prompt, question.hand(), (passing,))
    upcard = card_sign(board.upcard or "")
    taker = variant_of(board.rules).offered_upcard(board.dealer, view.seat)
    to_partner = taker != view.seat and taker in board.seating.team_of(view.seat)
    if to_partner and (question.draft.alone or must_go_alone(board)):
        return _alone_over_partner(question, suit, passing)
    if taker == view.seat:
        title, call = say("Pick up the {}?", upcard), "Pick it up"
    else:
        whom = "your partner" if to_partner else question.voice.whom(taker)
        title, call = say("Order the {} up to {}?", upcard, whom), "Order it up"
    stake = f"{SUIT_NAMES[suit].title()} would be trump."
    stake += " You’d get the dummy." if board.rules.dummy else f" {_tricks_needed_line(question)}"
    return Controls(
        Prompt(title, stake),
        question.hand(),
        (
            passing,
            Button(call, _call(question, suit), detail="Alone" if question.draft.alone else ""),
        ),
        _alone_switch(question),
    )


def _alone_over_partner(question: Question, suit: Suit, passing: Button) -> Controls:
    """Ask the dealer's partner about a loner, for which the dealer doesn't pick up the upcard."""
    board = question.view.board
    is_forced = must_go_alone(board)
    detail: Words = say("Nobody would pick up the {}.", card_sign(board.upcard or ""))
    if is_forced:
        detail = "Canadian loner: it’s go alone or pass."
    return Controls(
        Prompt(f"Go alone in {SUIT_NAMES[suit]}?", detail),
        question.hand(),
        (passing, Button("Go alone", Play(CALL_ALONE[suit]), detail=_loner_bonus(board.rules))),
        None if is_forced else _alone_switch(question),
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
        detail = _tricks_needed_line(question) if question.draft.alone else "The dealer can’t pass."
        prompt = Prompt("You’re stuck: call trump.", detail)
        return Controls(prompt, question.hand(), calls, _alone_switch(question))
    if not calls:
        prompt = Prompt("You have no suit to call.", _NEED_TRUMP)
        return Controls(prompt, question.hand(), (Button("Pass", Play(PASS)),))
    thrown_in = is_last_to_bid(view) and not question.draft.alone
    detail = "If you pass, the hand is thrown in." if thrown_in else _tricks_needed_line(question)
    limited = len(calls) < len(view.board.suits_on_offer())
    return Controls(
        Prompt("Call a suit you hold, or pass." if limited else "Call trump, or pass.", detail),
        question.hand(),
        (Button("Pass", Play(PASS)), *calls),
        _alone_switch(question),
    )


def _discard(question: Question) -> Controls:
    """Ask for a discard, showing the upcard among the cards in the hand.

    Only the three-handed games speak of leaving it. In regular Euchre the dealer always picks up.
    """
    upcard, confirm = question.view.board.upcard or "", question.confirming("Discard", DISCARD)
    may_leave = question.view.board.seating == THREE_HANDED
    six_cards = faces((*question.view.cards, upcard), question.view.board.trump)
    return Controls(
        Prompt(
            say("Pick up the {} and discard one.", card_sign(upcard)), "Tap the card to discard."
        ),
        tuple(map(question.choosable, six_cards)),
        (Button("Leave it", Play(DISCARD[upcard])), confirm) if may_leave else (confirm,),
    )


def _dummy(question: Question) -> Controls:
    prize = f"({_loner_bonus(question.view.board.rules)})"
    return Controls(
        Prompt("Take the dummy?", "You’d keep the best five of ten cards."),
        question.hand(),
        (
            Button("Go alone", Play(ALONE), "quiet", prize),
            Button("Take the dummy", Play(DUMMY), "go"),
        ),
    )


def _bury(question: Question) -> Controls:
    """Ask which five to keep from the hand and the dummy together."""
    chosen = question.draft.chosen
    more = 5 - len(chosen)
    confirm = Button(f"Pick {more} more" if more > 0 else f"Put {-more} back", None, "go")
    if not more:
        buried = in_deck_order(card for card in question.view.cards if card not in chosen)
        confirm = Button("Keep these five", Play(Move(Action.BURY, buried)), "go")
    detail = (
        f"{len(chosen)} chosen. Tap a card to change." if chosen else "You’ll discard the rest."
    )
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
    doubling = variant_of(view.board.rules).tricks_to_double_alone
    feat = "All five tricks" if doubling == 5 else "A euchre"
    sits_out = say("{} sits out", question.voice.name(alone.sitting_out[-1]))
    return Controls(
        Prompt("Defend alone?", f"{feat} would score {swept}, not {usual}."),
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
        buttons = (*buttons[:1], question.confirming("Play", PLAY))
    return Controls(_play_prompt(question), tuple(map(playable, question.hand())), buttons)


def _play_prompt(question: Question) -> Prompt:
    """Say what must be followed, and either who is winning or that the left bower matters."""
    view, board = question.view, question.view.board
    trump, trick = board.called.trump, board.trick
    if not trick.cards:
        won = "You won the last trick. " if board.tricks else ""
        return Prompt("Your lead.", f"{won}Play any card.")
    suit, left = SUIT_UNDER[trump], left_bower(trump)
    led = suit[trick.cards[0]]
    partner = trick.winner in board.called.side_of(view.seat)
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
