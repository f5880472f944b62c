"""These panels look back over the game on the table."""

from euchre3.app import routes
from euchre3.app.blocks import CardRow, Grid, Group, Heading, PanelScene, Text
from euchre3.app.context import Context
from euchre3.app.controls import Button, Face, Words, faces
from euchre3.engine.cards import DECK, Card, sorted_hand
from euchre3.engine.moves import SWAP
from euchre3.engine.phrase import say
from euchre3.engine.variants import variant_of
from euchre3.engine.view import EXTRA, View
from euchre3.features.table import middle
from euchre3.features.table.screen import table_under
from euchre3.session.events import TrickWon
from euchre3.words import results
from euchre3.words.rules import rules_in_force, rules_line
from euchre3.words.voice import Voice

_IN_HAND = "yours"


def last_trick(context: Context, _: routes.LastTrick) -> PanelScene:
    """Show the last finished trick, with who led it and who won it."""
    state = table_under(context).session.state
    board, voice = state.board, Voice.of(state)
    if not board.tricks:
        return PanelScene("Last trick", (Text("No trick has been played yet."),))
    trick = board.tricks[-1]
    cards = tuple(played.face for played in middle.played(trick, board, 0, finished=True))
    leader, *others = map(voice.name, trick.seats)
    told = voice.announce(state, TrickWon(trick.winner, trick.winning_card))
    row = CardRow(cards, "played", (say("{} led", leader), *others))
    return PanelScene("Last trick", (row, Text(told)))


def score_sheet(context: Context, _: routes.ScoresSoFar) -> PanelScene:
    """Show each hand's points. Tapping a hand opens all of its cards."""
    state = table_under(context).session.state
    rules, voice, teams = state.board.rules, Voice.of(state), state.board.seating.teams
    rows: tuple[tuple[Button | str, ...], ...] = tuple(
        (
            Button(
                say("{}. {}", number, results.headline(rules, result, voice)),
                routes.AllCards(number),
                detail=results.why(rules, result, voice),
            ),
            *(str(result.points[team[0]] or "·") for team in teams),
        )
        for number, result in enumerate(state.results, 1)
    )
    totals = ("Total", *(str(state.scores[team[0]]) for team in teams))
    sheet = Grid(("Hand", *map(voice.team_name, teams)), rows, totals)
    return PanelScene("Score sheet", (sheet, Text(rules_line(rules), "aside")))


def all_cards(context: Context, route: routes.AllCards) -> PanelScene:
    """Show every hand as it was played, and then the cards that took no part."""
    session = table_under(context).session
    if not 1 <= route.number <= len(session.state.results):
        raise ValueError("The cards stay hidden until the hand is over.")
    view = session.save.game.hands[route.number - 1].open_view()
    board, trump, voice = view.board, view.board.trump, Voice.of(session.state)
    hands: list[tuple[Words, tuple[Face, ...]]] = []
    extra: list[tuple[Words, tuple[Face, ...]]] = []
    put_away: list[tuple[Words, tuple[Face, ...]]] = []
    for seat, holding in enumerate(view.holdings):
        name = voice.name(seat)
        role = " (called it)" if board.contract and board.contract.maker == seat else ""
        if board.contract and seat in board.contract.sitting_out:
            role = " (sat out)"
        swapped = ", after swapping" if seat in board.who(SWAP) else ""
        held = faces(holding.cards + board.played_by(seat), trump)
        hands.append((say("{}{}{}", name, role, swapped), held))
        if holding.discard:
            put_away.append((say("{} discarded", name), faces((holding.discard,), trump)))
        if holding.buried:
            taken = say("The dummy that {} took", voice.whom(seat))
            extra.append((taken, faces(holding.received, trump)))
            put_away.append((say("{} buried", name), faces(holding.buried, trump)))
    if view.extra:
        extra.append((variant_of(board.rules).extra_name(board.rules), faces(view.extra, trump)))
    kitty = ("The upcard, and the cards under it", tuple(Face(card, trump) for card in view.kitty))
    rows = (
        Group((Heading(caption), CardRow(cards)), "")
        for caption, cards in (*hands, *extra, *put_away, kitty)
    )
    blocks = (Text(results.story(board, voice)), Group(tuple(rows), "hands"))
    return PanelScene(f"Hand {route.number}", blocks, "wide")


def rules_page(context: Context, _: routes.RulesInForce) -> PanelScene:
    """Show the rules that the game is played by."""
    rules = table_under(context).session.state.board.rules
    return PanelScene("The rules", rules_in_force(rules), "wide prose")


def cards_seen(context: Context, _: routes.CardsSeen) -> PanelScene:
    """Show the whole deck, with a note under each card that the player has seen."""
    view = table_under(context).session.state.view
    whereabouts, deck = _whereabouts(view), sorted_hand(DECK, None)
    cards = tuple(
        Face(card, view.board.trump, "" if whereabouts.get(card, _IN_HAND) == _IN_HAND else "off")
        for card in deck
    )
    row = CardRow(cards, "deck", tuple(whereabouts.get(card, "") for card in deck))
    return PanelScene("Cards seen", (row, Text("You haven’t seen the rest.", "aside")))


def _whereabouts(view: View) -> dict[Card, str]:
    """Return what became of each card that the seat has seen."""
    board, holding = view.board, view.holding
    known = {board.upcard: "upcard"} if board.upcard else {}
    if (holder := view.old_hand_holder()) is not None:
        known |= dict.fromkeys(holding.dealt, "in spare" if holder == EXTRA else "given up")
    known |= dict.fromkeys(filter(None, (holding.discard, *holding.buried)), "buried")
    known |= dict.fromkeys(holding.cards, _IN_HAND)
    for trick in (*board.tricks, board.trick):
        known |= dict.fromkeys(trick.cards, "played")
    return known
