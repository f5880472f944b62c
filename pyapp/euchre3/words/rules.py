"""This module writes the Rules page, and the one-line summaries of a game's house rules.

The text is worked out from the Rules that it describes, so the two can't disagree.
"""

from euchre3.app.blocks import Block, CardRow, Details, Grid, Numbered, Prose, Stress, Text
from euchre3.app.controls import Face
from euchre3.engine import scoring
from euchre3.engine.board import Contract
from euchre3.engine.house_rules import HOUSE_RULES, HouseRule
from euchre3.engine.named_games import GAMES
from euchre3.engine.rules import Rules
from euchre3.engine.seating import THREE_HANDED, TWO_SEATS, TWO_TEAMS
from euchre3.engine.variants import variant_of

_RULING = Stress("Ruling", "mark")
# The page asks the engine about one example hand, in which the seat left of the dealer calls.
_DEALER, _MAKER = 0, 1
_TERMS: Prose = [
    *("Whoever calls trump is the caller, or ", Stress("maker"), ", and plays against the "),
    *(Stress("defenders"), ". Taking all five tricks is a sweep, or ", Stress("march")),
    *(". Going alone is playing a ", Stress("loner")),
    *(". A ", _RULING, " settles something that the published rules leave open."),
]
_SEATINGS = {
    THREE_HANDED: "Three play, and the caller takes on the other two. Sides last one hand, and "
    "everyone keeps their own score. Five more cards are dealt face down to an extra hand, which "
    "leaves four in the kitty.",
    TWO_TEAMS: "Four play. Partners sit across from each other all game, and count their tricks "
    "and points together. Four cards are left in the kitty.",
    TWO_SEATS: "Two play, and nobody goes alone. Fourteen cards are left in the kitty.",
}
_BRIEFLY = {
    "target": "to #",
    "march_points": "# for a sweep",
    "lone_march_points": "# for a loner",
    "euchre_points": "# for a euchre",
    "dummy": "no dummy",
    "defend_alone": "no lone defender",
}
"""A changed house rule is described in these words instead of its title. # is its number."""


def when_changed(rule: HouseRule, *, on: bool) -> str:
    """Describe a house rule that isn't at its standard value. `on` is a switch's value."""
    is_proper_noun = rule.keyword == "canadian_loner"
    title = rule.title if is_proper_noun else rule.title[0].lower() + rule.title[1:]
    if rule.most is not None:
        return _BRIEFLY.get(rule.keyword, f"{title}: #")
    return title if on else _BRIEFLY.get(rule.keyword, f"{title}: off")


def _unusual(rules: Rules) -> list[str]:
    return [
        when_changed(HOUSE_RULES[keyword], on=word == "on").replace("#", word)
        for keyword, word in rules.differences().items()
        if keyword != "target"
    ]


def unusual_rules(rules: Rules) -> str:
    """List the house rules that have been changed, other than the points to win."""
    line = " · ".join(_unusual(rules))
    return line[:1].upper() + line[1:]


def rules_line(rules: Rules) -> str:
    """Sum up the rules in a line such as "Classic to 7 · 1 for a euchre"."""
    return " · ".join((f"{rules.title} to {rules.target}", *_unusual(rules)))


def rules_in_force(rules: Rules) -> tuple[Block, ...]:
    """Return the Rules page for the game that is being played."""
    return (
        Text(Stress(rules_line(rules))),
        Text(_TERMS),
        Details("The cards and the play", _every_game(rules), open=True),
        Details(rules.title, rules_of_one_game(rules), open=True),
        Details("House rules", _house_rules(rules)),
    )


def standard_rules() -> tuple[Block, ...]:
    """Return the start screen's Rules page, which covers every game."""
    games = [Rules(game) for game in GAMES]
    note = "These are the standard rules. During a game, Rules in the menu shows yours."
    return (
        Text(note, "aside"),
        Text(_TERMS),
        Details("In every game", _every_game(games[0]), open=True),
        *(Details(rules.title, rules_of_one_game(rules)) for rules in games),
        Details("House rules", _house_rules(None)),
    )


def _every_game(rules: Rules) -> tuple[Block, ...]:
    """Explain the cards, the bidding and the play, which all the games share."""
    deal: Prose = [
        Stress("The deal."),
        " There are 24 cards: 9, 10, J, Q, K and A in each suit. Each player gets five. The "
        "cards left over are the kitty, and its top card is the ",
        *(Stress("upcard"), ". The deal moves left after every hand."),
    ]
    trumps: Prose = [
        *(Stress("Trump"), " beats every other suit. The jack of trump, the "),
        *(Stress("right bower"), ", is highest. Next is the other jack of that color, the "),
        Stress("left bower"),
        ", which counts as trump and no longer as its printed suit. Then come A, K, Q, 10, 9. "
        "When hearts are trump:",
    ]
    bidding: Prose = [
        Stress("Bidding."),
        " In round one, each player may call the upcard’s suit or pass. If all pass, the upcard is "
        "turned down, and in round two any other suit may be called (",
        *(_RULING, ": never the suit turned down). The first call ends the bidding."),
    ]
    upcard: Prose = [
        Stress("The upcard."),
        " After a round-one call, one player picks it up and discards a card face down (",
        *(_RULING, ": they may leave it, which is discarding the upcard itself)."),
    ]
    tricks: Prose = [
        Stress("Tricks."),
        " Follow the suit led if you can; otherwise play anything. The highest trump wins, or else "
        "the highest card of the suit led. The winner leads next.",
    ]
    tie = ": with three players the highest score wins, and while the top is tied all play on."
    winning: Prose = [
        *(Stress("Winning."), f" The game is to {rules.target}. "),
        *((_RULING, tie) if rules.seating == THREE_HANDED else ()),
    ]
    order = CardRow(
        tuple(Face(card, "H") for card in ("JH", "JD", "AH", "KH", "QH", "TH", "9H")),
        "cards example",
    )
    return (Text(deal), Text(trumps), order, *map(Text, (bidding, upcard, tricks, winning)))


def rules_of_one_game(rules: Rules) -> tuple[Block, ...]:
    """List the steps of a hand in this game, and then its scoring."""
    variant = variant_of(rules)
    has_partners = rules.seating.has_partners
    steps: list[Prose] = [_SEATINGS[rules.seating]]
    if variant.swaps:
        steps += (
            [
                *("The extra hand is the ", Stress("spare"), ", and the upcard starts face down. "),
                "Each player keeps their hand or swaps all five cards for the spare, unseen. The "
                "cards given up become the spare. Then the upcard is turned.",
            ],
            [
                _RULING,
                ": the dealer may instead flip the upcard early. The dealer must then keep, and "
                "the others choose with it showing.",
            ],
        )
    opener = "with the dealer" if variant.opener(_DEALER) == _DEALER else "left of the dealer"
    taker = "dealer" if variant.offered_upcard(_DEALER, _MAKER) == _DEALER else "caller"
    if rules.seating == TWO_SEATS:
        opener = "with the dealer’s opponent"
    gets = "is offered" if rules.seating == THREE_HANDED else "picks up"
    steps.append(f"Each round starts {opener}.")
    steps.append(f"After a round-one call, the {taker} {gets} the upcard.")
    for keyword in ("farmers_hand", "need_trump", "canadian_loner"):
        if getattr(rules, keyword):
            steps.append(HOUSE_RULES[keyword].meaning)
    if rules.stick_the_dealer:
        steps.append(["The dealer is ", Stress("stuck"), ", and may not pass in round two."])
    else:
        steps.append("If all pass in both rounds, the hand is thrown in.")
    if has_partners:
        steps.append(
            [
                *("A caller may go ", Stress("alone"), ", saying so with the call, and their "),
                *("partner sits out. ", _RULING, ": a dealer who is sitting out doesn’t pick up."),
            ]
        )
    elif variant.alone_with_call:
        steps.append(["The caller may go ", Stress("alone"), ", which only raises the stakes."])
    if rules.dummy:
        steps.append(
            [
                *(
                    "The extra hand is the ",
                    Stress("dummy"),
                    ". The caller takes it and keeps the ",
                ),
                *("best five of the ten cards, or goes alone without it. ", _RULING),
                ": this comes after the dealer’s discard, and without seeing the dummy.",
            ]
        )
    elif variant.extra_title and not variant.swaps:
        steps.append("The extra hand stays unseen.")
    if rules.defend_alone:
        either = "Against a loner, either" if variant.lone_defense_needs_loner else "Either"
        steps.append(
            [
                *(f"{either} defender may go alone, and the other sits out. ", _RULING),
                ": the defender left of the caller decides first.",
            ]
        )
    return Numbered((*steps, _first_lead(rules))), _points(rules)


def _first_lead(rules: Rules) -> Prose:
    after_maker = variant_of(rules).leader(_DEALER, _MAKER) == rules.seating.left_of(_MAKER)
    lead = f"The player left of the {'caller' if after_maker else 'dealer'} leads."
    if rules.seating == TWO_SEATS:
        return "The dealer’s opponent leads."
    if rules.seating.has_partners:
        instead = ", or left of a caller who is alone," if rules.lead_left_of_loner else ""
        return f"The player left of the dealer{instead} leads. Anyone sitting out is skipped."
    if rules.dummy or rules.defend_alone:
        lead += " If someone is alone, the next player to their left who isn’t sitting out leads."
    if rules.dummy and rules.defend_alone:
        return [f"{lead} ", _RULING, ": if both sides are alone, the defender leads."]
    return lead


def _points(rules: Rules) -> Grid:
    """Return the table of what each ending scores."""
    plain = Contract(rules.seating, _MAKER, "H")
    contracts = {"Points": plain}
    makers, defenders = "Caller", "Each defender" if plain.defenders[1:] else "Defender"
    if rules.seating.has_partners:
        makers, defenders = "Callers", "Defenders"
    if rules.dummy or variant_of(rules).alone_with_call:
        contracts["On a loner"] = plain._replace(alone=True)

    def scored(contract: Contract, tricks: int) -> str:
        points = scoring.score(rules, contract, tricks)
        return f"{makers if points[_MAKER] else defenders} {max(points)}"

    endings = {"All 5, a sweep": 5, "4": 4, "3": 3, "2 or fewer, a euchre": 2}
    rows = [
        (ending, *(scored(contract, tricks) for contract in contracts.values()))
        for ending, tricks in endings.items()
    ]
    if rules.defend_alone and rules.seating.has_partners:
        doubled = scored(plain._replace(alone=True, lone_defender=plain.defenders[0]), 2)
        rows.append(("2 or fewer, against a lone defender", "–", doubled))
    elif rules.defend_alone:
        swept = scored(plain._replace(lone_defender=plain.defenders[0]), 0)
        rows.append(("None, against a lone defender", *[swept] * len(contracts)))
    return Grid(
        ("Callers’ tricks" if plain.makers[1:] else "Caller’s tricks", *contracts),
        tuple(rows),
        look="",
    )


def _house_rules(rules: Rules | None) -> tuple[Block, ...]:
    """Explain each house rule, with its value in these rules if any are given."""
    values = rules.to_words() if rules else {}
    lines: list[Block] = [Text("Choose them before you deal, with Change on the start screen.")]
    for keyword, rule in HOUSE_RULES.items():
        if rules is None or keyword in values:
            title = f"{rule.title}: {values[keyword]}." if rules else f"{rule.title}."
            lines.append(Text([Stress(title), f" {rule.meaning}"]))
    return tuple(lines)
