"""Accuracy, luck and the coach's game."""

from itertools import permutations
from math import log

import pytest

from euchre3 import Hand, Rules
from euchre3.coach.advice import explained
from euchre3.coach.luck import coachs_game, luck_of
from euchre3.coach.marks import HandMarks, Mark, hand_marks
from euchre3.coach.report_card import MARKS, accuracy_of, level_of, report_card
from euchre3.coach.review import Decision, Grade, decisions, graded
from euchre3.coach.scale import RAW_MARKS
from euchre3.coach.work import finish
from euchre3.engine.hand import split_deck
from euchre3.engine.named_games import GAMES
from euchre3.lab.arena import chooser, play_out
from tests.app.games import FINISHED
from tests.coach.samples import made_up_card, seen, with_figures
from tests.session.sure_things import sure_march
from tests.support import TWO_HANDED, random_game, saved


def card_of(hands, own):
    return report_card(FINISHED, 0, hands, own, [1.0, -0.5], (3, 0, 0))


def hand_that_costs(cost, stake=0.2):
    return HandMarks(stake, tuple(range(10)), (Mark(4, Grade.MISTAKE, "pass", cost),))


def test_accuracy_falls_with_the_cost_as_a_share_of_the_stake():
    def accuracy(*hand):
        return card_of([hand_that_costs(*hand)], [range(10)]).accuracy

    assert 100 == accuracy(0) > accuracy(0.01) > accuracy(0.05) > accuracy(0.1) > 0
    assert accuracy(0.01) == accuracy(0.02, 0.4)
    assert accuracy(0.01, 0.01) == accuracy(0.01, 0.1)


def card_at(raw_accuracy, seats, made=100):
    return made_up_card(decisions=made, loss=-0.07 * made * log(raw_accuracy / 100), seats=seats)


@pytest.mark.parametrize("name", GAMES)
def test_a_player_who_loses_what_a_bot_does_has_its_level_in_every_game(name):
    seats = len(Rules(name).seats)
    cards = [card_at(raw, seats) for raw in (*RAW_MARKS[seats], 100)]
    assert {level_of(card.accuracy): card.accuracy for card in cards} == MARKS


def test_games_of_different_sizes_count_by_their_decisions():
    beginner, casual = card_at(RAW_MARKS[2][0], 2, 100), card_at(RAW_MARKS[4][1], 4, 200)
    assert accuracy_of([beginner, casual]) == (55 + 2 * 85) / 3


def test_only_the_players_own_decisions_count():
    hands = [hand_that_costs(0.09), hand_that_costs(0.01)]
    card = card_of(hands, [{0, 1, 30}, {4}])
    assert (card.decisions, card.left_out, card.loss, card.worst) == (3, 17, 0.05, (2, 4))
    assert card.seats == 3
    assert (card_of(hands, [(), ()]).accuracy, card_of(hands, None).decisions) == (None, None)


def test_a_choice_between_touching_cards_is_no_decision():
    hand = sure_march().play("call H").play("discard 9H")
    while hand.to_act is not None:
        hand = hand.play(hand.legal_moves()[0])
    made = decisions(hand, 1, 0)
    known = {decision: Mark(decision.step) for decision in made}
    assert len(made) > 3 and finish(hand_marks(made, known)).weighed == (0,)


@pytest.mark.parametrize("name", GAMES)
def test_luck_depends_on_the_deal_alone_and_adds_up_to_nothing(name):
    played = random_game(Rules(name), 1, moves=40).hands[0]
    rules, dealer = played.board.rules, played.board.dealer
    luck = finish(luck_of(played))
    assert finish(luck_of(Hand.deal(rules, dealer, played.deck, [8] * len(rules.seats)))) == luck
    assert sum(luck) == pytest.approx(0, abs=0.02)


def test_the_five_top_trump_are_good_luck():
    own, *others = finish(luck_of(sure_march()))
    assert own > 0 and own > max(others)


def test_luck_averages_nothing_over_deals_that_are_as_likely_as_each_other():
    first, second, _, (one, other, *rest) = split_deck(TWO_HANDED, sure_march().deck)
    lucks = []
    for hands in permutations((first, second)):
        kitty = (one, other, *rest)
        for turns in range(len(kitty)):
            deck = (*hands[0], *hands[1], *kitty[turns:], *kitty[:turns])
            lucks.append(finish(luck_of(Hand.deal(TWO_HANDED, 1, deck)))[0])
    assert any(lucks) and sum(lucks) == pytest.approx(0, abs=0.01)


def test_the_coach_scores_what_a_player_does_who_plays_like_the_strong_bot():
    start = random_game(Rules("partners", target=3), 4, moves=0)
    players = saved(start, (None, "beginner", "casual", "beginner")).players
    game = play_out(start, [chooser(each.level or "strong", each.seed) for each in players])
    assert finish(coachs_game(random_game(start.rules, 4), players, 0)) == game.scores


@pytest.mark.parametrize("more_points", [-0.3, 0.3])
def test_a_mark_keeps_the_points_lost_and_whether_only_the_score_is_the_reason(more_points):
    view = seen(Rules("classic"), 2, "JH JD 9H AC 9S", "KH", scores=(1, 7, 2))
    call, passing = with_figures(view, "call H", 0.02)
    advice = finish(explained(view, (call._replace(net_points=more_points), passing)))
    mark = Mark.of(graded(Decision(1, 0, view, passing.move), advice))
    assert (mark.cost, mark.points, mark.by_the_score) == (0.02, more_points, more_points < 0)
