"""Stakes, claims, defending alone, hiding a hand, and the moments."""

from random import Random

import pytest
from hypothesis import given, settings

from euchre3 import Game, IllegalMove, Rules
from euchre3.engine.board import Phase
from euchre3.engine.notation import read_move
from euchre3.features.table import taps
from euchre3.features.table.ui_state import Waiting
from euchre3.session.events import Claimed
from euchre3.session.host import Claim, Host, PlayTheRest
from tests.features.table.tapping import run_bots, sit, step, tap_at_random, taps_on_offer
from tests.session.remote.network import over_the_wire
from tests.support import CUTTHROAT, EXCHANGE, any_rules, deal, game_of, play, sample, saved, seeds

SWEEP = ("JH JD AH KH AS", "9H TD KC QS 9S", "TH QD AD TS 9C")
POOR = ("9C TC 9S TS 9D", "JH JD AH KH AS", "TH QD AD QS KC")
I_GO_ALONE = "call H; discard QH; alone; together; together"
FOX_CALLS = "pass; call H"
FRIENDS = (None, None, None)


def table(moves, hands=SWEEP, scores=(0, 0, 0), rules=CUTTHROAT, levels=(None, "casual", "casual")):
    hand = deal(rules, 2, hands=hands, upcard="QH", moves=moves, scores=scores)
    return sit(saved(game_of(hand), levels))


@pytest.mark.parametrize(
    ("scores", "rules", "words", "decisive"),
    [
        ((2, 3, 8), CUTTHROAT, "A euchre would win Owl the game", True),
        ((8, 3, 8), CUTTHROAT, "A euchre would score you 2 points", False),
        ((2, 7, 0), CUTTHROAT, "A sweep would win Fox the game", True),
        ((9, 9, 0), CUTTHROAT, "Fox wins the game if made, you on a euchre", True),
        ((5, 0, 0), Rules("classic", euchre_points=5), "A euchre would win you the game", True),
    ],
)
def test_what_is_at_stake_is_said_as_soon_as_trump_is_named(scores, rules, words, decisive):
    assert table("pass", POOR, scores, rules).scene().stakes is None
    stakes = table(FOX_CALLS, POOR, scores, rules).scene().stakes
    assert (str(stakes.words), stakes.decisive) == (words, decisive)


def test_an_ending_that_can_no_longer_come_is_not_at_stake():
    session = table(f"{I_GO_ALONE}; 9S; TS; AS", scores=(0, 8, 0))
    assert session.scene().stakes.decisive
    assert str(table(I_GO_ALONE).scene().stakes.words) == "Making it would score you 1, a sweep 3"
    session = table(f"{I_GO_ALONE}; 9S; TS; AS; JH; 9H; TH; JD; TD; QD", scores=(0, 8, 0))
    stakes = session.scene().stakes
    assert (str(stakes.words), stakes.decisive) == ("A sweep would score you 3, not 1", False)


def test_a_claim_lays_the_cards_down_and_the_record_holds_every_card():
    session = table(f"{I_GO_ALONE}; 9S; TS; AS")
    session.press(taps.ClaimTheRest())
    scene = session.scene()
    assert {face.card for face in scene.laid} == {"JH", "JD", "AH", "KH"}
    assert (scene.result, scene.controls.hand, scene.plates[0].score) == (None, (), 0)
    # There is no Undo across devices, so where it would go is not sent.
    assert over_the_wire(session.transport.host, 0) == session.state._replace(played_out_from=None)
    session.gather()
    game = session.save.game
    assert (session.scene().result.moment, game.hand.points) == ("lone-march", (3, 0, 0))
    assert Game.from_text(game.to_text()) == game
    assert len(game.hand.board.tricks) == 5


def test_a_claim_or_a_skip_that_is_not_proved_is_neither_offered_nor_taken():
    session = table(f"{I_GO_ALONE}; 9S; TS")
    unproved = table(f"{I_GO_ALONE}; KC; 9C", hands=("JH JD AH KH AC", *SWEEP[1:]))
    for each in (session, unproved):
        assert taps.SkipToResult() not in taps_on_offer(each.scene())
    host = Host(table(f"{FOX_CALLS}; discard QH; alone; together; together; QS", POOR).save)
    for request in (Claim(), PlayTheRest()):
        with pytest.raises(IllegalMove):
            host.submit(0, host.revision, request)


def test_a_bot_lays_its_cards_down_and_only_its_own_are_shown():
    session = table(f"{FOX_CALLS}; discard QH; alone; together; together; QS; 9S; AS", POOR)
    step(session)
    assert isinstance(session.state.events[0], Claimed)
    scene = session.scene()
    assert {face.card for face in scene.laid} == {"JH", "JD", "AH", "KH"}
    assert {face.card for face in scene.controls.hand} == {"9C", "TC", "TS", "9D"}
    assert scene.plates[1].said and not taps_on_offer(scene)


def test_a_claim_in_mid_trick_leaves_the_trick_in_sight_and_counts_what_it_takes():
    hands = (POOR[0], "JH JD AH KH TH", "9H QD AD QS KC")
    session = table(f"{FOX_CALLS}; discard QH; alone; together; together; QS; 9S", hands)
    step(session)
    scene = session.scene()
    assert ([played.face.card for played in scene.trick], len(scene.laid)) == (["QS", "9S"], 5)
    assert [row.won for row in scene.tally] == [5, 0]


@given(any_rules(), seeds)
@settings(max_examples=sample(30, thorough=60))
def test_every_claim_and_skip_on_offer_gives_what_it_promised(rules, seed):
    rng, session = Random(seed), sit(saved(Game.new(rules, seed)))
    while session.waiting is not Waiting.RESULT:
        board, offered = session.state.board, taps_on_offer(session.scene())
        for tap in {taps.ClaimTheRest(), taps.SkipToResult()}.intersection(offered):
            other = sit(session.save)
            other.press(tap)
            run_bots(other)
            assert other.waiting is Waiting.RESULT
            if tap == taps.ClaimTheRest():
                assert {t.winner for t in other.state.board.tricks[len(board.tricks) :]} == {0}
        tap_at_random(session, rng)


def after_moves(rules, seed, moves, **settings):
    """The table once the person has made these moves against casual bots."""
    session = sit(saved(Game.new(rules, seed)), **settings)
    for move in moves:
        run_bots(session)
        session.press(taps.Play(read_move(move)))
    run_bots(session)
    return session


def test_a_defender_with_four_high_trump_is_asked_before_the_first_lead():
    session = after_moves(Rules("cutthroat", target=2), 6, ["discard TH"])
    assert set(session.state.view.cards) == {"JC", "AC", "KC", "TC", "KS"}
    assert (session.state.board.phase, session.waiting) == (Phase.DEFEND, Waiting.PERSON)


def test_nothing_on_the_table_lets_a_defender_go_alone_after_the_first_lead():
    session = table(f"{FOX_CALLS}; discard QH; alone; together; together; QS", POOR)
    for tap in taps_on_offer(session.scene()):
        other = sit(session.save)
        other.press(tap)
        assert other.state.board.phase is Phase.PLAY or other.save.assists == {"undo"}


def test_taking_back_any_move_counts_as_help():
    hands = (SWEEP[0], SWEEP[2], SWEEP[1])
    session = table(f"{FOX_CALLS}; discard QH; alone; together; together", hands)
    session.press(taps.Undo())
    assert (session.state.board.phase, session.save.assists) == (Phase.DEFEND, {"undo"})


@pytest.mark.parametrize("reloaded", [False, True])
@pytest.mark.parametrize("shortcut", [taps.ClaimTheRest(), taps.SkipToResult()], ids=repr)
def test_undo_after_a_claim_or_a_skip_goes_back_to_before_it(shortcut, reloaded):
    rng, undone = Random(1), 0
    for seed in range(40):
        session = sit(saved(Game.new(CUTTHROAT, seed)))
        while session.waiting is not Waiting.RESULT:
            if session.waiting is Waiting.PERSON and shortcut in taps_on_offer(session.scene()):
                before = session.save.game.hand.moves
                session.press(shortcut)
                session = sit(session.save) if reloaded else session
                session.press(taps.Undo())
                after = session.save.game.hand.moves
                assert after == (before[: len(after)] if reloaded else before)
                undone += 1
                break
            tap_at_random(session, rng)
        if undone == 3:
            break
    assert undone >= 2


def test_it_is_help_to_take_back_an_answer_of_ones_own_after_seeing_the_lead():
    hands = (SWEEP[0], SWEEP[2], SWEEP[1])
    session = table(f"{FOX_CALLS}; discard QH; alone; together; together; QS", hands)
    session.press(taps.Undo())
    assert (session.state.board.phase, session.save.assists) == (Phase.DEFEND, {"undo"})


def test_among_friends_the_seats_never_move_and_the_hand_says_whose_it_is():
    rng, session, owners = Random(1), table("", levels=FRIENDS), set()
    while session.waiting is not Waiting.RESULT:
        scene, seat = session.scene(), session.state.board.to_act
        assert [plate.seat for plate in scene.plates] == [0, 1, 2]
        assert [plate.portrait.initial for plate in scene.plates] == ["1", "2", "3"]
        if session.waiting in (Waiting.HAND_OVER, Waiting.PERSON):
            assert str(scene.owner.words) == f"Player {seat + 1}’s cards"
        if session.waiting is Waiting.PERSON:
            owners.add((seat, scene.own_side))
        tap_at_random(session, rng)
    assert owners == {*enumerate(("me", "left", "right"))}
    assert table("").scene().owner is None


def test_a_friend_can_hide_their_cards_again():
    session = table("", levels=FRIENDS)
    session.press(taps.ShowMyCards())
    assert session.scene().controls.hand and session.scene().menu.hide
    session.press(taps.HideMyCards())
    assert (session.scene().controls.hand, session.waiting) == ((), Waiting.HAND_OVER)


@pytest.mark.parametrize("levels", [FRIENDS, (None, "casual", "casual")], ids=str)
@pytest.mark.parametrize("rules", [CUTTHROAT, EXCHANGE], ids=repr)
def test_the_action_bar_never_shows_cards_or_takes_a_move_back(rules, levels):
    rng, session = Random(1), sit(saved(Game.new(rules, 1), levels))
    heard = set()
    while session.state.winner is None:
        scene = session.scene()
        intents = {button.intent for button in scene.controls.buttons}
        assert not intents & {taps.Undo(), taps.ShowMyCards()}
        heard.update(scene.sounds)
        tap_at_random(session, rng)
    assert {"riffle", "snap", "knock", "euchre"} <= heard
    assert ("chime" in heard) == (levels == FRIENDS)


@pytest.mark.parametrize(
    ("hands", "scores", "moment"),
    [
        (SWEEP, (0, 0, 0), "lone-march"),
        (SWEEP, (9, 0, 0), "win"),
        (POOR, (0, 0, 0), "euchre"),
        (POOR, (0, 9, 0), "loss"),
    ],
)
def test_each_moment_is_its_own_and_is_not_sounded_again_on_a_reload(hands, scores, moment):
    session, rng = table(I_GO_ALONE, hands, scores), Random(0)
    while session.waiting is not Waiting.RESULT:
        tap_at_random(session, rng)
    result = session.scene().result
    assert (result.moment, session.scene().sounds) == (moment, (moment,))
    assert result.reaction
    assert [plate.score for (plate,) in result.teams] == list(session.save.game.scores)
    assert sit(session.save).scene().sounds == ()


def test_a_plain_made_bid_is_quiet_and_shows_who_won_each_trick():
    hand = deal(
        CUTTHROAT, 2, hands=("JH JD AH 9D 9C", "AC TD KC QS 9S", "TH QD AD TS TC"), upcard="QH"
    )
    hand = play(hand, f"{I_GO_ALONE}; AC; TC; 9C; TD; AD; 9D; TS; AH; 9S; JH; QS; TH; JD; KC; QD")
    scene = sit(saved(game_of(hand))).scene()
    assert (scene.result.moment, scene.result.reaction) == ("", None)
    won = [[face.look == "winning" for face in row.cards] for row in scene.column.tricks]
    assert [row.count(True) for row in won] == [1, 1, 3]
