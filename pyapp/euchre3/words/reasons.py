"""Words the coach's reasons: one sentence on what the move does, and one on what that changes."""

from collections.abc import Sequence
from string import Formatter

from euchre3.ai.proof.flaws import Fault, Flaw
from euchre3.coach.reasons.counts import count_to_call
from euchre3.coach.reasons.facts import Cause, Effect, Fate, Reason, Strength, Why
from euchre3.coach.reasons.measures import (
    can_win,
    cards_kept,
    could_be_topped,
    faces_a_loner,
    of_suit,
    opponents_of,
    partner_of,
    still_to_play,
    upcard_taker,
)
from euchre3.engine.board import Phase
from euchre3.engine.cards import (
    POWER,
    SUIT_NAMES,
    Suit,
    beats,
    left_bower,
    right_bower,
    sorted_hand,
)
from euchre3.engine.moves import ALONE, PASS, SWAP, Action
from euchre3.engine.phrase import NOTHING, Part, Phrase, card_sign, card_signs, joined, say
from euchre3.engine.scoring import Outcome, outcome_of
from euchre3.engine.seating import Seat
from euchre3.engine.variants import variant_of
from euchre3.words.moves import is_last_to_bid, move_label, percent
from euchre3.words.voice import listed

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six")

# `_ReasonWords.fact` fills in each name in braces. A name that ends in 2 is the second of its kind.
_CAUSES = {
    Why.ONLY_LEGAL_CARD: "It’s the only card you can play",
    Why.CANNOT_CALL: "You can’t call a suit that you don’t hold, so you have to pass",
    Why.POINTS_SETTLED: "The points for this hand are settled",
    Why.TOUCHING_CARDS: "{ours} and {theirs} are equals here, so either will do",
    Why.ALL_TOUCHING: "The cards that you can play are equals here, so it makes no difference",
    Why.EITHER_ORDER: "Whichever you lead, you take all five unless they have a trump left",
    # The score.
    Why.MAKING_WINS: "Making it wins you the game",
    Why.MARCH_WINS: "All five tricks would win you the game",
    Why.EUCHRE_WINS: "A euchre would win you the game",
    Why.EUCHRE_LOSES: "Getting euchred would lose you the game",
    Why.THEIR_BID_WINS: "One point would win {who} the game",
    Why.THEIR_MARCH_WINS: "A sweep would win {who} the game",
    Why.EUCHRE_WINS_FOR_PARTNER: "A euchre would win your partner the game, so you don’t want one",
    Why.EUCHRE_HELPS_PARTNER: "A euchre would take your partner to {number}, so you don’t want one",
    Why.DUCKS_A_EUCHRE: "A euchre would win your partner the game, so let this trick go",
    Why.LOYAL_PLAY: "At this score it may pay to {rival}, but that would let your partner down",
    Why.LOYAL_TOGETHER: "It may pay to defend alone, but that would let your partner down",
    Why.BEHIND: "You’re behind, so the risk is worth taking",
    Why.AHEAD: "You’re ahead, so you don’t need to take the risk",
    Why.SACRIFICE: "Expect to get euchred, but that costs you less than passing{danger}",
    Why.SAFETY_CALL: "A loner would win them the game, and a euchre only takes them to {number}",
    Why.NOBODY_HELPS_EUCHRE: (
        "A euchre would win {who} the game, so the other defender won’t help with one"
    ),
    Why.NO_NEED_FOR_LONER: "You need only {count} more to win, so a loner gains you nothing",
    # Before the bidding.
    Why.FARMERS_HAND: "You hold only nines and tens, and a redeal is a new hand at the same score",
    Why.WORTH_KEEPING: "In {trump} you already hold {strength}",
    Why.NOT_WORTH_KEEPING: "{aces}your best suit is {trump}, with {weakness}",
    Why.KEEPS_ACES: "You have {count} aces, which can take tricks whatever is trump",
    Why.SPARE_WAS_GIVEN_UP: "The spare is now a hand that someone threw away, so don’t expect much",
    Why.FLIP_SHOWS_UPCARD: "Flipping would show the others the upcard before they choose",
    # Bidding.
    Why.STRONG_ENOUGH: "You have enough to call, with {strength}{counting}",
    Why.THIN_CALL: "It’s a light call, with {strength}{counting}{blocking}",
    Why.DUMMY_MENDS: "You have {weakness}{counting}, but the dummy is still to come",
    Why.DUMMY_DENIED: "You have {weakness}, but a pass would offer the dummy to the others",
    Why.NEXT: "The dealer turned down {suit}, so {bowers} less likely to be against you",
    Why.ORDERS_PARTNER: "Your partner gets {card}, and you have {strength} to go with it",
    Why.STRONGER_SUIT: "{stuck}in {trump} you hold {trumps}; in {trump2}, {trumps2}",
    Why.HOLDS_IN_SUIT: "{stuck}in {trump} you hold {strength}",
    Why.STUCK: "You’re stuck, and your best suit is {trump}, with {strength}",
    Why.NO_SUIT_TO_CALL: "The best suit you can call is {trump}, with {weakness}",
    Why.TOO_THIN: "In {trump} you would have {weakness}{counting}{despite}",
    Why.SHORT_OF_THE_COUNT: "From this seat it takes more than {strength} to call {trump}",
    Why.UPCARD_TO_DEALER: "You’d be handing the dealer {upcard}",
    Why.BETTER_SUIT_TO_COME: "You’re stronger in {suit}, and may get to call them in round two",
    Why.LET_THEM_CALL: "Sit back and try for a euchre",
    Why.PARTNER_MAY_CALL: "Your partner deals, and can still pick it up",
    Why.NO_OFF_ACE: "You have no off ace to back up your trump",
    # Going alone.
    Why.LONE_BONUS: ("With {strength}{counting}, try for {number} points instead of {number2}"),
    Why.ALONE_NEEDS_MORE: "Going alone takes {count} tricks, and a plain call only three",
    Why.NEEDS_PARTNER: "This hand needs your partner’s help",
    Why.NO_LONE_BONUS: "You get five more cards to pick from, and a loner scores no extra",
    Why.DUMMY_BEATS_BONUS: "Five more cards to pick from are worth more than a loner’s bonus",
    Why.ALONE_PLAYS_LAST: "Alone, you play last to the first trick",
    Why.SWEEP_BONUS: "{double} {number} alone, and only {number2} together",
    Why.PARTNER_HELPS: "You may need your partner’s tricks as well as your own",
    # Discarding.
    Why.KEEPS_TRUMP: "{lost}That leaves you with {count} trump rather than {count2}",
    Why.KEEPS_WINNER: "{lost}Hold on to {card}, since they have no higher {one}",
    Why.KEEPS_THE_HIGHER: "{lost}Let {other} go, and hold on to the better card, {card}",
    Why.KEEPS_GUARD: "{lost}Keep {other} to guard {card}, which on its own could fall to {threat}",
    # Leading.
    Why.DRAWS_TRUMP: "Pull their trump first, before they can trump your {card}",
    Why.THINS_TRUMP: "One lead can’t pull them all, but it leaves fewer to trump your {card}",
    Why.TOP_TRUMP: "They can’t beat {card}, and it pulls their trump",
    Why.RUNS_TRUMP: "Run your trump first: they may throw away the card that beats your {card}",
    Why.NO_TRUMP_TO_PULL: "They have no trump left to pull, so save yours",
    Why.KEEPS_THE_TOP_TRUMP: "They can’t beat {card}, so keep it to win back the lead",
    Why.SAVES_TRUMP_TO_RUFF: "Save {other} to trump in with: lead it, and {threat} could take it",
    Why.TRUMP_FOR_LAST: "Save {other} for the last trick, when only a higher trump can beat it",
    Why.WAITS_FOR_TRUMP: "Hold {card} back until their trump is gone, so it won’t get trumped",
    Why.LEADS_TO_PARTNER: "Your partner is out of {suit}, and may be able to trump",
    Why.RIVAL_IS_TRUMPED: "More {suit} are still out, so {card} is likelier to get by than {other}",
    Why.LEADS_THE_LOWER: "{threat} would beat either, so lead {card} and keep {other}",
    Why.SETS_UP: "Lead {card} to force out {threat}, which would make your {other} high",
    Why.BETTER_CHANCE: "Try for the trick with {card}: fewer cards can beat it than {other}",
    # Following.
    Why.TAKES_TRICK: "{sure}, so {card} makes sure of this trick",
    Why.OUTRANKS_THREAT: "{other} could lose to {threat}, and {card} can’t",
    Why.TAKES_THE_LEAD: "Overtake your partner, so that the next lead can be yours",
    Why.SAVES_FOR_LATER: "{lost}Save {card} for a later trick",
    Why.SURE_LATER: "They can’t beat {card} whenever you play it, so {meanwhile}",
    Why.WINS_CHEAPLY: "You only need {card} to beat {best}, so save {other} for a later trick",
    Why.SECOND_HAND_LOW: "Play second hand low, and save {other} for a later trick",
    # What a card does, whatever the others would.
    Why.SHORT_SUITS: "{lost}Short-suit yourself in {suit}, so you can trump them",
    Why.SHORTENS_SUIT: "That leaves {other} as your only {one}, and after it you can trump {suit}",
    Why.WEAKEST_CARD: "That’s {lowest}{king}",
    Why.KEEPS_THE_BEST: "That keeps {strength}",
    Why.PARTNER_CALLED: "Your partner called it, so lead trump and help pull theirs",
    Why.PULLS_TRUMP: "You called it, so pull their trump, even if {card} loses to {threat}",
    Why.NEEDS_THE_REST: "You need all the rest, so lead trump and hope they don’t have {threat}",
    Why.SURE_WINNER: "They can’t beat {card}, so take your trick",
    Why.BEST_OF_SUIT: "They have no higher {one}, so {card} wins unless it gets trumped",
    Why.WINS_OR_COSTS_A_TRUMP: "{foes} can’t have a {one} left, so it takes a trump to beat {card}",
    Why.TWO_ACES: "Against a loner, lead one of your aces now, so you won’t have to pick one later",
    Why.SAVES_THE_ACE: "Against a loner, save your only off ace, {card}, to catch the last card",
    Why.LEADS_OFF_SUIT: "Save your trump for trumping in, and lead an off suit",
    Why.NO_WINNER_TO_LEAD: "You have no winner to lead, so {hope}",
    Why.PROTECTS_TRICK: "Your partner’s {best} could lose to {threat}, and {card} can’t",
    Why.MUST_OVERTAKE: "You have to beat your partner’s {best}, so use your lowest card",
    Why.TRUMPS_IN: "You’re out of {suit}, so trump in",
    Why.BEATS_THE_BEST: "Beat {best}, and try for the trick",
    Why.PLAYS_LOW: "{standing}, so play low",
    Why.THROWS_OFF: "{standing}, so throw off {card}{keeping}{dead}",
    Why.CANNOT_FOLLOW: "You can’t follow suit or trump, so throw off {card}{keeping}",
    Why.THROWS_DEAD_SUIT: "{lost}Throw off {card}, since {foes} can’t have a {one} left",
    Why.NOTHING_TO_KEEP: (
        "{lost}You have nothing left to beat them with, so throw off {card}{dead}"
    ),
    Why.GUARDS_THE_LEFT: "Don’t trump in: with {other} to guard it, {card} can outlast the right",
    # The hand that was swapped away.
    Why.OLD_HAND_HOLDS: "{holder} got your old hand, {holding}",
    Why.OLD_HAND_LACKS: "{holder} got your old hand, which {lacking}",
    Why.OLD_HAND_IS_OUT: "Your old hand is out of play, with {cards} in it",
    # The risk behind a proof.
    Why.GIVES_UP_TRICK: "{other} wouldn’t beat {best}",
    Why.COULD_LOSE_TO: "if you {rival}, it could {lose} {threat}",
    Why.COULD_BEAT_LATER: "later on, {other} could beat {threat}, and {card} couldn’t",
    Why.CAN_WAIT: "{other} can wait, since they have nothing to beat it",
    Why.SURE_THING: "Don’t risk a sure {prize} to try for more",
    Why.GAMBLE: "It’s a needless risk to {rival}, whatever the numbers say",
}
_WARNINGS = (Why.OUTRANKS_THREAT, Why.SAVES_TRUMP_TO_RUFF)
"""These causes name the card that the rival could lose to."""

_OWN_FATES = {
    Fate.YOU_MAKE_IT: "make it",
    Fate.YOU_MARCH: "take all five",
    Fate.YOU_MARCH_ALONE: "make your loner",
    Fate.YOU_ARE_EUCHRED: "get euchred",
    Fate.YOU_EUCHRE: "get the euchre",
    Fate.YOU_STOP_THE_MARCH: "stop the sweep",
    Fate.YOU_SWEEP: "score double",
}
_OTHERS_FATES = {
    Fate.YOU_MAKE_IT: "makes it",
    Fate.YOU_MARCH: "takes all five",
    Fate.YOU_ARE_EUCHRED: "gets euchred",
    Fate.YOU_EUCHRE: "gets euchred",
    Fate.THEY_MAKE_IT: "makes it",
    Fate.THEY_MARCH: "takes all five",
    Fate.THEY_MARCH_ALONE: "makes a loner",
}


def word_reason(reason: Reason, names: Sequence[Phrase] = ()) -> Phrase:
    """Put a reason into words. Without the seats' `names`, players are named by where they sit."""
    words = _ReasonWords(reason, names)
    sentences = (words.exception(), words.cause(reason.recalled), words.opening(), words.outcome())
    return joined(say("{}.", _with_initial(each, capital=True)) for each in sentences if each)


def _with_initial(words: Phrase, *, capital: bool) -> Phrase:
    """Change the case of the first letter, unless the words start with a card or a name."""
    (kind, text), *rest = words.parts
    if kind == "text":
        text = (text[0].upper() if capital else text[0].lower()) + text[1:]
    return Phrase((Part(kind, text), *rest))


class _ReasonWords:
    """Builds the sentences of one reason, without their periods."""

    def __init__(self, reason: Reason, names: Sequence[Phrase]) -> None:
        self.reason, self.view, self.names = reason, reason.view, names

    def exception(self) -> Phrase:
        """Own up to advice that goes against the rules of thumb, or against the points."""
        reason = self.reason
        if reason.by_the_score and not reason.close:
            return say("Only the score makes this right")
        if reason.usually:
            usual = "keep" if reason.move == SWAP else "call"
            if reason.move == PASS and count_to_call(self.view, reason.usually) <= 0:
                return say("From this seat you would usually call on anything, but not here")
            held = listed([*_trumps(reason.usually), *_aces(reason.usually)])
            return say("With {} you would usually {}, but not here", held, usual)
        return NOTHING

    def opening(self) -> Phrase:
        """Return the cause, less what a proof goes on to say."""
        cause, flaw, risk = self.reason.cause, self.reason.flaw, self.reason.risk
        if cause and risk and cause.kind in _WARNINGS and risk.kind is Why.COULD_LOSE_TO:
            return NOTHING
        is_proved = flaw and flaw.fault is Fault.DOMINATED and risk
        if self.lets_the_trick_go() and (
            not cause or (is_proved and cause.kind is Why.KEEPS_THE_HIGHER)
        ):
            return self.standing()
        return self.cause(cause)

    def cause(self, cause: Cause | None) -> Phrase:
        """Say what the advised move does that its rival doesn't."""
        if cause is None:
            return NOTHING
        words = list[Phrase | str]()
        for text, name, _, _ in Formatter().parse(_CAUSES[cause.kind]):
            words += (text, self.fact(cause, name) if name else NOTHING)
        return joined(words, between="")

    def fact(self, cause: Cause, name: str) -> Phrase | str:
        """Return the words for one name in braces in a template of `_CAUSES`."""
        view, board, second = self.view, self.view.board, name.endswith("2")
        match name.removesuffix("2"):
            case "card" | "other" | "threat" if card := getattr(cause, name):
                return card_sign(card)
            case "ours" | "theirs" if self.reason.rival:
                ours, theirs = self.reason.move.cards, self.reason.rival.cards
                one, other = (ours, theirs) if name == "ours" else (theirs, ours)
                return card_signs(card for card in one if card not in other)
            case "cards":
                return card_signs(cause.cards)
            case "holder":
                is_partner = board.contract and cause.seat == partner_of(view)
                return "your partner" if is_partner else self.who(cause.seat)
            case "holding" | "lacking" if cause.suit:
                return self.old_suit(cause, cause.suit)
            case "best":
                return card_sign(board.trick.winning_card)
            case "upcard" if cause.card:
                return "the right bower" if cause.card[0] == "J" else card_sign(cause.card)
            case "suit" if cause.suit:
                return SUIT_NAMES[cause.suit]
            case "one" if cause.suit:
                return "trump" if cause.suit == view.trump else SUIT_NAMES[cause.suit][:-1]
            case "bowers" if cause.suit:
                missing = {right_bower(cause.suit), left_bower(cause.suit)} - view.seen()
                color = "red" if cause.suit in "DH" else "black"
                one_left = len(missing) == 1
                return say("{} is", card_sign(*missing)) if one_left else f"the {color} jacks are"
            case "trump":
                return SUIT_NAMES[cause.strengths[second].suit]
            case "trumps":
                return listed(_trumps(cause.strengths[second]))
            case "strength":
                return listed([*_trumps(cause.strengths[0]), *_aces(cause.strengths[0])])
            case "counting":
                return ", counting the upcard" if upcard_taker(view) == view.seat else ""
            case "number":
                return str(cause.numbers[second])
            case "count":
                return _NUMBERS[cause.numbers[second]] if cause.numbers[second] else "none"
            case "weakness":
                return _weakness(cause.strengths[0])
            case "double":
                sweep = variant_of(board.rules).tricks_to_double_alone == 5
                return "All five tricks score" if sweep else "A euchre scores"
            case "rival":
                return self.rival()
            case "who":
                return self.who(cause.seat)
            case "foes":
                return self.foes()
            case "stuck":
                return "You’re stuck, and " if board.is_stuck(view.seat, board.phase) else ""
            case "aces":
                aces = cause.numbers[0]
                return f"Your {_NUMBERS[aces]} aces are tempting, but " if aces > 1 else ""
            case "danger":
                return self.danger(cause) if cause.numbers else ""
            case "prize":
                return "point" if view.seat in board.called.makers else "thing"
            case "blocking":
                throws_in = board.phase is Phase.ROUND_TWO and is_last_to_bid(view)
                return "" if throws_in else ", but a pass would let them pick trump"
            case "meanwhile":
                waits = partner_of(view) in still_to_play(view)
                return "give your partner a chance at this trick" if waits else "let this trick go"
            case "hope":
                if partner_of(view) is not None:
                    return "give your partner a chance"
                return (
                    say("save {} for later", card_sign(cause.other))
                    if cause.other
                    else "try your best card"
                )
            case "keeping" if cause.other and view.suit(cause.other) == view.trump:
                return " and save your trump"
            case "keeping" if cause.other:
                return say(" and hold on to {}", card_sign(cause.other))
            case "keeping":
                is_a_guess = len({card[0] for card in view.cards}) == 1
                return ". It’s a guess which to keep" if is_a_guess else ""
            case "dead" if cause.cards:
                [card] = cause.cards
                words = ". {} is no good now, since {} can’t have a {} left"
                return say(words, card_sign(card), self.foes(), SUIT_NAMES[card[1]][:-1])
            case "dead":
                return ""
            case "sure":
                if still_to_play(view) == [partner_of(view)]:
                    return "Only your partner is left to play"
                return "They have nothing higher" if still_to_play(view) else "You play last"
            case "despite":
                held = cause.strengths[0]
                is_tempting = held.trumps > 1 and held.side_aces > 1
                return f", and {_aces(held)[0]} don’t make up for it" if is_tempting else ""
            case "lowest" if cause.card:
                power, kept = POWER[board.called.trump], cards_kept(view, self.reason.move)
                is_tied = any(power[card] == power[cause.card] for card in kept)
                return "one of your lowest cards" if is_tied else "your lowest card"
            case "king":
                kept_king = ". Keep {}, which may take a trick, rather than short-suit yourself"
                return say(kept_king, card_sign(cause.other)) if cause.other else ""
            case "lose" if cause.other and cause.threat:
                same_suit = view.suit(cause.other) == view.suit(cause.threat)
                return "lose to" if same_suit else "get trumped by"
            case "standing":
                return self.standing()
            case "lost":
                return say("{}. ", self.standing()) if self.lets_the_trick_go() else ""
        raise ValueError(f"A cause of the kind {cause.kind.name} needs its {name}.")

    def danger(self, cause: Cause) -> Phrase:
        """Set what an opponent's sweep would reach against what a euchre would."""
        (swept, euchred), who = cause.numbers, self.who(cause.seat)
        wins = swept >= self.view.board.rules.target
        sweep = say("win {} the game", who) if wins else say("take {} to {}", who, str(swept))
        return say(": a sweep would {}, and a euchre only takes them to {}", sweep, str(euchred))

    def old_suit(self, cause: Cause, suit: Suit) -> Phrase:
        """Say what is unplayed in one suit of the hand that the seat swapped away."""
        view, trump = self.view, self.view.trump or suit
        is_whole = len(of_suit(view.holding.dealt, suit, trump)) == len(cause.cards)
        one, many = (
            ("trump",) * 2 if suit == view.trump else (SUIT_NAMES[suit][:-1], SUIT_NAMES[suit])
        )
        if not cause.cards:
            return say("had no {}" if is_whole else "has no {} left", many)
        if is_whole and len(cause.cards) == 1:
            return say("whose only {} was {}", one, card_signs(cause.cards))
        return say("with {} in it", card_signs(cause.cards))

    def lets_the_trick_go(self) -> bool:
        board, move = self.view.board, self.reason.move
        return bool(board.trick.cards) and not beats(
            move.card, board.trick.winning_card, board.called.trump
        )

    def standing(self) -> Phrase:
        """Say why the seat isn't trying to win the trick."""
        view, trick = self.view, self.view.board.trick
        if trick.winner == partner_of(view):
            for_now = " for now" if could_be_topped(view, trick.winning_card) else ""
            return say("Your partner’s {} is winning{}", card_sign(trick.winning_card), for_now)
        if not can_win(view):
            return say("You can’t beat {}", card_sign(trick.winning_card))
        waits = partner_of(view) in still_to_play(view)
        return say("Your partner hasn’t played yet" if waits else "Let this trick go")

    def foes(self) -> str:
        """Name the side that the seat plays this hand against."""
        if len(opponents_of(self.view)) > 1:
            return "the other team" if self.view.board.seating.has_partners else "the defenders"
        return "your opponent" if self.view.seat in self.view.board.called.makers else "the caller"

    def who(self, seat: Seat | None) -> Phrase | str:
        """Name the player who has called trump, or who might. None stands for any opponent."""
        board, seating = self.view.board, self.view.board.seating
        if seating.has_partners:
            return "your partner" if seat in seating.team_of(self.view.seat) else "the other team"
        if board.contract and seat in (None, board.contract.maker):
            return "the caller"
        opponents = seating.opponents_of(self.view.seat)
        if len(opponents) == 1:
            return self.names[opponents[0]] if self.names else "your opponent"
        if seat is None:
            return "someone else"
        if self.names:
            return self.names[seat]
        if seat == board.dealer:
            return "the dealer"
        return f"the player on your {'left' if seat == opponents[0] else 'right'}"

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
        if reason.points_are_settled:
            return self.cause(reason.risk) or say("Any card will do")
        if reason.flaw:
            return self.proof(reason.flaw)
        if reason.rival is None or (reason.cause and reason.cause.kind is Why.TOUCHING_CARDS):
            return NOTHING
        if reason.close and reason.is_foolish:
            return say("There’s no reason to {}", self.rival())
        if reason.close:
            opening = "It’s close, though: you" if reason.cause else "You"
            return say("{} could just as well {}", opening, self.rival())
        if not reason.effects:
            return NOTHING if reason.cause else say("You do a little worse if you {}", self.rival())
        if PASS in (reason.move, reason.rival):
            return joined(map(self.call_or_pass, reason.effects), "; ")
        [effect] = reason.effects
        chance, rival_chance = percent(effect.chance), percent(effect.rival_chance)
        event, alone = self.event(effect), reason.move.alone or reason.move == ALONE
        if alone and effect.fate in (Fate.YOU_MARCH_ALONE, Fate.YOU_SWEEP):
            return say("{} {}", event, self.how_often(effect.chance))
        if not effect.is_likelier:
            template = "if you {}, {} {} of the time rather than {}"
            return say(template, self.rival(), event, rival_chance, chance)
        template = "{} {}, compared with {} if you {}"
        return say(template, event, self.how_often(effect.chance), rival_chance, self.rival())

    def how_often(self, chance: float) -> str:
        """Word a chance. It comes from samples, and before the first lead little is certain."""
        unplayed = self.view.board.phase is not Phase.PLAY
        return (
            "almost every time" if unplayed and chance > 0.985 else f"{percent(chance)} of the time"
        )

    def proof(self, flaw: Flaw) -> Phrase:
        """Say what the seat's own cards and the play so far prove against the rival card."""
        board, reason = self.view.board, self.reason
        assert reason.rival
        card, other = card_sign(reason.move.card), card_sign(reason.rival.card)
        if flaw.fault is Fault.DOMINATED:
            return self.cause(reason.risk) or say("{} is the better card to have left", other)
        if flaw.tricks == 5:
            result = self.fate(Fate.YOU_MARCH)
        elif self.view.seat in board.called.makers:
            result = self.fate(Fate.YOU_MAKE_IT)
        elif outcome_of(board.rules, board.called, 5 - flaw.tricks) is Outcome.EUCHRED:
            result = self.fate(Fate.YOU_EUCHRE)
        else:
            result = self.fate(Fate.YOU_STOP_THE_MARCH)
        if flaw.fault is Fault.CONCEDES:
            return say("{} loses this trick, and with it your last chance to {}", other, result)
        if reason.risk and reason.risk.kind is Why.COULD_LOSE_TO:
            return say("With {} you are sure to {}; {}", card, result, self.cause(reason.risk))
        return say("With {} you are sure to {}, and with {} you aren’t", card, result, other)

    def call_or_pass(self, effect: Effect) -> Phrase:
        """Tell what follows the call or what follows the pass, as they lead to different hands."""
        reason = self.reason
        called = effect.is_likelier == (reason.move != PASS)
        often = self.how_often(max(effect.chance, effect.rival_chance))
        told = say("{} {}", self.event(effect, called=called), often)
        if not effect.is_likelier:
            return say("if you {}, {}", self.rival(), told)
        return told if called else say("if you pass, {}", told)

    def fate(self, fate: Fate) -> str:
        """Word an ending to follow "you", as in "make it"."""
        if fate is Fate.YOU_STOP_THE_MARCH and faces_a_loner(self.view):
            return "stop the loner"
        return _OWN_FATES[fate]

    def event(self, effect: Effect, *, called: bool = False) -> Phrase:
        """Word an ending, such as "you make it" or "Fox calls and takes all five"."""
        reason = self.reason
        if self.view.board.contract or (reason.rival and reason.rival.suit and reason.move.suit):
            return say("you {}", self.fate(effect.fate))
        if effect.maker != self.view.seat:
            return say("{} calls and {}", self.who(effect.maker), _OTHERS_FATES[effect.fate])
        later = "call later and " if PASS in (reason.move, reason.rival) else "go on to call and "
        return say("you {}{}", "" if called else later, self.fate(effect.fate))


def _trumps(strength: Strength) -> list[str]:
    """List the trump in a hand, such as "the right bower" and "two more trump"."""
    rest = strength.trumps - strength.bowers
    if not strength.bowers:
        return [f"{_NUMBERS[rest]} trump"]
    bowers = f"the {'right' if strength.right_bower else 'left'} bower"
    bowers = "both bowers" if strength.bowers == 2 else bowers
    return [bowers, f"{_NUMBERS[rest]} more trump"] if rest else [bowers]


def _weakness(strength: Strength) -> Phrase | str:
    """Say what a weak hand lacks, as in "only two trump and no bower"."""
    if strength.bowers:
        only = "only one trump, {}" if strength.trumps == 1 else "only {}"
        return say(only, listed(_trumps(strength)))
    if strength.trumps > 2:
        return f"{_NUMBERS[strength.trumps]} trump but no bower"
    return ("no trump", "only one trump", "only two trump and no bower")[strength.trumps]


def _aces(strength: Strength) -> list[str]:
    aces = strength.side_aces
    return ["an off ace" if aces == 1 else f"{_NUMBERS[aces]} off aces"] if aces else []
