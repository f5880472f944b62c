from euchre3.engine.rules import Rules
from euchre3.session.remote.transport import RemoteTransport
from euchre3.session.revisions import revision_at
from euchre3.session.transport import NextMove
from tests.session.remote.network import Network


def sams_transport(network):
    return RemoteTransport(network["Sam"], network["Sam"].update, lambda: network.post("Sam"))


def test_whose_move_it_is_changes_only_when_the_screen_catches_up():
    """The screen restarts its turns on seeing it change, so a guest who skips depends on that."""
    network = Network(Rules("cutthroat")).dealt().to_the_turn_of("Kim")
    network["Sam"].reached = revision_at(1, 0, 0)
    transport = sams_transport(network)
    assert network.to_the_turn_of("Sam")["Sam"].is_to_play
    assert transport.next_move is NextMove.OTHER_DEVICE
    transport.catch_up()
    assert transport.next_move is NextMove.MADE_BY_PERSON
    while transport.next_move is not NextMove.THIS_DEVICE:
        assert transport.send(transport.state.revision, next(transport.think()))
    assert transport.state.view == network["Sam"].update.views[-1]


def test_only_a_move_for_the_revision_on_the_screen_reaches_the_host():
    network = Network(Rules("cutthroat")).dealt().to_the_turn_of("Sam")
    network["Sam"].reached = revision_at(1, 0, 0)
    transport = sams_transport(network)
    revision, move = transport.state.revision, transport.state.view.legal_moves()[0]
    transport.send(revision - 1, move)
    assert network.settle().host.update.revision == revision
    transport.send(revision, move)
    assert network.settle().host.update.revision == revision + 1
