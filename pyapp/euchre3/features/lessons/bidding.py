"""Holds the lessons on calling trump, and on the two sides that a call makes."""

from euchre3.features.lessons.script import FOX, LEARNER, OWL, Exercise, Remark, Script

ORDERING_UP = Script(
    "Ordering up",
    FOX,
    ("JS JC KS AD 9H", "AH KD TC QC 9C", "KH 9D AS TS QH"),
    "9S",
    (
        Remark(
            "Who chooses trump? The last four cards are the kitty, and its top card is turned "
            "up: the upcard."
        ),
        Remark("In turn, each player may take the upcard’s suit as trump, or pass."),
        Remark(
            "Whoever calls trump must win three tricks against the other two. All five is a sweep."
        ),
        "pass",
        Exercise(
            "call S",
            "With spades as trump you’d hold both bowers, the king, and an ace besides. Say so: "
            "order it up.",
            "This hand is too good to pass: the two bowers are two sure tricks. Order it up.",
        ),
        "discard 9C",
        Remark(
            "Spades are trump, and you called it. The dealer, marked D, takes the upcard and "
            "throws a card away."
        ),
        "KH",
        Exercise("9H", "The player left of the dealer leads first. Follow suit."),
        *("AH", "KD", "9D"),
        Exercise("AD", "Here comes your first trick."),
        Exercise(
            "JS",
            "You called it: lead your top trump. The others must follow, which uses up theirs.",
            "Start from the top, with the right bower, {JS}.",
            {"KS": "{AS} is still out, and would beat that. Lead the right bower, {JS}."},
        ),
        *("9S", "TS"),
        Exercise(
            "JC",
            "Two tricks, and you need three. Which card is sure to win?",
            "{AS} is still out, and would beat that. The left bower, {JC}, is the top trump now.",
        ),
        *("TC", "AS", "KS", "QC", "QH"),
    ),
    "You made it! Three or four tricks score 1 point. A sweep, all five, scores more.",
)

PASSING = Script(
    "Passing",
    OWL,
    ("AS KS QC TD 9H", "AC KC TS QH 9D", "JH AD KD AH 9C"),
    "JD",
    (
        Remark(
            "Call it and win fewer than three tricks, and you’re euchred: the others each score 2. "
            "So count your trump first."
        ),
        Exercise(
            "pass",
            "You bid first. How many diamonds do you hold, and who would get that jack? Decide.",
            "You’d have one small trump, and Owl, the dealer, would get the right bower. Pass.",
        ),
        *("pass", "call D", "discard 9C"),
    ),
    "Good pass: Owl wanted diamonds all along. To call, look for three trump with a bower.",
)

ROUND_TWO = Script(
    "Round two",
    FOX,
    ("JD JH AD KD 9S", "AS KH QC TD 9H", "KS QS AH 9C QD"),
    "TC",
    (
        "pass",
        Exercise(
            "pass",
            "The upcard offers clubs. You have fine cards, but are any of them clubs?",
            "With clubs as trump you’d have no trump at all, and your jacks would be small. Pass.",
        ),
        "pass",
        Remark(
            "Everyone passed, so the upcard is turned down. In round two, each player in turn may "
            "name any other suit."
        ),
        Remark("If all pass again, most games throw the cards in, and the next player deals."),
        "pass",
        Exercise(
            "call D",
            "Which suit would give you the most trump? Remember the left bower.",
            "Spades would give you one small trump. Count your red cards.",
            {
                "call H": "Hearts would give you both bowers, but no more. Diamonds give you four.",
                "pass": "Too good to pass! Diamonds would give you both bowers, the ace and king.",
            },
        ),
    ),
    "Diamonds it is, and {JH} has joined them. In round two, nobody gets the upcard.",
)

DEFENDING = Script(
    "Defending",
    LEARNER,
    ("9D AC KS 9S QH", "KD KC JH JD QD", "AD 9C TS TD 9H"),
    "TH",
    (
        "call H",
        Remark(
            "Fox ordered it up, so you and Owl are partners for this hand. Win three tricks "
            "between you, and Fox is euchred."
        ),
        Exercise(
            "discard 9D",
            "You dealt, so the upcard is yours. Discard your only diamond, and you’ll be free to "
            "trump diamonds.",
            "Then you’d still have to follow diamonds. Tap {9D}, and discard that.",
            {"discard TH": "It’s a trump, and it’s free! Take it: tap {9D}, and discard that."},
        ),
        *("KD", "AD"),
        Exercise(
            "9S",
            "Owl’s ace is winning, and Owl’s tricks count for you too. What can you best spare?",
            "That card might win a trick later. Let your lowest go: {9S}.",
            dict.fromkeys(
                ("TH", "QH"), "The trick is your side’s already. Save your trump, and play {9S}."
            ),
        ),
        "9C",
        Exercise("AC", "One trick to your side. Follow suit, and make it two."),
        "KC",
        Exercise(
            "KS",
            "Your lead. Fox has the best trump, so keep yours, and lead another suit.",
            "Fox would just beat that with a higher trump. Lead {KS}.",
        ),
        *("JD", "TS", "QD", "TD"),
        Exercise(
            "TH",
            "Fox’s queen is winning, and you have no diamonds. Take the third trick, cheaply.",
            "That would win too, but you play last, so {TH} is enough.",
        ),
        *("QH", "JH", "9H"),
    ),
    "Euchred! Now learn your game: Cutthroat has a dummy, Exchange a swap, and Classic neither. "
    "Partners is for four.",
)
