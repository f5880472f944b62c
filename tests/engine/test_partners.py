"""What Partners and Two-handed do that the vectors of single hands don't show."""

import pytest

from euchre3 import Game, IllegalMove, Rules
from euchre3.engine.claims import claim_line
from euchre3.engine.hidden_cards import out_of_play
from tests.support import PARTNERS, TWO_HANDED, deal, legal, random_game


def test_a_dealer_whose_partner_orders_it_up_alone_never_discards_or_plays():
    hand = deal(PARTNERS, 3, upcard="QH", moves="pass; call H alone")
    assert "QH" in out_of_play(hand.view(0))
    while hand.to_act is not None:
        hand = hand.play(hand.legal_moves()[0])
    assert {turn.seat for turn in hand.board.history} == {0, 1, 2}
    assert len(hand.board.tricks) == 5


def test_the_dealers_partner_leads_when_the_first_seats_partner_is_alone():
    assert deal(PARTNERS, 3, upcard="QH", moves="pass; pass; call H alone; discard QH").to_act == 1


def test_a_claim_must_hold_whatever_the_partner_plays():
    """Both opponents are out of trump, so only the partner could have the left bower."""
    hands = ["JH AH KH QH TH", "9C TC JC QC KC", "9H JD 9D TD QD", "9S TS JS QS KS"]
    hand = deal(PARTNERS, 3, hands=hands, upcard="AC", moves="pass; pass; pass; pass; call H")
    for card in ("JH", "9C", "9H", "9S"):
        hand = hand.play(card)
    assert hand.to_act == 0
    assert claim_line(hand.view(0)) is None


@pytest.mark.parametrize("rules", [PARTNERS, TWO_HANDED], ids=lambda rules: rules.game)
@pytest.mark.parametrize("seed", range(4))
def test_the_deal_moves_left_and_the_winner_is_the_winning_teams_lower_seat(rules, seed):
    game = random_game(rules, seed)
    dealers = [hand.board.dealer for hand in game.hands]
    assert dealers[1:] == [rules.seating.left_of(dealer) for dealer in dealers[:-1]]
    assert game.winner in (0, 1)
    assert game.scores[game.winner] >= 10 > game.scores[1 - game.winner]
    assert game.scores == game.scores[:2] * (len(rules.seats) // 2)
    assert Game.from_text(game.to_text()) == game


def test_refusals_name_the_rule():
    canadian = deal(Rules("partners", canadian_loner=True), 3, upcard="QH", moves="pass")
    assert legal(canadian) == ["pass", "call H alone"]
    with pytest.raises(IllegalMove, match="Canadian loner"):
        canadian.play("call H")
    with pytest.raises(IllegalMove, match="In Two-handed nobody goes alone"):
        deal(TWO_HANDED, 1, upcard="QH", moves="call H alone")
    with pytest.raises(ValueError, match="Partners have the same score"):
        deal(PARTNERS, scores=(1, 2, 3, 4))
    with pytest.raises(ValueError, match="doesn't apply to Two-handed"):
        Rules("two-handed", lone_march_points=4)
