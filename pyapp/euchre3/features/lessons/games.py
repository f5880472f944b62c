"""Holds the last lesson for each game, which shows what sets it apart and leads to a real game."""

from euchre3.features.lessons.script import FOX, LEARNER, OWL, Exercise, FreeMove, Remark, Script

_TRY_HINT = FreeMove(
    "Not sure what to play? Hint, at the top right, asks the coach and tells you why. Try it, "
    "then play a card."
)
_READY = "You’re ready! The first to 10 points wins. Hint is always there, and so is Undo."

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
        _TRY_HINT,
    ),
    _READY,
    "cutthroat",
    extra="JD KH AS TC 9S",
)

STUCK_DEALER = Script(
    "Classic: the stuck dealer",
    LEARNER,
    ("JS QS TS AD 9C", "KH AC QD 9S TC", "AH KC KD TD KS"),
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
        _TRY_HINT,
    ),
    _READY,
)

SWAP = Script(
    "Exchange: the swap",
    FOX,
    ("9C TC 9S TD QH", "KH AC QD TS KD", "AH KC QC 9D QS"),
    "KS",
    (
        Remark(
            "In Exchange, before the upcard is turned, each player may swap all five cards for "
            "the spare hand, unseen."
        ),
        *("keep", "keep"),
        Exercise(
            "swap",
            "Jacks and aces win tricks. How many do you hold? Keep, or swap?",
            "With no jack and no ace, the spare can hardly be worse. Swap.",
        ),
        *("pass", "pass"),
        Exercise(
            "call S",
            "Much better! In this game the upcard goes to whoever calls, not to the dealer. Do "
            "you want it?",
            "You’d hold both bowers, the ace and the king of trump. Pick it up.",
        ),
        Exercise(
            "discard 9H",
            "Make room for the king: tap your weakest card, and discard it.",
            "That card should win a trick. Discard {9H}.",
            {"discard KS": "It’s a trump, and better than {9H}. Discard that instead."},
        ),
        *("KH", "AH"),
        _TRY_HINT,
    ),
    _READY,
    "exchange",
    extra="JS JC AS AD 9H",
)
