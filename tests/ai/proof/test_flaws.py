"""The proofs, against a judge that tries every deal."""

from random import Random

import pytest

from benchmarks.open_cards import is_dominated, makes_sure, misses_a_certainty
from euchre3 import Rules, make_bot
from euchre3.ai.neural.encoded_view import EncodedView
from euchre3.ai.proof.flaws import Fault, Flaw, flaws, sound_moves
from euchre3.ai.proof.knowledge import Knowledge
from euchre3.engine.board import Phase
from euchre3.engine.hidden_cards import complete
from euchre3.engine.named_games import GAMES
from tests.ai.positions import acting, shared_decisions
from tests.support import deal


def card_choices(game):
    views = map(acting, shared_decisions(Rules(game)))
    return [view for view in views if view.board.phase is Phase.PLAY]


@pytest.mark.parametrize("game", GAMES)
def test_just_the_dominated_fourth_cards_are_ruled_out(game):
    views = [view for view in card_choices(game) if len(view.cards) == 2]
    for view in views:
        undominated = [m for m in view.legal_moves() if not is_dominated(view, m.card)]
        assert sound_moves(view) == undominated
    assert 5 < sum(bool(flaws(view)) for view in views) < len(views) - 5


@pytest.mark.parametrize("game", GAMES)
def test_a_card_that_is_proved_to_make_sure_does_so_against_any_play(game):
    rng, proved = Random(0), 0
    for view in card_choices(game):
        risked = [flaw.tricks for flaw in flaws(view).values() if flaw.fault is Fault.RISKS]
        if not risked:
            continue
        proved += 1
        if len(view.cards) == 3:
            more, sound = risked[0] - Knowledge.of(view).taken, sound_moves(view)
            assert not any(misses_a_certainty(view, move.card, face_up=True) for move in sound)
            assert all(makes_sure(view, move.card, more) for move in sound)
        maker = view.board.called.maker
        if view.seat == maker:  # Whose result needs nobody's help.
            for _ in range(2):
                hand = complete(view, rng)
                while hand.to_act is not None:
                    moves = (
                        sound_moves(acting(hand)) if hand.to_act == maker else hand.legal_moves()
                    )
                    hand = hand.play(rng.choice(moves))
                assert hand.board.maker_tricks >= risked[0]
    assert proved > 5


def test_a_guarded_left_bower_is_a_sure_trick_so_neither_card_is_led():
    hands = ("JD 9H 9C TC 9S", "JH AH KH QH AS", "")
    view = acting(
        deal(Rules("classic"), hands=hands, upcard="TH", moves="pass; call H; discard TH")
    )
    found = {str(move): flaw for move, flaw in flaws(view).items()}
    assert found == dict.fromkeys(("JD", "9H"), Flaw(Fault.RISKS, tricks=1))


def test_a_result_that_takes_a_guess_at_the_trumps_is_certain_only_face_up():
    hands = ("9D JD QD AD KS", "9C 9S JS TS QS", "9H TH JH QH KH")
    moves = "call D; discard 9H; dummy; bury AC JC KC QC TC"
    hand = deal(Rules("cutthroat"), hands=hands, extra="AC JC KC QC TC", upcard="KD", moves=moves)
    view = acting(hand.play("together").play("together"))
    assert misses_a_certainty(view, "JD", face_up=True)
    assert not misses_a_certainty(view, "JD") and not flaws(view)


def test_a_defender_who_did_not_want_the_euchre_plays_soundly_once_it_cant_be_helped():
    hands = ("AC JS 9H 9S TS", "9D 9C QH KC QS", "TD JC KH JH AH")
    moves = "pass; pass; call C; discard TS; 9D; TD; AC; JS; 9C; JC; KH; 9H; QH; JH; 9S"
    hand = deal(Rules("classic"), 0, hands=hands, upcard="TC", moves=moves, scores=(6, 8, 9))
    encoded = EncodedView(acting(hand))
    assert not encoded.wants_tricks
    assert list(map(str, encoded.flaws)) == ["KC"]


@pytest.mark.parametrize("level", ["strong", "expert"])
def test_whatever_the_network_says_no_card_that_is_proved_wrong_is_played(level, monkeypatch):
    views = [v for v in card_choices("classic") if EncodedView(v).flaws]
    values = EncodedView.values

    def perverse(encoded, also=()):
        return {move: float(move in encoded.flaws) for move in values(encoded, also)}

    monkeypatch.setattr(EncodedView, "values", perverse)
    monkeypatch.setattr("euchre3.ai.bots.expert.BUDGET", 50)
    assert len(views) > 10
    assert all(make_bot(level).choose(view) in sound_moves(view) for view in views)
