import pytest

from euchre3 import Game
from euchre3.engine.moves import PASS, PLAY, IllegalMove
from euchre3.session.host import DealAgain, Host, TakeBack
from euchre3.storage.saved_games import ChangedInAnotherTab
from tests.support import CUTTHROAT, deal, game_of, random_game, saved

FRIENDS = (None, None, "casual")


def host_after(moves="", levels=FRIENDS, **more):
    return Host(saved(game_of(deal(CUTTHROAT, dealer=2, moves=moves)), levels), **more)


def test_a_move_sent_twice_is_made_once():
    host = host_after()
    revision = host.revision
    assert [host.submit(0, revision, PASS), host.submit(0, revision, PASS)] == [True, False]
    assert host.save.game.hand.moves == (PASS,)


@pytest.mark.parametrize("offset", [-1, 1])
@pytest.mark.parametrize("request_", [PASS, DealAgain(), TakeBack(0)], ids=str)
def test_a_request_for_another_position_changes_nothing(offset, request_):
    host = host_after("pass")
    before = host.save
    assert not host.submit(1, host.revision + offset, request_)
    assert host.save is before


@pytest.mark.parametrize(
    ("seat", "request_"),
    [
        (0, PASS),
        (3, PASS),
        (2, PLAY["9C"]),
        (2, DealAgain()),
        (0, TakeBack(0)),  # A friend has moved since.
        (0, TakeBack(1)),  # It is the friend's move.
        (1, TakeBack(-1)),
        (1, TakeBack(2)),
    ],
    ids=str,
)
def test_a_wrong_request_is_refused(seat, request_):
    host = host_after("pass; pass")
    before = host.save
    with pytest.raises(IllegalMove):
        host.submit(seat, host.revision, request_)
    assert host.save is before


def test_a_move_meant_for_a_position_that_was_taken_back_is_not_made():
    host = host_after("pass", levels=(None, "casual", "casual"))
    before = host.revision
    host.submit(0, host.revision, TakeBack(0))
    host.submit(0, host.revision, PASS)
    assert not host.submit(1, before, PASS)
    assert host.revision > before


def test_a_finished_game_takes_no_request():
    host = Host(saved(random_game(CUTTHROAT, 1)))
    step = [turn.seat for turn in host.state(0).board.history].index(0)
    for request in (PASS, DealAgain(), TakeBack(step)):
        with pytest.raises(IllegalMove):
            host.submit(0, host.revision, request)


def test_no_seat_hears_of_a_move_that_was_not_kept():
    def refuse(save):
        raise ChangedInAnotherTab

    host = host_after(store=refuse)
    before = host.state(1)
    with pytest.raises(ChangedInAnotherTab):
        host.submit(0, host.revision, PASS)
    assert host.state(1) == before


def test_a_seat_is_not_told_the_bots_seeds():
    host = Host(saved(Game.new(CUTTHROAT, 1)))
    assert any(player.seed for player in host.save.players)
    assert not any(player.seed for player in host.state(0).players)
