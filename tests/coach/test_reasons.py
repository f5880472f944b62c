"""Reasons go before the benchmark's judge, so no test rests on which move the networks prefer."""

from itertools import combinations, permutations

import pytest

from benchmarks.coach.claims import CLAIMS
from benchmarks.coach.judge import Fault, faults
from euchre3.coach.advice import explained, searched
from euchre3.coach.ideas import Idea
from euchre3.coach.reasons.compare import reasons_for
from euchre3.coach.reasons.facts import Cause, Fate, Why
from euchre3.coach.work import finish
from euchre3.engine.moves import DISCARD
from euchre3.words.reasons import word_reason
from tests.ai.positions import MANY_RULES, acting, decisions
from tests.coach import samples
from tests.coach.samples import CLASSIC, CRUX
from tests.support import CUTTHROAT, EXCHANGE, PARTNERS, TWO_HANDED, deal, play


def options_at(hand, budget=500):
    return samples.options_at(acting(hand), budget)


def judged(reason, options):
    return faults(reason, options, str(word_reason(reason)))


def comparing(hand, move, rival):
    return samples.comparing(acting(hand), move, rival)


def test_the_judge_finds_no_fault_in_any_phase():
    kinds, phases = set(), set()
    for seed, rules in enumerate((*MANY_RULES[::2], PARTNERS, PARTNERS, TWO_HANDED)):
        for hand in decisions(rules, seed):
            options = options_at(hand, budget=100)
            advice = finish(explained(acting(hand), options))
            for reason in (advice.reason, *advice.reasons):
                assert judged(reason, options) == set(), str(word_reason(reason))
                kinds.add(reason.cause and reason.cause.kind)
                phases.add(hand.board.phase)
    assert len(kinds) > 10 and len(phases) > 5
    assert set(CLAIMS) == set(Why)


def test_the_judge_catches_each_fault():
    options, sound = options_at(CRUX), comparing(CRUX, "AS", "9S")
    assert judged(sound, options) == set()
    [effect] = sound.effects
    for wrong, fault in (
        (sound._replace(cause=Cause(Why.WINS_CHEAPLY, card="9S", other="AS")), Fault.FALSE),
        (sound._replace(effects=(effect._replace(chance=0.6),)), Fault.FALSE),
        (sound._replace(move=sound.rival, rival=sound.move, cause=None), Fault.CONTRADICTED),
        (sound._replace(cause=Cause(Why.POINTS_SETTLED)), Fault.CONTRADICTED),
        (sound._replace(rival=None, effects=(), cause=Cause(Why.PLAYS_LOW)), Fault.FALSE),
        (sound._replace(risk=Cause(Why.COULD_LOSE_TO, other="9S", threat="QS")), Fault.FALSE),
        (sound._replace(by_the_score=True), Fault.FALSE),
    ):
        assert fault in judged(wrong, options)


def test_a_sure_trick_is_said_to_be_one():
    assert str(word_reason(comparing(CRUX, "AS", "9S"))) == (
        "You play last, so A♠ makes sure of this trick. "
        "You make it 100% of the time, compared with 0% if you play 9♠."
    )


def test_no_trick_is_called_sure_while_an_opponent_could_still_take_it():
    hand = deal(CLASSIC, 0, hands=("", "9C", "KC TC"), upcard="KH", moves="pass; pass; call H")
    hand = play(hand, "discard KH; 9C")
    reason = comparing(hand, "KC", "TC")
    untrue = reason._replace(cause=Cause(Why.TAKES_TRICK, card="KC"))
    assert untrue != reason and Fault.FALSE in judged(untrue, options_at(hand))


def test_a_pass_is_not_put_down_to_a_euchre_that_cannot_happen():
    hand = deal(EXCHANGE, 0, hands=("JC QC TS JS KS", "", ""), upcard="AC", moves="keep;keep;keep")
    reason = comparing(hand, "pass", "call C")
    assert Fate.YOU_ARE_EUCHRED not in [effect.fate for effect in reason.effects]
    assert "you get euchred" not in str(word_reason(reason))


def test_a_hopeless_call_that_blocks_a_march_is_a_sacrifice():
    moves, cards = "keep; keep; swap; pass", ("TC AC QH 9S TS", "", "")
    hand = deal(EXCHANGE, hands=cards, upcard="KD", moves=moves, scores=(9, 6, 6))
    reason = comparing(hand, "call D", "pass")
    [effect] = reason.effects
    assert (reason.idea, effect.fate, effect.is_likelier) == (
        Idea.SACRIFICE,
        Fate.THEY_MARCH,
        False,
    )


def test_a_good_discard_is_not_blamed_for_an_unwanted_sweep_in_its_playouts():
    cards, moves = ("JD AD 9H JH AS", "", ""), "pass; call D"
    hand = deal(CUTTHROAT, 0, hands=cards, upcard="KD", moves=moves, scores=(0, 4, 0))
    best, *rest = options_at(hand)
    assert best.move == DISCARD["9H"] and all(each.win < best.win + 1e-9 for each in rest)
    assert not any(playout.contract.lone_defender == 0 for playout in best.sample.playouts)


def test_a_void_is_no_reason_to_discard_one_singleton_rather_than_another():
    moves = "pass; pass; call H"
    hand = deal(CLASSIC, 0, hands=("JH JD 9C TD AS", "", ""), upcard="KH", moves=moves)
    reason = comparing(hand, "discard 9C", "discard AS")
    assert (reason.cause.kind, reason.cause.card) == (Why.KEEPS_WINNER, "AS")
    void = reason._replace(cause=Cause(Why.SHORT_SUITS, suit="C"))
    assert Fault.EQUALLY_TRUE in judged(void, options_at(hand))


def test_no_reason_for_a_burial_holds_for_one_that_differs_by_two_cards_too():
    hands, extra = ("TC JC KC TD JD", "", ""), "QD KD JH KH AS"
    moves = "pass; pass; pass; call S; dummy"
    hand = deal(CUTTHROAT, hands=hands, extra=extra, upcard="9H", moves=moves)
    view = acting(hand)
    keeps = [{"JC", "AS", "KD", *two} for two in combinations(("QD", "JD", "KH", "JH", "KC"), 2)]
    burials = [move for move in view.legal_moves() if set(view.cards) - set(move.cards) in keeps]
    options = finish(searched(view, *burials, budget=1000, seed=0))
    for best, rival in permutations(options, 2):
        if best.win > rival.win:
            [reason] = finish(reasons_for(view, [best, rival], lambda _: False))
            assert Fault.EQUALLY_TRUE not in judged(reason, options), str(word_reason(reason))


def test_calls_in_cutthroat_have_reasons_that_follow_the_hand():
    def cause(cards):
        return comparing(
            deal(CUTTHROAT, hands=(cards, "", ""), upcard="9H"), "call H", "pass"
        ).cause

    strong, thin, hopeless = map(cause, ("JH JD AH KC AS", "JH AH AC AD AS", "9C TC 9D 9S TS"))
    assert (strong.kind, thin.kind) == (Why.STRONG_ENOUGH, Why.DUMMY_MENDS)
    assert hopeless.kind in (Why.SACRIFICE, Why.DUMMY_DENIED)


@pytest.mark.parametrize(
    ("cards", "leads", "move", "rival", "idea"),
    [
        ("JD 9H KC TD QS", "TH; JH", "9H", "JD", Idea.GUARDING_THE_LEFT),
        ("QH AS TS KD 9D", "AC; TC", "9D", "QH", Idea.PARTNERS_TRICK),
        ("9H KS TS QD 9D", "9C; TC", "9H", "9D", Idea.TAKING_THE_TRICK),
    ],
)
def test_an_idea_is_named_where_it_fits(cards, leads, move, rival, idea):
    hands = (cards, "AC 9C TH 9S JS", "JH AH TC QC AD")
    hand = deal(CLASSIC, 0, hands=hands, upcard="KH", moves=f"pass; call H; discard KH; {leads}")
    assert comparing(hand, move, rival).idea is idea
