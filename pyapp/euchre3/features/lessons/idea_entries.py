"""Holds Learn's entry for each of the coach's ideas."""

from string import Formatter
from typing import NamedTuple

from euchre3.coach.ideas import Idea
from euchre3.engine.cards import Suit
from euchre3.engine.phrase import Phrase, card_sign, joined


class Example(NamedTuple):
    """A hand that shows an idea. In `setting` and `answer`, {JH} stands for that card."""

    setting: str
    hand: str
    trump: Suit | None
    marked: str
    """These cards of the hand are raised, as the answer is about them."""
    answer: str


class IdeaEntry(NamedTuple):
    """An idea in one line (`gist`), in a paragraph (`lesson`) and in a hand."""

    gist: str
    lesson: str
    example: Example


def with_cards(text: str) -> Phrase:
    """Turn text into a Phrase in which each {JH} or the like is that card."""
    words: list[Phrase | str] = []
    for plain, card, _, _ in Formatter().parse(text):
        words += (plain, card_sign(card) if card else "")
    return joined(words, between="")


ENTRIES = {
    Idea.SWAPPING: IdeaEntry(
        "Keep jacks with their suit, and swap the rest",
        "In Exchange you choose before trump is known, so judge your best suit. Two jacks of one "
        "color are worth keeping, and so is one with two more trump. If someone has swapped "
        "already, the spare is the hand that they didn’t want.",
        Example(
            "Exchange. You deal, and nobody has swapped.",
            "KC 9C QD TH 9S",
            None,
            "",
            "Swap. With no jack you have no bower in any suit, and you have no ace either.",
        ),
    ),
    Idea.CALLING_ON_STRENGTH: IdeaEntry(
        "Count trump first, then bowers, then aces",
        "You need three tricks. Count 4 for the right bower, 3 for the left, 2 for any other trump "
        "and 1 for an off ace. Rules of thumb says what a call takes in each game and seat. A pass "
        "isn’t free: it lets someone else name their best suit.",
        Example(
            "Classic. You deal, {9H} is up, and both have passed.",
            "JH KH AS TC 9D",
            "H",
            "JH KH AS",
            "Pick it up. With {9H} you have three trump, the right bower among them, and an ace.",
        ),
    ),
    Idea.CALLING_FOR_THE_DUMMY: IdeaEntry(
        "The dummy helps most hands",
        "In Cutthroat the caller sees five more cards, which usually hold a trump or two. If you "
        "pass, the next player gets that chance. So call on much less than you would without it.",
        Example(
            "Cutthroat. {9H} is up, and you bid first.",
            "JH TH AC QS 9D",
            "H",
            "JH TH",
            "Order it up. Two trump would be weak on their own, but the dummy is still to come.",
        ),
    ),
    Idea.ORDERING_UP_PARTNER: IdeaEntry(
        "When your partner deals, the upcard is your side’s",
        "In Partners your call gives the dealer a trump, and lets them throw a loser. So two good "
        "trump are often enough. With less, pass: your partner can still pick it up, and may "
        "have a loner.",
        Example(
            "Partners. Your partner deals, {KH} is up, and the first player has passed.",
            "JH TH AC 9C QS",
            "H",
            "JH TH",
            "Order it up. With {KH} in your partner’s hand, your side has at least three trump.",
        ),
    ),
    Idea.PASSING: IdeaEntry(
        "A euchre costs more than a call wins",
        "A call that just makes it scores 1, and a euchre usually costs 2. So pass with small "
        "trump, with a better suit for round two, or when your call would hand an opponent a "
        "bower.",
        Example(
            "Classic. {JH} is up, and you bid first.",
            "QH 9H KC TC 9S",
            "H",
            "QH 9H",
            "Pass. You have two small trump and no ace, and the dealer would get the right bower.",
        ),
    ),
    Idea.CALLING_NEXT: IdeaEntry(
        "In round two, try the color that was turned down",
        "The two suits of a color share their bowers. When the dealer turns down a heart, the "
        "red jacks are less likely to be against you. So diamonds, the “next” suit, needs less "
        "than clubs or spades would. In Partners that holds only for the team that didn’t deal.",
        Example(
            "Classic. {KH} was turned down, and you bid first.",
            "AD KD TD AC 9S",
            "D",
            "AD KD TD",
            "Call diamonds. You have no bower, but nobody has acted like they hold one.",
        ),
    ),
    Idea.GOING_ALONE: IdeaEntry(
        "A loner pays only if you take all five",
        "In Partners it doubles a sweep, and three tricks still score a point, so try it when "
        "you don’t need your partner’s help. In Exchange you need four tricks instead of three. "
        "In Cutthroat it gives up the dummy, and scores no more unless a house rule says so.",
        Example(
            "Partners. You deal, {KS} is up, and everyone has passed.",
            "JS JC AS AH 9D",
            "S",
            "JS JC AS AH",
            "Pick it up, go alone, and discard {9D}. You hold the top four trump and an ace.",
        ),
    ),
    Idea.MAKING_A_VOID: IdeaEntry(
        "With none of a suit, you can trump it",
        "You must follow suit, so one small card can cost a trick that your trump would have "
        "won. When you discard or bury, get rid of a whole suit if you can do it without giving "
        "up an ace.",
        Example(
            "You called hearts, picked up {TH}, and must discard one.",
            "JH QH TH AC 9C QS",
            "H",
            "QS",
            "Discard {QS}, not the lower {9C}. Then you can trump a spade.",
        ),
    ),
    Idea.DRAWING_TRUMP: IdeaEntry(
        "Lead trump, so your aces don’t get trumped",
        "Everyone must follow, so against two defenders one of your trump can pull two of theirs. "
        "Once theirs are gone, your other cards are safe. It is the caller’s usual plan, and "
        "rarely a defender’s.",
        Example(
            "You called hearts, and it’s your lead.",
            "JH JD KH AS KS",
            "H",
            "JH JD",
            "Lead the bowers, and only then the spades. Led first, {AS} might be trumped.",
        ),
    ),
    Idea.LEADING_TRUMP_TO_PARTNER: IdeaEntry(
        "When your partner called it, lead trump",
        "In Partners the caller usually has the best trump, and wants the other team’s pulled. "
        "Your lead does that, and shows your partner where a missing bower is. Then your side’s "
        "aces are safe.",
        Example(
            "Partners. Your partner called hearts, and you lead to the first trick.",
            "JD AC 9C KS TD",
            "H",
            "JD",
            "Lead {JD}, the left bower. {AC} can wait until their trump are gone.",
        ),
    ),
    Idea.SAVING_TRUMP: IdeaEntry(
        "A small trump wins by trumping, not by being led",
        "If you lead it, a higher one takes it. If you keep it, it beats any ace in a "
        "suit that you’re out of. A defender who leads trump also pulls their partner’s, which "
        "does the caller’s work.",
        Example(
            "Hearts are trump. You are defending, and it’s your lead.",
            "TH AC 9C KS 9S",
            "H",
            "AC",
            "Lead {AC}, and keep {TH} to trump a diamond.",
        ),
    ),
    Idea.CASHING_A_WINNER: IdeaEntry(
        "Take your ace while they can still follow suit",
        "An off suit has only six cards, and the other suit of trump’s color only five. With "
        "each trick, someone may throw away their last one. An ace that waits is trumped, or its "
        "suit is never led. The same goes for a king, once the ace is gone.",
        Example(
            "Hearts are trump. You are defending, and lead to the first trick.",
            "AS QC 9C KD 9D",
            "H",
            "AS",
            "Lead {AS}. It is your only spade, so the caller could easily have one too.",
        ),
    ),
    Idea.LEADING_LOW: IdeaEntry(
        "Give up a loser, and let the lead come back to you",
        "A card that isn’t the highest does better when someone else leads. Lead one that would "
        "lose anyway: it may cost them a trump, and you play later to the next trick.",
        Example(
            "You called hearts, have two tricks and need one more. {JH} is still out.",
            "JD 9H 9C",
            "H",
            "9C",
            "Lead {9C}. You keep both trump, and {JH} can take only one of them.",
        ),
    ),
    Idea.SECOND_HAND_LOW: IdeaEntry(
        "Don’t waste a good card with someone still to play",
        "When an opponent leads and your partner plays last, your partner may win the trick "
        "cheaply. Your good card can then take another, rather than both falling on one trick.",
        Example(
            "Hearts are trump. The caller leads {9H}, and your partner plays after you.",
            "JH TH KC 9C QS",
            "H",
            "TH",
            "Play {TH}. Your partner may take this trick, and {JH} is sure of a later one.",
        ),
    ),
    Idea.TAKING_THE_TRICK: IdeaEntry(
        "Take a trick when you can get it",
        "There are only five tricks, and a card that is saved often never wins. Trump in when "
        "the other side is winning, and play high enough to hold the trick. One trick is all it "
        "takes to stop a sweep.",
        Example(
            "Hearts are trump. Your partner led {KC}, and the caller played {AC}.",
            "9H KS TS QD 9D",
            "H",
            "9H",
            "Trump it with {9H}. If you wait, the caller will pull it.",
        ),
    ),
    Idea.WINNING_CHEAPLY: IdeaEntry(
        "Win with the lowest card that will do",
        "A trick counts the same whichever card takes it. When you play last, you know exactly "
        "what it takes, so keep the higher card for another trick.",
        Example(
            "You called hearts. {AC} was led, {9C} followed, and you play last.",
            "JH AH 9H KS TD",
            "H",
            "9H",
            "Trump with {9H}, and keep the two high trump to pull theirs.",
        ),
    ),
    Idea.PARTNERS_TRICK: IdeaEntry(
        "Your partner’s tricks count with yours",
        "Don’t waste a winner on a trick that your partner is taking: throw off a loser. And "
        "when you have no winner to lead, try a suit that your partner might win or trump.",
        Example(
            "Hearts are trump. Your partner led {AC}, and the caller followed with {TC}.",
            "QH AS TS KD 9D",
            "H",
            "9D",
            "Throw off {9D}. The trick is already yours, and {QH} may win another.",
        ),
    ),
    Idea.GUARDING_THE_LEFT: IdeaEntry(
        "Keep a small trump beside the left bower",
        "Only the right bower beats the left. With a small trump to play under the right, your "
        "left bower is a sure trick. On its own, it falls when the right is led.",
        Example(
            "Hearts are trump, and you are defending. The caller leads {JH}.",
            "JD 9H KC TC QS",
            "H",
            "9H",
            "Play {9H}, the guard. {JD} is now the highest trump.",
        ),
    ),
    Idea.KEEPING_THE_RIGHT_CARD: IdeaEntry(
        "Keep what could still win a trick",
        "The lowest card isn’t always the one to throw off. Keep a suit that the caller may still "
        "hold, and a small card beside a king, to play under the ace. Let go of a suit that the "
        "caller is out of.",
        Example(
            "Hearts are trump. The caller has trumped a club, and leads {JH} to trick four.",
            "AC QS",
            "H",
            "AC",
            "Throw off {AC}. The caller’s last card can’t be a club, but it might be a low spade.",
        ),
    ),
    Idea.DEFENDING_A_LONER: IdeaEntry(
        "Against a loner, play for one trick",
        "One trick holds a loner to a single point. The caller often has just one card that can "
        "be beaten, and saves it for last. So keep the card that can catch it. With two aces, lead "
        "one, so that you don’t have to guess which to keep.",
        Example(
            "Partners. The dealer is going alone in hearts, and you lead to the first trick.",
            "AC AS 9S TD 9D",
            "H",
            "AC",
            "Lead {AC}. If it gets trumped, you know to hold {AS} for the last trick.",
        ),
    ),
    Idea.PLAYING_TO_THE_SCORE: IdeaEntry(
        "Near the end, play for the game and not for points",
        "Ask who each result would put out. When one point wins it for you, call on less, and "
        "don’t risk going alone. When a euchre would put an opponent out, you need more. When "
        "you are far behind, take more chances.",
        Example(
            "Exchange, to 10. You have 9, the others 8 each, and you deal with {9S} up.",
            "JS JC AS KD 9H",
            "S",
            "JS JC AS",
            "Pick it up, but don’t go alone. One point wins, and that takes only three tricks.",
        ),
    ),
    Idea.SACRIFICE: IdeaEntry(
        "Sometimes a euchre is the cheaper loss",
        "If a pass would let an opponent call and win the game, a hopeless call can be right. "
        "You get euchred, but the game goes on. Check first that the euchre puts nobody out.",
        Example(
            "Cutthroat, to 10. You have 5, the next player 7 and the dealer 2. {9H} is up.",
            "TH KC 9C QS 9D",
            "H",
            "",
            "Order it up. A euchre takes the leader only to 9, and their sweep would end the game.",
        ),
    ),
    Idea.SAFETY_CALL: IdeaEntry(
        "Give up two points to stop a loner for four",
        "In Partners, when you lead 9 to 7, a loner is the only way to lose the game on this "
        "hand. If you bid first and couldn’t stop one, order it up, however poor your cards. You "
        "get euchred, but then it’s your deal, and you still need just one point. At 9 to 6 it’s "
        "a toss-up with a jack up, and otherwise a pass.",
        Example(
            "Partners, to 10. You lead 9 to 7, and bid first with {JH} up.",
            "KC 9C QS TS 9D",
            "H",
            "",
            "Order it up. A euchre takes them only to 9, and nothing you hold would stop a loner.",
        ),
    ),
}
