"""One table goes from game to game as people come and go."""

from euchre3.engine.rules import Rules
from euchre3.session.remote.messages import Unseated
from euchre3.session.remote.shuffle import DealCheck
from tests.session.remote.network import Network

FAIR = DealCheck.FAIR


def change_to(network, game):
    network.host.return_to_lobby()
    network.host.arrange(Rules(game, target=2), "casual")
    network.restart("Pat")
    return network.settle()


def test_a_table_grows_from_two_to_four_and_each_game_is_checked_by_those_who_played_it():
    network = Network(Rules("two-handed", target=2), ("Sam",), hints=True).dealt()
    network.join("Kim")
    assert network.settle()["Kim"].answer is Unseated.AFTER_GAME
    assert network["Sam"].update.hints
    first = network.play_until()["Sam"].finished
    assert network["Kim"].answer is Unseated.ASKING and first.assists == {"hint"}

    change_to(network, "classic")
    assert network["Kim"].finished is None and network["Sam"].finished.id == first.id
    assert network["Sam"].update.hints
    network.dealt().play_until()

    change_to(network, "partners").host.choose_partner(network["Sam"].keys.public)
    last = network.dealt().play_until()["Sam"].finished
    assert [(player.name, player.level) for player in last.players] == [
        *(("Pat", None), ("Kim", None), ("Sam", None), ("Owl", "casual"))
    ]
    assert network["Sam"].verdicts == {1: FAIR, 2: FAIR, 3: FAIR}
    assert network["Kim"].verdicts == {2: FAIR, 3: FAIR}
    assert network.host.game_for(3) == "classic"


def test_guests_who_sleep_through_a_change_get_the_last_game_from_the_seats_that_they_had():
    network = Network(Rules("partners", target=2), ("Sam", "Kim", "Lee")).dealt()
    network["Sam"].away = True
    network.settle()
    asleep = {name: network.devices.pop(name) for name in ("Sam", "Lee")}
    for seat in (1, 3):
        network.host.stand_in(seat, bot=True)
    game = network.play_until().host.finished.game
    change_to(network, "cutthroat")
    network.devices |= asleep
    network.restart("Pat")
    assert [chair.name for chair in network.settle()["Lee"].update.chairs] == ["Pat", "Lee", "Kim"]
    for name, seat in (("Sam", 1), ("Lee", 3)):
        guest = network[name]
        assert (guest.finished.game, guest.finished.seat, guest.verdicts) == (game, seat, {1: FAIR})
    network.dealt().play_until()
    assert network["Lee"].verdicts == {1: FAIR, 2: FAIR}
    assert network["Sam"].verdicts == {1: FAIR}


def test_nothing_changes_during_a_game_and_a_fifth_is_promised_nothing():
    network = Network(Rules("partners"), ("Sam", "Kim", "Lee", "Ann")).dealt()
    before = network["Sam"].update
    network.host.choose_partner(network["Sam"].keys.public)
    assert change_to(network, "cutthroat")["Sam"].update == before
    assert network["Ann"].answer is Unseated.FULL
