"""The coach's reasons, each as one plain sentence."""

from string import Formatter

from euchre3.coach.reasons.facts import Reason, Strength, Why
from euchre3.engine.cards import SUIT_NAMES
from euchre3.engine.phrase import NOTHING, Phrase, card_sign, joined, say

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven")

# A claim that goes on from a premise starts with what joins it to that. The names in braces are
# the claim's facts: {count:trick} is such as "three tricks", and a 2 marks the second of its kind.
_CLAUSES = {
    Why.NOTHING_BETTER: "No other choice did clearly better over the deals that fit what you know",
    Why.ONLY_LEGAL_CARD: "{card} is your only legal card",
    Why.FARMERS_HAND: "You hold only nines and tens, and a redeal is a new hand at the same score",
    # The exchange round.
    Why.JACKS_AND_ACES: "You hold {count:jack} and {count2:ace}",
    Why.FLIP_KEEPS_THEM: "; flipping keeps them, and shows everyone the upcard",
    Why.SPARE_GIVEN_UP: ", and the spare is a hand that someone gave up",
    Why.SPARE_UNSEEN: ", and the spare is five unseen cards",
    Why.BEST_SUIT: "Your best suit would give you {count:trump}, and a swap may do better",
    Why.NO_JACK: "You hold no jack, so you have no bower in any suit",
    # Bidding.
    Why.NONE_OF_UPCARDS_SUIT: "None of your cards is printed with {suit}, so you can’t call them",
    Why.ONLY_TURNED_DOWN_SUIT: "You hold only {suit}, which were turned down, so you can’t call",
    Why.WOULD_HOLD: "With {suit} as trump you’d hold {strength}",
    Why.UPCARD_TO_YOU: ", plus {card} to pick up",
    Why.UPCARD_TO_DEALER: ", and the dealer would be offered {card}",
    Why.EUCHRE_LOSES_GAME: "; being euchred would lose you the game",
    Why.EUCHRE_COSTS: "; being euchred gives each opponent {points}",
    Why.LONGER_IN_ROUND_TWO: "; in round two {suit} would give you {count}",
    Why.LONE_BONUS: "; all five tricks alone score {points} rather than {points2}",
    Why.NO_LONE_BONUS: "; going alone scores nothing extra",
    Why.TRICKS_NEEDED: ", and you need {count:trick}",
    Why.DEALER_IS_STUCK: ", and as the dealer you must call something",
    Why.MAKING_WINS_GAME: "; {count:trick} would win you the game",
    Why.CALL_WINS_DUMMY: "; calling wins you the dummy, which a pass offers to the others",
    Why.DUMMY_TO_COME: ", and the dummy is still to come",
    # From the call to the first lead.
    Why.UPCARD_OUTRANKED: "All five of your cards outrank {card}",
    Why.UPCARD_IS_TRUMP: "{card} is a trump",
    Why.DISCARD_IS_LOWEST: ", and you hold nothing lower than {card}",
    Why.DISCARD_KEEPS: ", and you would keep {strength}",
    Why.HOLDS: "You hold {strength}",
    Why.HOLDS_WITHOUT_DUMMY: "You hold {strength} without the dummy",
    Why.PLAYS_LAST: ", but you play last to the first trick",
    Why.DUMMY_GIVES_CHOICE: "The dummy is five more cards to choose from",
    Why.DUMMY_COSTS_NOTHING: ", and going alone scores nothing extra",
    Why.MAY_KEEP_OWN: ", and you can still keep all of your own",
    Why.BURY_KEEPS: "That keeps {strength}, in {count:suit}",
    Why.SWEEP_SCORES: "; all five tricks alone score {points}",
    Why.SWEEP_LOSES_GAME: "Taking all five alone would win the other defender the game",
    Why.ONLY_A_SWEEP_PAYS: (
        "Defending alone scores extra only for all five tricks, and you hold {strength}"
    ),
    # Playing to the score.
    Why.POINTS_SETTLED: "The points for this hand are settled, so any card will do",
    Why.PARTNER_WOULD_WIN: "A euchre would win the other defender the game",
    Why.SHUTS_PARTNER_OUT: ", and going alone keeps them out of the play",
    Why.BEST_CARDS_UNNEEDED: ", so you needn’t keep your best cards",
    Why.GIVES_WAY: ", so don’t fight for this trick",
    # Leading.
    Why.ACE_IS_TOP_TRUMP: "Both bowers are gone, so your ace is the top trump",
    Why.UNBEATABLE: "No opponent can beat {card}",
    Why.ALSO_DRAWS_TRUMP: ", and it draws any trump they hold",
    Why.DRAWS_TRUMP: "Leading {card} draws any trump the other side holds",
    Why.ONE_HIGHER_TRUMP: ", and they can beat it only with {other}",
    Why.MAKER_IS_VOID: "The maker has no {suit}, so must trump {card} or let it go",
    Why.TOP_OF_SUIT: "An opponent can beat {card} only by trumping it",
    Why.LEAD_MAKES_VOID: "Without {card} you have no {suit}{lookalike}, so you can trump them",
    Why.ONE_HIGHER_CARD: "An opponent can beat {card} only with {other}",
    Why.MAY_BE_TRUMPED: " or a trump",
    Why.LEAD_IS_LOWEST: "You hold nothing lower than {card}, so your better cards are saved",
    Why.SAVES_TRUMPS: "Leading {card} saves your trumps for later",
    # Following.
    Why.TAKES_THE_LEAD: "{card} takes the trick from your partner, so that you have the lead",
    Why.TAKES_TRICK: "{card} takes the trick",
    Why.NONE_CHEAPER: ", and no cheaper card of yours does",
    Why.CHEAPEST_WINNER: ", and it is your cheapest winner",
    Why.GUARDS_PARTNER: "The maker might beat your partner’s {other}, and {card} is higher",
    Why.TRUMPS: "{card} trumps {other}",
    Why.BEATS: "{card} beats {other}",
    Why.PARTNER_HAS_TRICK: "Your partner has the trick with {other}",
    Why.PARTNER_IS_WINNING: "Your partner is winning so far with {other}",
    Why.WINNING_COSTS: "Beating {other} would cost you {card}",
    Why.WINNING_COSTS_AT_LEAST: "Beating {other} would cost you {card} or better",
    Why.CANNOT_BEAT: "You can’t beat {other}",
    Why.MAKES_VOID: ", and without {card} you have no {suit}{lookalike}, so you can trump them",
    Why.PLAYS_LOWEST: ", so play your lowest card",
    Why.ONLY_WHAT_TO_KEEP: ", so the choice is only what to keep",
}


def word_reason(reason: Reason) -> Phrase:
    words: list[Phrase | str] = []
    for claim in reason.claims():
        for text, name, noun, _ in Formatter().parse(_CLAUSES[claim.kind]):
            words += (text, _fact(claim, name, noun) if name else NOTHING)
    return joined([*words, "."], between="")


def _fact(claim: Reason, name: str, noun: str | None) -> Phrase | str:
    match name:
        case "card" if claim.card:
            return card_sign(claim.card)
        case "other" if claim.other:
            return card_sign(claim.other)
        case "lookalike":
            return say(" ({} is a trump)", card_sign(claim.other)) if claim.other else NOTHING
        case "suit" if claim.suit:
            return SUIT_NAMES[claim.suit]
        case "strength" if claim.strength:
            return _strength(claim.strength)
        case "count" | "count2":
            number = claim.counts[0 if name == "count" else 1]
            return _some(number, noun) if noun else _NUMBERS[number]
        case "points" | "points2":
            return str(claim.points[0 if name == "points" else 1])
    raise ValueError(f"A reason of the kind {claim.kind.name} needs its {name}.")


def _some(number: int, noun: str) -> str:
    return f"{_NUMBERS[number]} {noun}{'' if number == 1 else 's'}"


def _strength(strength: Strength) -> str:
    """Such as "three trumps (with the right bower) and one side ace"."""
    trumps = _some(strength.trumps, "trump")
    if strength.right_bower and strength.left_bower:
        trumps += " (with both bowers)"
    elif strength.right_bower or strength.left_bower:
        trumps += f" (with the {'right' if strength.right_bower else 'left'} bower)"
    return f"{trumps} and {_some(strength.side_aces, 'side ace')}"
