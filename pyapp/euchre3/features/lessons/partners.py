"""Holds the three hands of the lesson for Partners, on playing with a partner and going alone."""

from euchre3.features.lessons.games import READY, TRY_HINT
from euchre3.features.lessons.script import LEARNER, Exercise, Remark, Script

_HARE, _OWL = 2, 3
"""At a table of four, Hare sits across from the learner and Owl on their right."""

ORDERING_UP = Script(
    "Partners: ordering it up",
    _HARE,
    ("JH TH AC 9S TD", "KS QS KC 9D QD", "QH AS 9C KD TC", "9H TS QC AD JS"),
    "KH",
    (
        Remark(
            "With four, Hare is your partner all game, across the table. You win tricks and score "
            "points together."
        ),
        "pass",
        Exercise(
            "call H",
            "Hare dealt, so {KH} would go to your side. You hold the right bower, another heart "
            "and an ace. Your bid.",
            "With Hare’s king, your side has three trump and an ace. Order it up.",
            {"call H alone": "Two trump won’t do it alone. Keep Hare in, and order it up."},
        ),
        "discard KD",
    ),
    "Good call. You can count on your partner for about one trick, so you need only two yourself.",
    "partners",
)

HELPING = Script(
    "Partners: helping out",
    _OWL,
    ("QS TS KD 9D 9C", "KS KH QH AC QD", "JS JC AS AH TC", "TH 9H KC AD TD"),
    "9S",
    (
        Exercise(
            "pass",
            "This time Owl dealt, and the upcard would go to the other side. Do you want spades?",
            "Two small trump and no ace aren’t enough. Pass, and see what Hare says.",
        ),
        *("pass", "call S", "discard TD"),
        Exercise(
            "QS",
            "Your partner called spades, and it’s your lead. Help Hare pull their trump.",
            "When your partner calls, lead trump. Then they can’t trump Hare’s aces. Lead {QS}.",
            {"TS": "The right suit. Lead your higher trump, {QS}, to force out a good one."},
        ),
        *("KS", "AS", "9S", "AH", "9H"),
        Exercise(
            "9C",
            "Hare’s ace is winning, and you have no hearts. What can you best spare?",
            "Let your only club go, {9C}, and you’ll be free to trump clubs.",
            {"TS": "Don’t trump your partner’s ace! The trick is yours already. Play {9C}."},
        ),
        *("QH", "TC", "KC"),
        Exercise(
            "TS",
            "Now Owl’s king is beating your partner. This is what you saved your trump for.",
            "That gives them the trick. You have no clubs, so trump it with {TS}.",
        ),
        *("AC", "KD", "QD", "JC", "AD", "JS", "TH", "9D", "KH"),
    ),
    "All five between you! A sweep scores 2 for your side. Three or four tricks score 1.",
    "partners",
)

GOING_ALONE = Script(
    "Partners: going alone",
    LEARNER,
    ("JD JH KD AC 9S", "QD AS KH TC 9H", "KS QS AH 9C TH", "9D TD KC QH TS"),
    "AD",
    (
        Remark(
            "With a great hand you can go alone. Your partner sits out, and all five tricks score "
            "4 instead of 2."
        ),
        *("pass", "pass", "pass"),
        Exercise(
            "call D alone",
            "With {AD} you’d hold the top four trump and an ace. You don’t need Hare: turn on "
            "Alone, and pick it up.",
            "This hand can take all five by itself, for 4 points. Turn on Alone first.",
        ),
        Exercise(
            "discard 9S",
            "Hare’s cards are down, and it’s you against two. Tap your one loser, and discard it.",
            "That card should win a trick. Discard {9S}.",
        ),
        *("AS", "TS"),
        Exercise(
            "KD",
            "You have no spades, and you play last. Take the trick, cheaply.",
            "That would win too, but your lowest trump, {KD}, is enough.",
            {"AC": "A club can’t win a spade trick, and you want all five. Trump with {KD}."},
        ),
        Exercise(
            "JD",
            "Pull their trump before you lead your ace. Start from the top.",
            "That would win too, but make it a habit: lead the right bower, {JD}.",
            {"AC": "They might trump that, and cost you the loner. Lead the right bower, {JD}."},
        ),
        *("QD", "9D"),
        TRY_HINT,
    ),
    f"You made your loner, for 4 points. {READY}",
    "partners",
)
