"""Words the coach's reasons: one sentence on what the move does, and one on what that changes."""

from collections.abc import Callable, Sequence
from functools import partial
from string import Formatter

from euchre3.ai.proof.flaws import Fault, Flaw
from euchre3.coach.reasons.facts import Cause, Effect, Fate, Reason, Strength, Why
from euchre3.engine.board import Phase
from euchre3.engine.cards import SUIT_NAMES, sorted_hand
from euchre3.engine.moves import ALONE, PASS, Action
from euchre3.engine.phrase import NOTHING, Part, Phrase, card_sign, card_signs, joined, say
from euchre3.engine.scoring import Outcome, outcome_of
from euchre3.engine.seating import Seat
from euchre3.words.moves import move_label, percent
from euchre3.words.voice import listed

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six")

# `_ReasonWords.fact` fills in each name in braces. A name that ends in 2 is the second of its kind.
_CAUSES = {
    Why.ONLY_LEGAL_CARD: "It’s the only card you can play",
    Why.CANNOT_CALL: "You can’t call a suit that you don’t hold, so you have to pass",
    Why.POINTS_SETTLED: "The points for this hand are settled",
    Why.TOUCHING_CARDS: "No card still in play ranks between {card} and {other}, so either will do",
    Why.BOTH_LOSE: "Neither {card} nor {other} takes this trick, and either will do",
    # The score.
    Why.MAKING_WINS: "Making your call wins you the game",
    Why.MARCH_WINS: "All five tricks would win you the game",
    Why.EUCHRE_WINS: "A euchre would win you the game",
    Why.EUCHRE_LOSES: "Getting euchred would lose you the game",
    Why.THEIR_BID_WINS: "Making a call would win {who} the game",
    Why.THEIR_MARCH_WINS: "A sweep would win {who} the game",
    Why.EUCHRE_WINS_FOR_PARTNER: "A euchre would win your partner the game, so you don’t want one",
    Why.EUCHRE_HELPS_PARTNER: "A euchre would take your partner to {number}, so you don’t want one",
    Why.LOYAL_PLAY: "At this score it may pay to {rival}, but that would let your partner down",
    Why.LOYAL_TOGETHER: "It may pay to defend alone, but that would let your partner down",
    Why.BEHIND: "You’re behind, so the risk is worth taking",
    Why.AHEAD: "You’re ahead, so you don’t need to take the risk",
    Why.SACRIFICE: "Expect to get euchred, but that costs you less than passing",
    # Before the bidding.
    Why.FARMERS_HAND: "You hold only nines and tens, and a redeal is a new hand at the same score",
    Why.WORTH_KEEPING: "In {trump} you already hold {strength}",
    Why.NOT_WORTH_KEEPING: "Even in your best suit you would have {weakness}",
    Why.SPARE_WAS_GIVEN_UP: "The spare is now a hand that someone threw away",
    Why.FLIP_SHOWS_UPCARD: "Flipping would show the others the upcard before they choose",
    # Bidding.
    Why.STRONG_ENOUGH: "You have enough to call, with {strength}",
    Why.THIN_CALL: "It’s a weak hand to call on, with {strength}",
    Why.DUMMY_MENDS: "You have {weakness} so far, but the dummy is still to come",
    Why.DUMMY_DENIED: "You have {weakness}, but a pass would offer the dummy to the others",
    Why.NEXT: "Everyone passed on {suit}, so the {color} jacks are less likely to be against you",
    Why.STRONGER_SUIT: "In {trump} you hold {trumps}; in {trump2}, {trumps2}",
    Why.TOO_THIN: "In {trump} you would have {weakness}",
    Why.UPCARD_TO_DEALER: "The dealer would get {card} as trump",
    Why.BETTER_SUIT_TO_COME: "You’re stronger in {suit}, and may get to call them in round two",
    Why.OTHER_SUIT_TO_COME: "You could call now, but you do better to wait for {suit} in round two",
    Why.LET_THEM_CALL: "Let someone else take the risk",
    Why.TOO_RISKY: "Even with {strength}, a call is too risky here",
    # Going alone.
    Why.LONE_BONUS: "A loner scores {number}, and a plain sweep only {number2}",
    Why.ALONE_NEEDS_MORE: "Going alone takes {count} tricks, and a plain call only three",
    Why.NO_LONE_BONUS: "The dummy is five more cards to pick from, and a loner pays no extra",
    Why.DUMMY_BEATS_BONUS: "Five more cards to pick from are worth more than a loner’s bonus",
    Why.ALONE_PLAYS_LAST: "Alone, you play last to the first trick",
    Why.SWEEP_BONUS: "All five tricks score {number} alone, and only {number2} together",
    Why.PARTNER_HELPS: "Together, your partner’s tricks count too",
    # Discarding.
    Why.KEEPS_TRUMP: "That leaves you with {held} rather than {count2}",
    Why.KEEPS_WINNER: "Keep {card}: it’s more likely to take a trick than {other}",
    Why.KEEPS_LIVE_SUIT: "{foes} can’t have {one} left, so {card} is worth more",
    Why.KEEPS_GUARD: "{other} guards {card}, which could fall to a higher card on its own",
    Why.MAKES_VOID: "That short-suits you in {suit}, so you can trump them",
    Why.HELPS_CARD: "That gives your {card} a better chance of a trick",
    # Leading.
    Why.DRAWS_TRUMP: "Pull their trump first, so that {card} is less likely to get trumped",
    Why.DRAWS_TRUMP_FOR: "Pulling trump first gives your {card} a better chance of a trick",
    Why.TOP_TRUMP: "They can’t beat {card}, and it pulls their trump",
    Why.HOLDS_THE_LEAD: "{card} is more likely to win this trick and keep the lead",
    Why.CASHES: "Take your trick with {card} while you can: it’s less likely to take a trick later",
    Why.WINS_NOW: "{card} is more likely to take a trick now than later",
    Why.WINS_LATER: "Hold {card} back: it’s more likely to take a trick later than if you lead it",
    Why.GAINS_MORE_BY_WAITING: "Let {other} go first: {card} has more to gain by waiting",
    Why.SPARES_PARTNERS_TRUMPS: "A trump lead would pull your partner’s trump too",
    Why.LEADS_TO_PARTNER: "Leading {card} gives your partner a better chance at this trick",
    Why.FORCES_A_TRUMP: "{card} is more likely to make {foes} use up a trump",
    Why.RIVAL_IS_TRUMPED: "{other} is more likely to get trumped than {card}",
    # Following.
    Why.TAKES_TRICK: "{card} makes sure of this trick",
    Why.FIGHTS_FOR_TRICK: "{card} may take this trick, and {other} gives it up",
    Why.BETTER_FOR_TRICK: "{card} gives {side} a better chance of this trick",
    Why.TAKES_THE_LEAD: "Overtake your partner, so that the next lead can be yours",
    Why.PARTNER_HAS_TRICK: "Your partner is winning with {other}, so save {card} for a later trick",
    Why.PARTNER_IS_TO_PLAY: "Your partner hasn’t played yet, so save {card} for a later trick",
    Why.DUCKS: "Let this trick go, and save {card} for a later one",
    Why.WINS_CHEAPLY: "{other} is enough to beat {best}, so save {card} for a later trick",
    Why.CANNOT_WIN: "Neither card wins this trick, and {card} is more likely to win a later one",
    Why.GAMBLE: "It’s a gamble to {rival}, though the numbers favor it",
}

_FAULTS = {
    Fault.DOMINATED: "Keep {other} for last: against good play, that can only help",
    Fault.RISKS: "With {card} you are sure to {result}; with {other} you aren’t",
    Fault.CONCEDES: "{other} loses this trick, and with it your last chance to {result}",
}

_OWN_FATES = {
    Fate.YOU_MAKE_IT: "make it",
    Fate.YOU_MARCH: "take all five",
    Fate.YOU_MARCH_ALONE: "make your loner",
    Fate.YOU_ARE_EUCHRED: "get euchred",
    Fate.YOU_EUCHRE: "euchre the caller",
    Fate.YOU_STOP_THE_MARCH: "stop the sweep",
    Fate.YOU_SWEEP: "take all five alone",
}
_THEIR_CALLS = {
    Fate.THEY_MAKE_IT: "makes it",
    Fate.THEY_MARCH: "takes all five",
    Fate.YOU_EUCHRE: "gets euchred",
}


def word_reason(reason: Reason, names: Sequence[Phrase] = ()) -> Phrase:
    """Put a reason into words. Without the seats' `names`, players are named by where they sit."""
    words = _ReasonWords(reason, names)
    return joined(_sentence(each) for each in (words.cause(), words.outcome()) if each)


def _filled(template: str, fact: Callable[[str], Phrase | str]) -> Phrase:
    """Fill each name in braces in the template with what `fact` returns for that name."""
    words = list[Phrase | str]()
    for text, name, _, _ in Formatter().parse(template):
        words += (text, fact(name) if name else NOTHING)
    return joined(words, between="")


def _sentence(words: Phrase) -> Phrase:
    return say("{}.", _with_initial(words, capital=True))


def _with_initial(words: Phrase, *, capital: bool) -> Phrase:
    """Change the case of the first letter, unless the words start with a card or a name."""
    (kind, text), *rest = words.parts
    if kind == "text":
        text = (text[0].upper() if capital else text[0].lower()) + text[1:]
    return Phrase((Part(kind, text), *rest))


class _ReasonWords:
    """Builds the two sentences of one reason, `cause` and `outcome`, without their periods."""

    def __init__(self, reason: Reason, names: Sequence[Phrase]) -> None:
        self.reason, self.view, self.names = reason, reason.view, names

    def cause(self) -> Phrase:
        """Say what the advised move does that its rival doesn't."""
        cause = self.reason.cause
        return _filled(_CAUSES[cause.kind], partial(self.fact, cause)) if cause else NOTHING

    def fact(self, cause: Cause, name: str) -> Phrase | str:
        """Return the words for one name in braces in a template of `_CAUSES`."""
        board, second = self.view.board, name.endswith("2")
        defends = board.contract is not None and self.view.seat in board.contract.defenders
        match name.removesuffix("2"):
            case "card" if cause.card:
                return card_sign(cause.card)
            case "other" if cause.other:
                return card_sign(cause.other)
            case "best":
                return card_sign(board.trick.winning_card)
            case "suit" if cause.suit:
                return SUIT_NAMES[cause.suit]
            case "one" if cause.suit:
                return f"a {SUIT_NAMES[cause.suit][:-1]}"
            case "color" if cause.suit:
                return "red" if cause.suit in "DH" else "black"
            case "trump":
                return SUIT_NAMES[cause.strengths[second].suit]
            case "trumps":
                return listed(_trumps(cause.strengths[second]))
            case "strength":
                return listed([*_trumps(cause.strengths[0]), *_aces(cause.strengths[0])])
            case "number":
                return str(cause.numbers[second])
            case "count":
                return _NUMBERS[cause.numbers[second]] if cause.numbers[second] else "none"
            case "held":
                return f"{_NUMBERS[cause.numbers[0]]} trump"
            case "weakness":
                return _weakness(cause.strengths[0])
            case "rival":
                return self.rival()
            case "who":
                return self.who(cause.seat)
            case "foes":
                return "the caller" if defends else "the defenders"
            case "side":
                return "your side" if defends else "you"
        raise ValueError(f"A cause of the kind {cause.kind.name} needs its {name}.")

    def who(self, seat: Seat | None) -> Phrase | str:
        """Name the player who has called trump, or who might. None stands for any other player."""
        if self.view.board.contract:
            return "the caller"
        if seat is None:
            return "someone else"
        if self.names:
            return self.names[seat]
        if seat == self.view.board.dealer:
            return "the dealer"
        on_the_left = seat == self.view.board.seating.left_of(self.view.seat)
        return f"the player on your {'left' if on_the_left else 'right'}"

    def rival(self) -> Phrase:
        """Word the move that the advice is compared with, to follow "if you", as in "lead A♣"."""
        view, move, rival = self.view, self.reason.move, self.reason.rival
        assert rival
        if rival.action is Action.BURY:
            kept = tuple(card for card in move.cards if card not in rival.cards)
            return say("keep {} instead", card_signs(sorted_hand(kept, view.board.trump)))
        if rival.suit and rival.suit == move.suit:
            return say("go alone" if rival.alone else "make a plain call")
        if rival == ALONE and view.board.phase is Phase.DEFEND:
            return say("defend alone")
        return _with_initial(move_label(view, rival), capital=False)

    def outcome(self) -> Phrase:
        """Say how the choice changes the way that the hand ends."""
        reason = self.reason
        if reason.flaw:
            return self.proof(reason.flaw)
        if reason.points_are_settled:
            return say("Any card will do")
        needs_no_outcome = (Why.TOUCHING_CARDS, Why.BOTH_LOSE)
        if reason.rival is None or (reason.cause and reason.cause.kind in needs_no_outcome):
            return NOTHING
        if reason.close:
            opening = "It’s close, though: you" if reason.cause else "You"
            return say("{} could just as well {}", opening, self.rival())
        if not reason.effects:
            if reason.cause:
                return NOTHING
            return say("You win the game a little more often than if you {}", self.rival())
        if PASS in (reason.move, reason.rival):
            return self.call_or_pass()
        [effect] = reason.effects
        chance, rival_chance = percent(effect.chance), percent(effect.rival_chance)
        event, alone = self.event(effect), reason.move.alone or reason.move == ALONE
        if alone and effect.fate in (Fate.YOU_MARCH_ALONE, Fate.YOU_SWEEP):
            return say("{} {} of the time", event, chance)
        if not effect.is_likelier:
            template = "if you {}, {} {} of the time rather than {}"
            return say(template, self.rival(), event, rival_chance, chance)
        template = "{} {} of the time, compared with {} if you {}"
        return say(template, event, chance, rival_chance, self.rival())

    def proof(self, flaw: Flaw) -> Phrase:
        """Say what the seat's own cards and the play so far prove against the rival card."""
        board, move, rival = self.view.board, self.reason.move, self.reason.rival
        assert rival
        if flaw.tricks == 5:
            result = "take all five"
        elif self.view.seat in board.called.makers:
            result = "make it"
        elif outcome_of(board.rules, board.called, 5 - flaw.tricks) is Outcome.EUCHRED:
            result = "euchre the caller"
        else:
            result = "stop the sweep"
        facts = {
            "card": card_sign(move.card),
            "other": card_sign(rival.card),
            "result": say(result),
        }
        return _filled(_FAULTS[flaw.fault], facts.__getitem__)

    def call_or_pass(self) -> Phrase:
        """Tell what follows a call, then what follows a pass, as they lead to different hands."""
        reason, clauses = self.reason, list[Phrase]()
        for effect in sorted(reason.effects, key=lambda effect: not self.follows_the_call(effect)):
            called = self.follows_the_call(effect)
            chance = percent(max(effect.chance, effect.rival_chance))
            event = self.event(effect, called=called)
            told = say("{} {} of the time", event, chance)
            if not effect.is_likelier:
                told = say("if you {}, {}", self.rival(), told)
            elif len(reason.effects) == 1 and (effect.rival_chance or not called):
                chance = percent(effect.rival_chance)
                told = say("{}, compared with {} if you {}", told, chance, self.rival())
            elif not called:
                told = say("if you pass, {}", told)
            clauses.append(told)
        return joined(clauses, "; ")

    def follows_the_call(self, effect: Effect) -> bool:
        """Return whether this ending is more likely after the call than after the pass."""
        return effect.is_likelier == (self.reason.move != PASS)

    def event(self, effect: Effect, *, called: bool = False) -> Phrase:
        """Word an ending, such as "you make it" or "Fox calls and takes all five"."""
        reason = self.reason
        if self.view.board.contract or (reason.rival and reason.rival.suit and reason.move.suit):
            return say("you {}", _OWN_FATES[effect.fate])
        if effect.fate in _THEIR_CALLS:
            return say("{} calls and {}", self.who(effect.maker), _THEIR_CALLS[effect.fate])
        later = "call later and " if PASS in (reason.move, reason.rival) else "go on to call and "
        return say("you {}{}", "" if called else later, _OWN_FATES[effect.fate])


def _trumps(strength: Strength) -> list[str]:
    """List the trump in a hand, such as "the right bower" and "two more trump"."""
    rest = strength.trumps - strength.bowers
    if not strength.bowers:
        return [f"{_NUMBERS[rest]} trump"]
    bowers = f"the {'right' if strength.right_bower else 'left'} bower"
    bowers = "both bowers" if strength.bowers == 2 else bowers
    return [bowers, f"{_NUMBERS[rest]} more trump"] if rest else [bowers]


def _weakness(strength: Strength) -> str:
    """Say what a weak hand lacks, as in "only two trump and no bower"."""
    if not strength.trumps:
        return "no trump"
    no_bower = " and no bower" if strength.trumps > 1 and not strength.bowers else ""
    return f"only {_NUMBERS[strength.trumps]} trump{no_bower}"


def _aces(strength: Strength) -> list[str]:
    aces = strength.side_aces
    return ["an off ace" if aces == 1 else f"{_NUMBERS[aces]} off aces"] if aces else []
