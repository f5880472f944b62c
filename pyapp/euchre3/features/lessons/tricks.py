"""Holds the lessons on playing tricks, for someone who has never played a game with them."""

from euchre3.features.lessons.script import FOX, LEARNER, Exercise, Remark, Script

WINNING = Script(
    "What wins a trick",
    LEARNER,
    ("KH 9H KC TD 9D", "TH 9C JS AS KS", "QH AD QD TS QS"),
    "9S",
    (
        Remark(
            "Welcome! The five cards below are yours. You, Fox and Owl each play one in turn, "
            "and those three cards are a trick."
        ),
        Remark(
            "The first card is the lead. The highest card of its suit wins: ace, then king, "
            "queen, jack, ten and nine."
        ),
        *("TH", "QH"),
        Exercise(
            "KH",
            "Fox led a heart, and Owl’s {QH} is winning so far. Tap the heart that beats it.",
            "{9H} is lower than {QH}, so Owl would win. Try your king.",
        ),
        Remark(
            "Your king is the highest heart, so the trick is yours. Five cards make five tricks."
        ),
        Exercise(
            "KC",
            "Whoever wins a trick leads to the next, with any card. Lead your highest.",
            "You may lead that, but a low card is easily beaten. Your highest is {KC}.",
        ),
        *("9C", "AD"),
    ),
    "Owl’s {AD} is an ace, but you led clubs, so it can’t win. That’s two tricks to you!",
    bidding=("call S", "discard 9S"),
    before_trump=True,
)

FOLLOWING = Script(
    "Following suit",
    FOX,
    ("TS AH TH KC 9C", "9S QS QH TD QC", "KS AS KH AD JD"),
    "9D",
    (
        Remark(
            "If you hold a card of the suit that was led, you must play one. That is called "
            "following suit."
        ),
        "KS",
        Exercise(
            "TS",
            "Owl led a spade and you have one, so you must play it, even though it loses. The "
            "gray cards can’t be played.",
        ),
        *("9S", "AS"),
        Exercise(
            "9C",
            "Spades again, and now you have none, so play what you like. It can’t win, so give "
            "up your lowest card.",
            "That’s allowed, but it can’t win here and it might later. Give up {9C} instead.",
        ),
        *("QS", "KH"),
        Exercise(
            "AH",
            "Owl led a heart. You must follow, but which heart is up to you. Win the trick!",
            "{TH} follows suit, but Owl’s king would beat it. You have a higher heart.",
        ),
        "QH",
    ),
    "The ace that you saved has won. Follow suit when you can. When you can’t, let a low card go.",
    bidding=("call D", "discard 9D"),
    before_trump=True,
)

TRUMP = Script(
    "Trump",
    LEARNER,
    ("9C AC AH 9D KH", "AS 9H TD TS KC", "KS TC AD QD QS"),
    "QC",
    (
        Remark(
            "In every hand one suit is trump, and any trump beats every card of the other suits. "
            "This time it’s clubs."
        ),
        *("AS", "KS"),
        Exercise(
            "9C",
            "You have no spades, so you may play a trump. Win this trick with your smallest.",
            "That is neither a spade nor a trump, so it can’t win. Clubs are trump: try {9C}.",
            {"AC": "{AC} would win, but so does {9C}. Save the ace for a harder trick."},
        ),
        Remark("A little nine beats an ace and a king, because it’s a trump."),
        Exercise(
            "AH",
            "Your lead. Try your ace of hearts, the highest of its suit.",
            "You may lead that, but let’s see what can happen to an ace. Tap {AH}.",
        ),
        *("9H", "TC"),
        Remark("Owl had no hearts, and trumped your ace. It works both ways!"),
        "AD",
        Exercise("9D", "Owl led a diamond. May you trump it? Look at your cards, and play one."),
        "TD",
    ),
    "You had a diamond, so you had to follow. You may trump only when you have none of the suit.",
    bidding=("pass", "pass", "call C", "discard QC"),
)

BOWERS = Script(
    "The bowers",
    FOX,
    ("JH JD 9D AC 9S", "TD 9H QS TC 9C", "AD AH KH QH KS"),
    "TH",
    (
        Remark(
            "Euchre has one twist. The jack of trump is the highest card of all. It’s called the "
            "right bower: here, {JH}."
        ),
        Remark(
            "Next comes the other jack of that color, the left bower. For this whole hand {JD} "
            "is a heart, not a diamond."
        ),
        "AD",
        Exercise("9D", "Owl led a diamond. Only one of your cards is still a diamond: play it."),
        *("TD", "AH"),
        Exercise(
            "JD",
            "Owl led the ace of trump, but both bowers beat it. Win with the lower of the two.",
            "{JH} would win, but the left bower, {JD}, is enough. Keep the best for later.",
        ),
        "9H",
        Remark("The left bower follows hearts, and beats even the ace."),
        Exercise(
            "JH",
            "Your lead. Play the one card that nothing can beat.",
            "A trump could beat that. The right bower, {JH}, always wins.",
        ),
        *("TH", "QH"),
    ),
    "From the top, trump runs: right bower, left bower, ace, king, queen, ten, nine.",
    bidding=("call H", "discard 9C"),
)
