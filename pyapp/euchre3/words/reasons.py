"""The coach's reasons: a sentence on what the move does, and one on what that changes."""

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
from euchre3.engine.seats import left_of
from euchre3.words.moves import move_label, percent

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six")

# The names in braces are the cause's facts, and a 2 marks the second of its kind.
_CAUSES = {
    Why.ONLY_LEGAL_CARD: "It is your only legal card",
    Why.CANNOT_CALL: "You need a card of a suit to call it, and you hold none that is on offer",
    Why.POINTS_SETTLED: "The points for this hand are settled",
    Why.TOUCHING_CARDS: "No card still in play ranks between {card} and {other}, so either will do",
    Why.BOTH_LOSE: "Neither {card} nor {other} takes this trick, and either will do",
    # The score.
    Why.MAKING_WINS: "Making your bid wins you the game",
    Why.MARCH_WINS: "All five tricks would win you the game",
    Why.EUCHRE_WINS: "A euchre would win you the game",
    Why.EUCHRE_LOSES: "Being euchred would lose you the game",
    Why.THEIR_BID_WINS: "A made bid would win {who} the game",
    Why.THEIR_MARCH_WINS: "A march would win {who} the game",
    Why.EUCHRE_WINS_FOR_PARTNER: "A euchre would win your partner the game, so you don’t want one",
    Why.EUCHRE_HELPS_PARTNER: "A euchre would take your partner to {number}, so you don’t want one",
    Why.LOYAL_PLAY: "At this score it may pay to {rival}, but a loyal defender fights the maker",
    Why.LOYAL_TOGETHER: "It may pay you to shut your partner out, but a loyal defender doesn’t",
    Why.BEHIND: "You are behind, so the risk is worth taking",
    Why.AHEAD: "You are ahead, so you needn’t take the risk",
    Why.SACRIFICE: "Expect to be euchred, but that costs you less than a pass",
    # Before the bidding.
    Why.FARMERS_HAND: "You hold only nines and tens, and a redeal is a new hand at the same score",
    Why.WORTH_KEEPING: "In {trump} you already hold {strength}",
    Why.NOT_WORTH_KEEPING: "Even in your best suit you would have {thin}",
    Why.SPARE_WAS_GIVEN_UP: "The spare is now a hand that someone threw away",
    Why.FLIP_SHOWS_UPCARD: "Flipping would show the others the upcard before they choose",
    # Bidding.
    Why.STRONG_ENOUGH: "You have enough to call, with {strength}",
    Why.THIN_CALL: "It is a thin call, on {strength}",
    Why.DUMMY_MENDS: "You have {thin} so far, but the dummy is still to come",
    Why.DUMMY_DENIED: "You have {thin}, but a pass would offer the dummy to the others",
    Why.NEXT: "Everyone passed on {suit}, so the {colour} jacks are less likely to be against you",
    Why.STRONGER_SUIT: "In {trump} you hold {trumps}; in {trump2}, {trumps2}",
    Why.TOO_THIN: "In {trump} you would have {thin}",
    Why.UPCARD_TO_DEALER: "The dealer would get {card} as a trump",
    Why.BETTER_SUIT_TO_COME: "You are stronger in {suit}, and may get to call them in round two",
    Why.OTHER_SUIT_TO_COME: "You could call now, but you do better to wait for {suit} in round two",
    Why.LET_THEM_CALL: "Let someone else take the risk",
    Why.TOO_RISKY: "Even with {strength}, a call is too risky here",
    # Going alone.
    Why.LONE_BONUS: "All five tricks score {number} alone, and only {number2} otherwise",
    Why.ALONE_NEEDS_MORE: "Alone needs {count} tricks, and a plain call only three",
    Why.NO_LONE_BONUS: "The dummy is five more cards to pick from, and alone scores nothing extra",
    Why.DUMMY_BEATS_BONUS: "Five more cards to choose from are worth more than the bonus for alone",
    Why.ALONE_PLAYS_LAST: "Alone, you play last to the first trick",
    Why.SWEEP_BONUS: "All five tricks score {number} alone, and only {number2} together",
    Why.PARTNER_HELPS: "Together, your partner’s tricks count too",
    # What to part with.
    Why.KEEPS_TRUMP: "That leaves you with {held} rather than {count2}",
    Why.KEEPS_WINNER: "Keep {card}: it is likelier to take a trick than {other}",
    Why.KEEPS_LIVE_SUIT: "{foes} can’t have {one} left, so {card} is worth more",
    Why.KEEPS_GUARD: "{other} guards {card}, which may fall to a higher card if it is left bare",
    Why.MAKES_VOID: "That leaves you with no {suit}, so you can trump them",
    Why.HELPS_CARD: "That gives your {card} a better chance of a trick",
    # Leading.
    Why.DRAWS_TRUMP: "Draw their trumps first, so that {card} is less likely to be trumped",
    Why.DRAWS_TRUMP_FOR: "Drawing trump first gives your {card} a better chance of a trick",
    Why.TOP_TRUMP: "They can’t beat {card}, and it draws their trumps",
    Why.HOLDS_THE_LEAD: "{card} is likelier to win this trick and keep the lead",
    Why.CASHES: "Cash {card} while you can: it is less likely to take a trick later",
    Why.WINS_NOW: "{card} is likelier to take a trick now than later",
    Why.WINS_LATER: "Hold {card} back: it is likelier to take a trick later than if you lead it",
    Why.GAINS_MORE_BY_WAITING: "Let {other} go first: {card} has more to gain by waiting",
    Why.SPARES_PARTNERS_TRUMPS: "A trump lead would draw your partner’s trumps too",
    Why.LEADS_TO_PARTNER: "Leading {card} gives your partner a better chance at this trick",
    Why.FORCES_A_TRUMP: "{card} is likelier to make {foes} spend a trump",
    Why.RIVAL_IS_TRUMPED: "{other} is likelier to be trumped than {card}",
    # Following.
    Why.TAKES_TRICK: "{card} makes sure of this trick",
    Why.FIGHTS_FOR_TRICK: "{card} may take this trick, and {other} gives it up",
    Why.BETTER_FOR_TRICK: "{card} gives {side} a better chance of this trick",
    Why.TAKES_THE_LEAD: "Overtake your partner, so that the next lead can be yours",
    Why.PARTNER_HAS_TRICK: "Your partner is winning with {other}, so save {card} for a later trick",
    Why.PARTNER_IS_TO_PLAY: "Your partner is still to play, so save {card} for a later trick",
    Why.DUCKS: "Let this trick go, and save {card} for a later one",
    Why.WINS_CHEAPLY: "{other} is enough to beat {best}, so save {card} for a later trick",
    Why.CANNOT_WIN: "Neither card wins this trick, and {card} is likelier to win a later one",
    Why.GAMBLE: "It is a gamble to {rival}, though the figures favour it",
}

_FAULTS = {
    Fault.DOMINATED: "Keep {other} for last: against good play, that can only help",
    Fault.RISKS: "With {card} you are sure to {result}; with {other} you aren’t",
    Fault.CONCEDES: "{other} loses this trick, and with it your last chance to {result}",
}

_OWN_FATES = {
    Fate.YOU_MAKE_IT: "make it",
    Fate.YOU_MARCH: "take all five",
    Fate.YOU_MARCH_ALONE: "take all five alone",
    Fate.YOU_ARE_EUCHRED: "are euchred",
    Fate.YOU_EUCHRE: "euchre the maker",
    Fate.YOU_STOP_THE_MARCH: "stop the march",
    Fate.YOU_SWEEP: "take all five alone",
}
_THEIR_BIDS = {
    Fate.THEY_MAKE_IT: "makes it",
    Fate.THEY_MARCH: "marches",
    Fate.YOU_EUCHRE: "is euchred",
}


def word_reason(reason: Reason, names: Sequence[Phrase] = ()) -> Phrase:
    """`names` are the seats'. Without them, a player is named by where they sit."""
    words = _ReasonWords(reason, names)
    return joined(_sentence(each) for each in (words.cause(), words.outcome()) if each)


def _filled(template: str, fact: Callable[[str], Phrase | str]) -> Phrase:
    words = list[Phrase | str]()
    for text, name, _, _ in Formatter().parse(template):
        words += (text, fact(name) if name else NOTHING)
    return joined(words, between="")


def _sentence(words: Phrase) -> Phrase:
    return say("{}.", _with_initial(words, capital=True))


def _with_initial(words: Phrase, *, capital: bool) -> Phrase:
    (kind, text), *rest = words.parts
    if kind == "text":
        text = (text[0].upper() if capital else text[0].lower()) + text[1:]
    return Phrase((Part(kind, text), *rest))


class _ReasonWords:
    def __init__(self, reason: Reason, names: Sequence[Phrase]) -> None:
        self.reason, self.view, self.names = reason, reason.view, names

    def cause(self) -> Phrase:
        cause = self.reason.cause
        return _filled(_CAUSES[cause.kind], partial(self.fact, cause)) if cause else NOTHING

    def fact(self, cause: Cause, name: str) -> Phrase | str:
        board, second = self.view.board, name.endswith("2")
        defends = board.contract is not None and board.contract.maker != self.view.seat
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
            case "colour" if cause.suit:
                return "red" if cause.suit in "DH" else "black"
            case "trump":
                return SUIT_NAMES[cause.strengths[second].suit]
            case "trumps":
                return _listed(_trumps(cause.strengths[second]))
            case "strength":
                return _listed([*_trumps(cause.strengths[0]), *_aces(cause.strengths[0])])
            case "number":
                return str(cause.numbers[second])
            case "count":
                return _NUMBERS[cause.numbers[second]] if cause.numbers[second] else "none"
            case "held":
                return _some_trumps(cause.numbers[0])
            case "thin":
                return _thin(cause.strengths[0])
            case "rival":
                return self.rival()
            case "who":
                return self.who(cause.seat)
            case "foes":
                return "the maker" if defends else "the defenders"
            case "side":
                return "your side" if defends else "you"
        raise ValueError(f"A cause of the kind {cause.kind.name} needs its {name}.")

    def who(self, seat: Seat | None) -> Phrase | str:
        if self.view.board.contract:
            return "the maker"
        if seat is None:
            return "someone else"
        if self.names:
            return self.names[seat]
        if seat == self.view.board.dealer:
            return "the dealer"
        return f"the player on your {'left' if seat == left_of(self.view.seat) else 'right'}"

    def rival(self) -> Phrase:
        """What follows "if you", such as "lead A♣"."""
        view, move, rival = self.view, self.reason.move, self.reason.rival
        assert rival
        if rival.action is Action.BURY:
            kept = tuple(card for card in move.cards if card not in rival.cards)
            return say("keep {} instead", card_signs(sorted_hand(kept, view.board.trump)))
        if rival.suit and rival.suit == move.suit:
            return say("go alone" if rival.alone else "make a plain call")
        if rival == ALONE and view.board.phase is Phase.DEFEND:
            return say("defend alone")
        label = _with_initial(move_label(view, rival._replace(alone=False)), capital=False)
        return say("{} alone", label) if rival.alone else label

    def outcome(self) -> Phrase:
        reason = self.reason
        if reason.flaw:
            return self.proof(reason.flaw)
        if reason.points_are_settled:
            return say("Any card will do")
        said_it_all = (Why.TOUCHING_CARDS, Why.BOTH_LOSE)
        if reason.rival is None or (reason.cause and reason.cause.kind in said_it_all):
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
        template = "{} {} of the time, against {} if you {}"
        return say(template, event, chance, rival_chance, self.rival())

    def proof(self, flaw: Flaw) -> Phrase:
        board, move, rival = self.view.board, self.reason.move, self.reason.rival
        assert rival
        if flaw.tricks == 5:
            result = "take all five"
        elif self.view.seat == board.called.maker:
            result = "make your bid"
        elif outcome_of(board.rules, board.called, 5 - flaw.tricks) is Outcome.EUCHRED:
            result = "euchre the maker"
        else:
            result = "stop the march"
        facts = {
            "card": card_sign(move.card),
            "other": card_sign(rival.card),
            "result": say(result),
        }
        return _filled(_FAULTS[flaw.fault], facts.__getitem__)

    def call_or_pass(self) -> Phrase:
        """They lead to different hands, so each is told on its own: the call first."""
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
                told = say("{}, against {} if you {}", told, chance, self.rival())
            elif not called:
                told = say("if you pass, {}", told)
            clauses.append(told)
        return joined(clauses, "; ")

    def follows_the_call(self, effect: Effect) -> bool:
        return effect.is_likelier == (self.reason.move != PASS)

    def event(self, effect: Effect, *, called: bool = False) -> Phrase:
        """Such as "you make it", or "Fox calls and marches"."""
        reason = self.reason
        if self.view.board.contract or (reason.rival and reason.rival.suit and reason.move.suit):
            return say("you {}", _OWN_FATES[effect.fate])
        if effect.fate in _THEIR_BIDS:
            return say("{} calls and {}", self.who(effect.maker), _THEIR_BIDS[effect.fate])
        later = "call later and " if PASS in (reason.move, reason.rival) else "go on to call and "
        return say("you {}{}", "" if called else later, _OWN_FATES[effect.fate])


def _some_trumps(number: int, more: str = "") -> str:
    return f"{_NUMBERS[number]} {more}trump{'' if number == 1 else 's'}"


def _trumps(strength: Strength) -> list[str]:
    """Such as "the right bower" and "two more trumps"."""
    rest = strength.trumps - strength.bowers
    if not strength.bowers:
        return [_some_trumps(rest)]
    bowers = f"the {'right' if strength.right_bower else 'left'} bower"
    bowers = "both bowers" if strength.bowers == 2 else bowers
    return [bowers, _some_trumps(rest, "more ")] if rest else [bowers]


def _thin(strength: Strength) -> str:
    if not strength.trumps:
        return "no trumps"
    bowerless = " and no bower" if strength.trumps > 1 and not strength.bowers else ""
    return f"only {_some_trumps(strength.trumps)}{bowerless}"


def _aces(strength: Strength) -> list[str]:
    aces = strength.side_aces
    return ["a side ace" if aces == 1 else f"{_NUMBERS[aces]} side aces"] if aces else []


def _listed(items: Sequence[str]) -> str:
    return " and ".join(filter(None, (", ".join(items[:-1]), items[-1])))
