"""Holds the last lesson for each game, which shows what sets it apart and leads to a real game."""

from euchre3.features.lessons.script import LEARNER, OWL, Exercise, FreePlay, Remark, Script

TRY_HINT = FreePlay(
    "Now play out the hand yourself. Not sure? Hint, at the top right, asks the coach and tells "
    "you why."
)
READY = "You’re ready! The game is to 10. Hint is always there, and so is Undo."

DUMMY = Script(
    "Cutthroat: the dummy",
    OWL,
    ("JH AH 9C TS QD", "AC KC QH KS 9D", "AD KD TH QS QC"),
    "9H",
    (
        Remark(
            "One against two is hard, so in Cutthroat the caller gets help: five more cards, "
            "called the dummy."
        ),
        Exercise(
            "call H",
            "With the dummy to come, two trump are enough to call. Order it up.",
            "Then the next player could have the dummy. You hold {JH} and {AH}: order it up.",
        ),
        "discard QC",
        Exercise(
            "dummy",
            "You called it. Take the dummy, and see what’s in it.",
            "Going alone gives up the dummy, and scores nothing extra. Take the dummy.",
        ),
        Exercise(
            "bury 9C TC QD 9S TS",
            "Keep the best five of these ten: trump first, then aces. Tap five, and keep them.",
            "Keep all four trump, counting the left bower, and {AS}. They’re starred.",
        ),
        Remark(
            "A defender who might take all five tricks may defend alone. That rarely pays, so "
            "Fox and Owl stay together."
        ),
        *("together", "together"),
        TRY_HINT,
    ),
    f"All five tricks, for 3 points. {READY}",
    "cutthroat",
    extra="JD KH AS TC 9S",
)

STUCK_DEALER = Script(
    "Classic: the stuck dealer",
    LEARNER,
    ("JS AS TS AD 9C", "KH AC QD 9S TC", "AH KC KD TD KS"),
    "9H",
    (
        Remark("Classic is the game that you have been learning. It has just one more rule."),
        *("pass", "pass"),
        Exercise(
            "pass",
            "You dealt, so you bid last, and the upcard could be yours. Do you want hearts?",
            "{9H} would be your only trump. Turn it down.",
        ),
        *("pass", "pass"),
        Exercise(
            "call S",
            "Both passed again, so the dealer is stuck: you must name a suit. Choose your best.",
            "That would give you two trump at most. Spades give you three, with the right bower.",
        ),
        *("KH", "AH"),
        Exercise(
            "TS",
            "You need three tricks. You have no hearts, and you play last. Take this one, cheaply.",
            "That would win too, but your lowest trump, {TS}, is enough.",
            dict.fromkeys(("AD", "9C"), "Only a trump can beat Owl’s ace. Play {TS}."),
        ),
        TRY_HINT,
    ),
    f"You made it, for 1 point. {READY}",
)

SWAP = Script(
    "Exchange: the swap",
    LEARNER,
    ("9C TC 9S TD QH", "KH AC QD TS KD", "AH KC QC 9D QS"),
    "KS",
    (
        Remark(
            "In Exchange, before the upcard is turned, each player may swap all five cards for "
            "the spare hand, unseen."
        ),
        Remark(
            "You dealt, so you go first. The dealer may also Flip early: keep the hand, and show "
            "everyone the upcard before they choose."
        ),
        Exercise(
            "swap",
            "Jacks and aces win tricks. How many do you hold? Keep, or swap?",
            "With no jack and no ace, the spare can hardly be worse. Swap.",
            {"flip": "That keeps this poor hand, and helps the others choose. Swap instead."},
        ),
        *("keep", "keep"),
        Remark("Much better! In this game the upcard goes to whoever calls, dealer or not."),
        Remark(
            "You can also call Alone, which is a bet: you need four tricks instead of three, and "
            "all five score 4 instead of 2."
        ),
        Exercise(
            "call S alone",
            "With {KS} you’d hold the top four trump and an ace. Turn on Alone, and pick it up.",
            "Your four top trump are four sure tricks. Turn on Alone first, then pick it up.",
        ),
        Exercise(
            "discard 9H",
            "Make room for the king: tap your weakest card, and discard it.",
            "That card should win a trick. Discard {9H}.",
            {"discard KS": "It’s a trump, and better than {9H}. Discard that instead."},
        ),
        *("KH", "AH"),
        Exercise(
            "KS",
            "The player left of the caller leads, so you play last. Take the trick, cheaply.",
            "That would win too, but your lowest trump, {KS}, is enough.",
            {"AD": "A diamond can’t win a heart trick, and you want all five. Trump with {KS}."},
        ),
        TRY_HINT,
    ),
    f"You made your loner, for 4 points. {READY}",
    "exchange",
    extra="JS JC AS AD 9H",
)
