"""The prompt, cards and buttons for each decision, saying what is at stake."""

from typing import NamedTuple

from euchre3.engine.board import Phase, left_of
from euchre3.engine.cards import (
    SUIT_NAMES,
    SUIT_SYMBOLS,
    SUIT_UNDER,
    Cards,
    Suit,
    in_deck_order,
    label,
    left_bower,
)
from euchre3.engine.flow import EUCHRE_POINTS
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
    SWAP,
    TOGETHER,
    Action,
    Move,
)
from euchre3.engine.view import View
from euchre3.table.scene import Button, Controls, Face, Prompt, faces
from euchre3.table.voice import Voice


class Draft(NamedTuple):
    """What the player has picked towards a move, but not yet confirmed."""

    chosen: Cards = ()
    alone: bool = False


class Decision(NamedTuple):
    view: View
    voice: Voice
    draft: Draft
    confirm: bool
    """Whether a card is chosen first and played by a button."""
    tools: tuple[Button, ...]
    """The buttons that stand by during card play."""

    def controls(self) -> Controls:
        return _CONTROLS[self.view.board.phase](self)

    def hand(self) -> tuple[Face, ...]:
        return faces(self.view.cards, self.view.board.trump)

    def choosable(self, face: Face, look: str = "") -> Face:
        chosen = face.card in self.draft.chosen
        return face._replace(
            look="chosen" if chosen else look, intent=f"choose:{face.card}", pressed=chosen
        )


def _button(text: str, move: Move, look: str = "", detail: str = "") -> Button:
    return Button(text, f"move:{move}", str(move), look, detail)


def _exchange(decision: Decision) -> Controls:
    view = decision.view
    swappers = view.board.who(SWAP)
    spare = f"{decision.voice.whose(swappers[-1])} old hand" if swappers else "five unseen cards"
    flip = _button("Flip early", FLIP, "quiet", "Keep; show the upcard")
    return Controls(
        Prompt("Keep your hand or swap it?", f"The spare is {spare}."),
        decision.hand(),
        (_button("Keep", KEEP), _button("Swap", SWAP)),
        flip if FLIP in view.legal_moves() else None,
    )


def _alone_switch(decision: Decision) -> Button | None:
    rules = decision.view.board.rules
    if rules.variant != "exchange":
        return None
    bonus = rules.lone_march_points > rules.march_points
    prize = f"all 5 scores {rules.lone_march_points}" if bonus else "no extra points"
    detail = "Need 4 tricks; " + prize.replace(" ", "\u00a0")
    return Button("Alone", "alone", look="switch", detail=detail, pressed=decision.draft.alone)


def _call(decision: Decision, suit: Suit) -> Move:
    return (CALL_ALONE if decision.draft.alone else CALL)[suit]


def _last_to_bid(view: View) -> bool:
    first = [turn.seat for turn in view.board.history if turn.phase is view.board.phase][:1]
    return first == [left_of(view.seat)]


def _round_one(decision: Decision) -> Controls:
    view, board = decision.view, decision.view.board
    (suit,) = board.suits_on_offer()
    upcard = label(board.upcard or "")
    if board.rules.variant == "exchange" or view.seat == board.dealer:
        title, call = f"Pick up {upcard}?", "Pick it up"
    else:
        title, call = f"Order {upcard} up to {decision.voice.whom(board.dealer)}?", "Order it up"
    stake = "You’d play against both, with the dummy." if board.rules.dummy else _stake(decision)
    return Controls(
        Prompt(title, stake),
        decision.hand(),
        (
            _button("Turn it down" if _last_to_bid(view) else "Pass", PASS),
            _button(call, _call(decision, suit), detail="Alone" if decision.draft.alone else ""),
        ),
        _alone_switch(decision),
    )


def _stake(decision: Decision) -> str:
    return f"You’d need {4 if decision.draft.alone else 3} tricks against both."


def _round_two(decision: Decision) -> Controls:
    view = decision.view
    calls = tuple(
        _button(f"{SUIT_SYMBOLS[suit]} {SUIT_NAMES[suit].title()}", _call(decision, suit), "suit")
        for suit in view.board.suits_on_offer()
    )
    if PASS not in view.legal_moves():
        prompt = Prompt("You’re stuck: name trump.", "The dealer may not pass.")
        return Controls(prompt, decision.hand(), calls)
    thrown_in = _last_to_bid(view) and not decision.draft.alone
    detail = "If you pass, the hand is thrown in." if thrown_in else _stake(decision)
    return Controls(
        Prompt("Name trump, or pass.", detail),
        decision.hand(),
        (_button("Pass", PASS), *calls),
        _alone_switch(decision),
    )


def _discard(decision: Decision) -> Controls:
    upcard = decision.view.board.upcard or ""
    confirm = Button("Choose a card", "", look="go", enabled=False)
    for card in decision.draft.chosen:
        confirm = _button(f"Discard {label(card)}", DISCARD[card], "go")
    return Controls(
        Prompt(f"Take {label(upcard)}?", "Choose a card to discard, or leave it."),
        tuple(map(decision.choosable, decision.hand())),
        (_button("Leave it", DISCARD[upcard]), confirm),
    )


def _dummy(decision: Decision) -> Controls:
    rules = decision.view.board.rules
    prize = "no extra points"
    if rules.lone_march_points > rules.march_points:
        prize = f"all 5 scores {rules.lone_march_points}"
    return Controls(
        Prompt("Take the dummy?", "You’d keep the best five of ten cards."),
        decision.hand(),
        (_button("Go alone", ALONE, "quiet", f"({prize})"), _button("Take the dummy", DUMMY, "go")),
    )


def _bury(decision: Decision) -> Controls:
    chosen = decision.draft.chosen
    more = 5 - len(chosen)
    wanted = f"Pick {more} more" if more > 0 else f"Put {-more} back"
    confirm = Button(wanted, "", look="go", enabled=False)
    if not more:
        buried = in_deck_order(card for card in decision.view.cards if card not in chosen)
        confirm = Button("Keep these five", f"move:{Move(Action.BURY, buried)}", "bury", "go")
    detail = f"{len(chosen)} chosen. Tap a card to change." if chosen else "The rest are buried."
    return Controls(
        Prompt("Choose five to keep.", detail),
        tuple(map(decision.choosable, decision.hand())),
        (Button("Suggest", "suggest"), confirm),
    )


def _defend(decision: Decision) -> Controls:
    view = decision.view
    partner = 3 - view.seat - view.board.called.maker
    return Controls(
        Prompt("Defend alone?", f"All five tricks would score {2 * EUCHRE_POINTS}, not 2."),
        decision.hand(),
        (
            _button("Go alone", ALONE, "quiet", f"{decision.voice.name(partner)} sits out"),
            _button("Defend together", TOGETHER, "go"),
        ),
    )


def _play(decision: Decision) -> Controls:
    legal = decision.view.legal_moves()

    def playable(face: Face) -> Face:
        if PLAY[face.card] not in legal:
            return face._replace(look="off", intent=f"explain:{face.card}")
        if decision.confirm:
            return decision.choosable(face, "legal")
        return face._replace(look="legal", intent=f"move:{face.card}", move=face.card)

    buttons = decision.tools
    if decision.confirm:
        confirm = Button("Choose a card", "", look="go", enabled=False)
        for card in decision.draft.chosen:
            confirm = _button(f"Play {label(card)}", PLAY[card], "go")
        buttons = (*buttons[-1:], confirm)
    return Controls(_play_prompt(decision), tuple(map(playable, decision.hand())), buttons)


def _play_prompt(decision: Decision) -> Prompt:
    view, voice, board = decision.view, decision.voice, decision.view.board
    trump, trick = board.called.trump, board.trick
    if not trick.cards:
        won = "You won the last trick. " if board.tricks else ""
        return Prompt("Your lead.", f"{won}Play any card.")
    suit, left = SUIT_UNDER[trump], left_bower(trump)
    led = suit[trick.cards[0]]
    partner = board.called.maker not in (view.seat, trick.winner)
    detail = f"{'Your partner' if partner else voice.name(trick.winner)} is winning the trick."
    if trick.cards[0] == left or (left in view.cards and led in (trump, left[1])):
        yours = "Your " if left in view.cards else ""
        detail = f"{yours}{label(left)} counts as a {SUIT_NAMES[trump].removesuffix('s')}."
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
