"""Classic and the family's house rules, from the address to the table and the statistics."""

import pytest

from euchre3 import Rules
from euchre3.engine.moves import PASS, REDEAL
from euchre3.engine.scoring import Outcome
from euchre3.features.daily.deals import deal_daily
from euchre3.features.table import taps
from euchre3.features.table.ui_state import Waiting
from euchre3.session.setup import Parameters
from euchre3.site.forms import house_rules_form
from euchre3.storage.statistics import GameSummary, by_game_and_level
from euchre3.words.rules import rules_line
from tests.features.table.tapping import run_bots, sit, taps_on_offer
from tests.session.remote.network import over_the_wire
from tests.support import deal, game_of, random_game, saved

NEEDY = Rules("classic", need_trump=True)
FARMER = "9C TC 9D TD 9S"


def table_at(rules, cards, moves="", dealer=2, **settings):
    hand = deal(rules, dealer, hands=(cards, "", ""), upcard="AH", moves=moves)
    return sit(saved(game_of(hand)), **settings)


def offered(table):
    return [str(tap.move) for tap in taps_on_offer(table.scene()) if isinstance(tap, taps.Play)]


@pytest.mark.parametrize(
    ("cards", "moves", "title", "calls"),
    [
        ("JD AC KC AS KS", "", "No hearts, so you can’t call.", []),
        ("9H TH JH QH KH", "pass;" * 3, "You have no suit to call.", []),
        ("JD AC KC 9H KH", "pass;" * 3, "Call a suit you hold, or pass.", ["call C", "call D"]),
    ],
)
def test_only_legal_calls_are_offered_and_a_pass_is_never_automatic(cards, moves, title, calls):
    table = table_at(NEEDY, cards, moves, auto_play=True)
    assert table.waiting is Waiting.PERSON
    assert (table.scene().controls.prompt.title, offered(table)) == (title, [str(PASS), *calls])


@pytest.mark.parametrize(("game", "dealer"), [("classic", 2), ("exchange", 0)])
def test_a_redeal_is_offered_shown_and_kept_on_the_score_sheet(game, dealer):
    rules = Rules(game, farmers_hand=True)
    assert "redeal" not in offered(table_at(Rules(game), FARMER, dealer=dealer))
    table = table_at(rules, FARMER, dealer=dealer)
    assert "redeal" in offered(table)
    table.press(taps.Play(REDEAL))
    result = table.scene().result
    assert str(result.title) == "Redealt"
    assert "9♣ 10♣ 9♦ 10♦ 9♠" in str(result.why)
    assert over_the_wire(table.transport.host, 1) == table.transport.host.state(1)._replace(
        events=()
    )

    table.press(taps.NextHand())
    state = table.transport.host.state(1)
    assert (state.board.dealer, state.earlier[0].outcome(rules)) == (dealer, Outcome.REDEALT)
    assert over_the_wire(table.transport.host, 1) == state._replace(events=())


def test_a_bots_redeal_is_announced():
    hand = deal(Rules("classic", farmers_hand=True), 0, hands=("", FARMER, ""))
    table = sit(saved(game_of(hand)))
    run_bots(table)
    assert table.scene().news[0] == "Fox asked for a redeal."


def test_classic_is_a_game_of_its_own():
    link = Parameters.read([("game", "Classic"), ("euchre_points", "3")])
    assert (link.setup.rules, link.ignored) == (Rules("classic", euchre_points=3), ())
    assert rules_line(link.setup.rules) == "Classic to 10 · 3 for a euchre"
    form = house_rules_form("classic")
    assert "classic.need_trump" in form
    assert not any(keyword in form for keyword in Rules("classic").changes())

    daily, other = (deal_daily("2026-12-25", game).game for game in ("classic", "cutthroat"))
    assert daily.rules == Rules("classic")
    assert daily.seed != other.seed

    summary = GameSummary.of(saved(random_game(Rules("classic", target=3), seed=1)))
    assert list(by_game_and_level([summary], assisted=False)) == [("classic", "casual")]
