from euchre3.engine.board import Phase
from euchre3.engine.rules import Rules
from euchre3.session.events import Claimed, Dealt, Moved
from euchre3.session.remote.playback import Playback
from tests.session.remote.network import Network


def watched(network, playback):
    """The states shown, as a screen that keeps up shows them, until the game ends."""
    shown = [playback.shown]

    def look():
        assert not playback.follow(network["Sam"].update, None)
        while playback.ahead:
            playback.step()
            shown.append(playback.shown)

    network.play_until(look)
    return shown


def test_every_position_is_shown_in_turn_with_its_events_but_those_after_a_claim():
    network = Network(Rules("exchange", target=15), ("Sam",)).dealt()
    shown = watched(network, Playback(network["Sam"].update, None, 0))
    hands = network.host.finished.game.hands
    claims = {s.number: s.events[0] for s in shown if isinstance(s.events[0], Claimed)}
    assert [state.view for state in shown] == [
        position.view(1)
        for number, hand in enumerate(hands, 1)
        for moves, position in enumerate(hand.positions())
        if number not in claims or not claims[number].step < moves < len(hand.moves)
    ]
    for number, claim in claims.items():
        assert {*claim.cards} == {*hands[number - 1].rewound(claim.step).view(claim.seat).cards}
    for state in shown:
        history = state.board.history
        usual = Moved(history[-1]) if history else Dealt(state.board.dealer)
        assert state.events[0] in (usual, claims.get(state.number))
    assert claims
    assert shown[-1].scores == network.host.finished.game.scores


def at_a_card_of_sams():
    network = Network(Rules("cutthroat", defend_alone=False)).dealt()

    def sam_plays():
        view = network["Sam"].update.views[-1]
        return view.board.phase is Phase.PLAY and len(view.legal_moves()) > 1

    return network.play_until(sam_plays), network["Sam"]


def test_a_card_is_shown_before_the_host_has_it_and_not_twice():
    network, sam = at_a_card_of_sams()
    playback = Playback(sam.update, None, 1)
    network.move("Sam")
    playback.follow(sam.update, sam.unanswered)
    playback.step()
    assert playback.shown.events[0].turn.move == sam.unanswered
    network.settle()
    assert not playback.follow(sam.update, None) and not playback.ahead


def test_a_card_that_the_host_never_took_goes_back():
    network, sam = at_a_card_of_sams()
    network.move("Sam")
    playback = Playback(sam.update, sam.unanswered, 1)
    network.in_flight.clear()
    network.host.stand_in(sam.update.seat, bot=True)
    network.settle()
    assert playback.follow(sam.update, sam.unanswered)
    assert playback.shown.view == sam.update.views[-1]


def test_a_reload_comes_back_to_a_result_that_was_not_yet_left():
    network = Network(Rules("cutthroat")).dealt()
    reached = network["Sam"].update.states[-1].revision
    network.play_until(lambda: network["Sam"].update.earlier)
    playback = Playback(network["Sam"].update, None, reached)
    assert (playback.shown.number, playback.shown.board.phase) == (1, Phase.OVER)
    playback.step()
    assert Playback(network["Sam"].update, None, playback.shown.revision).shown.number == 2


def test_after_missing_whole_hands_it_jumps_to_the_present():
    network = Network(Rules("cutthroat", target=20)).dealt()
    playback = Playback(network["Sam"].update, None, 0)
    network.play_until(lambda: len(network["Sam"].update.earlier) == 2)
    assert playback.follow(network["Sam"].update, None)
    assert (playback.shown.number, playback.ahead) == (3, [])
