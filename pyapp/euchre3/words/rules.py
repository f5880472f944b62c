"""The rules in a player's words, worked out from the Rules that they describe."""

from euchre3.app.blocks import Block, CardRow, Details, Grid, Numbered, Prose, Stress, Text
from euchre3.app.controls import Face
from euchre3.engine import scoring
from euchre3.engine.board import Contract
from euchre3.engine.house_rules import HOUSE_RULES, HouseRule
from euchre3.engine.named_games import GAMES
from euchre3.engine.rules import Rules
from euchre3.engine.seating import THREE_HANDED
from euchre3.engine.variants import variant_of

_RULING = Stress("Ruling", "mark")
# Any deal will do to ask a variant who speaks, and the scorer who scores.
_DEALER, _MAKER, _DEFENDER = 0, 1, 2
_PLAIN = Contract(THREE_HANDED, _MAKER, "H")
_SIDES: Prose = [
    *("Whoever names trump is the ", Stress("maker"), ", and plays against the other two, the "),
    *(Stress("defenders"), ". Sides last one hand, and everyone keeps their own score. A "),
    *(_RULING, " settles something that the published rules leave open."),
]
_BRIEFLY = {
    "target": "to #",
    "march_points": "# for a march",
    "lone_march_points": "# for a lone march",
    "euchre_points": "# for a euchre",
    "dummy": "no dummy",
    "defend_alone": "no lone defender",
}
"""Shorter words than their titles for house rules that have been changed. # is the number."""


def when_changed(rule: HouseRule, *, on: bool) -> str:
    """What is said of a house rule that isn't at its standard value. `on` is for a switch."""
    title = rule.title[0].lower() + rule.title[1:]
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
    """Each house rule that isn't the standard one, but for the target."""
    line = " · ".join(_unusual(rules))
    return line[:1].upper() + line[1:]


def rules_line(rules: Rules) -> str:
    """Such as "Classic to 7 · 1 for a euchre"."""
    return " · ".join((f"{rules.title} to {rules.target}", *_unusual(rules)))


def rules_in_force(rules: Rules) -> tuple[Block, ...]:
    return (
        Text(Stress(rules_line(rules))),
        Text(_SIDES),
        Details("The cards and the play", _common(rules), open=True),
        Details(rules.title, _particular(rules), open=True),
        Details("House rules", _house_rules(rules)),
    )


def standard_rules() -> tuple[Block, ...]:
    """Of every game, for the start screen."""
    games = [Rules(game) for game in GAMES]
    note = "These are the standard rules. At the table, Rules in the menu has those in force."
    return (
        Text(note, "aside"),
        Text(_SIDES),
        Details("In every game", _common(games[0]), open=True),
        *(Details(rules.title, _particular(rules)) for rules in games),
        Details("House rules", _house_rules(None)),
    )


def _common(rules: Rules) -> tuple[Block, ...]:
    deal: Prose = [
        Stress("The deal."),
        " There are 24 cards: 9, 10, J, Q, K and A in each suit. Each player gets five, and five "
        "more go face down to an extra hand. The top card of the last four, the kitty, is the ",
        *(Stress("upcard"), ". The deal moves left after every hand."),
    ]
    trumps: Prose = [
        *(Stress("Trumps"), " beat every other suit. The jack of trump, the "),
        *(Stress("right bower"), ", is highest. Next is the other jack of that colour, the "),
        Stress("left bower"),
        ", which counts as a trump and no longer as its printed suit. Then come A, K, Q, 10, 9. "
        "With hearts as trump:",
    ]
    bidding: Prose = [
        Stress("Bidding."),
        " In round one, each player may call the upcard’s suit or pass. If all pass, the upcard is "
        "turned down, and in round two any other suit may be called (",
        *(_RULING, ": never the suit turned down). The first call ends the bidding."),
    ]
    upcard: Prose = [
        Stress("The upcard."),
        " After a round-one call, one player may take it and discard a card face down, or (",
        *(_RULING, ") leave it."),
    ]
    tricks: Prose = [
        Stress("Tricks."),
        " Follow the suit led if you can; otherwise play anything. The highest trump wins, or else "
        "the highest card of the suit led. The winner leads next.",
    ]
    winning: Prose = [
        *(Stress("Winning."), f" The game is to {rules.target}. ", _RULING),
        ": the highest score wins, and while the top is tied all three play on.",
    ]
    order = CardRow(
        tuple(Face(card, "H") for card in ("JH", "JD", "AH", "KH", "QH", "TH", "9H")),
        "cards example",
    )
    return (Text(deal), Text(trumps), order, *map(Text, (bidding, upcard, tricks, winning)))


def _particular(rules: Rules) -> tuple[Block, ...]:
    variant = variant_of(rules)
    steps: list[Prose] = []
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
    steps.append(f"Each round starts {opener}.")
    steps.append(f"After a round-one call, the {taker} is offered the upcard.")
    if rules.farmers_hand:
        steps.append(HOUSE_RULES["farmers_hand"].meaning)
    if rules.need_trump:
        steps.append(HOUSE_RULES["need_trump"].meaning)
    if rules.stick_the_dealer:
        steps.append(["The dealer is ", Stress("stuck"), ", and may not pass in round two."])
    else:
        steps.append("If all pass in both rounds, the hand is thrown in.")
    if variant.alone_with_call:
        steps.append(["A call may be ", Stress("Alone"), ", which only raises the stakes."])
    if rules.dummy:
        steps.append(
            [
                *("The extra hand is the ", Stress("dummy"), ". The maker takes it and keeps the "),
                *("best five of the ten cards, or goes alone without it. ", _RULING),
                ": this comes after the dealer’s discard, and without seeing the dummy.",
            ]
        )
    elif not variant.swaps:
        steps.append("The extra hand stays unseen.")
    if rules.defend_alone:
        steps.append(
            [
                *("Either defender may go alone, and the other sits out. ", _RULING),
                ": the defender left of the maker decides first.",
            ]
        )
    return Numbered((*steps, _first_lead(rules))), _points(rules)


def _first_lead(rules: Rules) -> Prose:
    after_maker = variant_of(rules).leader(_DEALER, _MAKER) == _DEFENDER
    lead = f"The player left of the {'maker' if after_maker else 'dealer'} leads."
    if rules.dummy or rules.defend_alone:
        lead += " If someone is alone, the next active player to their left leads."
    if rules.dummy and rules.defend_alone:
        return [f"{lead} ", _RULING, ": if both sides are alone, the defender leads."]
    return lead


def _points(rules: Rules) -> Grid:
    contracts = {"Points": _PLAIN}
    if rules.dummy or variant_of(rules).alone_with_call:
        contracts["Maker alone"] = _PLAIN._replace(alone=True)

    def scored(contract: Contract, tricks: int) -> str:
        points = scoring.score(rules, contract, tricks)
        return f"Maker {points[_MAKER]}" if points[_MAKER] else f"Each defender {points[_DEFENDER]}"

    endings = {"All 5, a march": 5, "4": 4, "3": 3, "2 or fewer, a euchre": 2}
    rows = [
        (ending, *(scored(contract, tricks) for contract in contracts.values()))
        for ending, tricks in endings.items()
    ]
    if rules.defend_alone:
        swept = scored(_PLAIN._replace(lone_defender=_DEFENDER), 0)
        rows.append(("None, against a lone defender", *[swept] * len(contracts)))
    return Grid(("Maker’s tricks", *contracts), tuple(rows), look="")


def _house_rules(rules: Rules | None) -> tuple[Block, ...]:
    """With their values in these rules, if any are given."""
    values = rules.to_words() if rules else {}
    lines: list[Block] = [Text("Choose them before you deal, with Change on the start screen.")]
    for keyword, rule in HOUSE_RULES.items():
        if rules is None or keyword in values:
            title = f"{rule.title}: {values[keyword]}." if rules else f"{rule.title}."
            lines.append(Text([Stress(title), f" {rule.meaning}"]))
    return tuple(lines)
