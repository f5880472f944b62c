"""Defenders at a loyal table and at a ruthless one."""

from functools import cache
from itertools import product
from random import Random

import pytest

from euchre3 import Hand, Rules, make_bot
from euchre3.ai import LEVELS
from euchre3.ai.bots.casual import might_defend_alone
from euchre3.ai.score.endings import EUCHRED, MADE, MARCH, ending_for
from euchre3.ai.score.stakes import Stakes
from euchre3.ai.score.win_chances import chances_for
from euchre3.engine.board import Phase
from euchre3.engine.cards import DECK
from euchre3.engine.moves import ALONE
from tests.ai.positions import acting
from tests.coach.samples import euchre_or_duck
from tests.support import CUTTHROAT


@pytest.mark.parametrize("rules", [CUTTHROAT, Rules("exchange", euchre_points=3)], ids=repr)
def test_a_loyal_defender_wants_the_euchre_unless_it_hands_the_other_the_game(rules):
    spoilers = 0
    for scores in product(range(10), repeat=3):
        loyal, ruthless = (Stakes.at(chances_for(rules), scores, 0, r) for r in (False, True))
        assert loyal.worth == ruthless.worth == ruthless.aims
        _, mine, partners = scores
        if partners + rules.euchre_points >= 10 and partners > mine:
            assert loyal.aims[1][:5] == loyal.worth[1][:5]
        else:
            euchred, made, march = (loyal.aims[1][ending_for(0, r)] for r in (EUCHRED, MADE, MARCH))
            assert euchred > made > march
            spoilers += not ruthless.wants_tricks(1, 0, alone=False)
    assert spoilers > 10


@pytest.mark.parametrize("level", ["strong", "expert"])
def test_only_a_ruthless_defender_lets_the_maker_through_to_hold_back_a_leader(level):
    view = acting(euchre_or_duck())
    assert str(make_bot(level).choose(view)) == "9H"
    assert str(make_bot(level, ruthless=True).choose(view)) == "KS"


@cache
def defenses(scores, hands):
    """The Views of seat 1 when it is asked about going alone against seat 0."""
    rng, casual = Random(1), make_bot("casual")
    views = []
    for _ in range(hands):
        hand = Hand.deal(CUTTHROAT, 2, rng.sample(DECK, 24), scores)
        hand = hand.play(hand.legal_moves()[1])
        while hand.board.phase is not Phase.DEFEND:
            hand = hand.play(casual.choose(acting(hand)))
        views.append(acting(hand))
    return views


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("scores", [(0, 3, 8), (0, 4, 7)])
def test_no_loyal_defender_makes_its_partner_sit_out_without_a_chance_of_all_five(level, scores):
    hopeless = [view for view in defenses(scores, 25) if not might_defend_alone(view)]
    assert len(hopeless) > 20
    assert ALONE not in {make_bot(level).choose(view) for view in hopeless}


def test_a_ruthless_defender_does():
    bot = make_bot("strong", ruthless=True)
    assert sum(bot.choose(view) == ALONE for view in defenses((0, 3, 8), 25)) > 12


def test_ruthless_is_true_or_false():
    with pytest.raises(TypeError, match="ruthless is True or False"):
        make_bot("casual", 0, "on")
