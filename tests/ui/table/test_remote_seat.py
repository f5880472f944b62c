"""A seat that is told only text, and answers only with moves, has the same table as a local one."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from euchre3 import Game
from euchre3.engine.variants import VARIANTS
from euchre3.play.bot_seat import bots_requests
from euchre3.play.host import Host
from euchre3.play.seat_codec import decode_state, encode_state
from euchre3.play.settings import Settings
from euchre3.ui.table import taps
from euchre3.ui.table.presenter import present
from euchre3.ui.table.reacting import after_events, after_gathering, after_tap
from euchre3.ui.table.sitting import Sitting
from euchre3.ui.table.ui_state import UiState, Waiting, forced_move, waiting_for
from tests.support import any_rules, saved, seeds
from tests.ui.table.tapping import AUTOMATIC, forward_taps, step


class RemoteSeat:
    def __init__(self, text, liking, send):
        self.state, self.ui, self._send = decode_state(text), UiState(liking), send

    def hear(self, text):
        self.state = decode_state(text)
        self.ui = after_events(self.state, self.ui)

    def press(self, tap):
        self.ui, request = after_tap(self.state, self.ui, tap)
        if request is not None:
            self._send(self.state.revision, request)

    def move_on(self):
        if waiting_for(self.state, self.ui) is Waiting.GATHER:
            self.ui = after_gathering(self.ui)
        else:
            self._send(self.state.revision, forced_move(self.state.view, self.state, self.ui))


@pytest.mark.parametrize("variant", VARIANTS)
@given(st.data(), seeds, st.integers(0, 2), st.booleans())
@settings(max_examples=6)
def test_a_remote_seat_sees_a_whole_game_as_a_local_one_does(variant, data, seed, seat, careful):
    rules = data.draw(any_rules(most_target=4).filter(lambda rules: rules.variant == variant))
    save = saved(Game.new(rules, seed), [None if each == seat else "casual" for each in range(3)])
    liking, rng = Settings(confirm=careful, auto_play=not careful), Random(seed)
    host, local = Host(save), Sitting(Host(save), liking)

    def submit(revision, request, by=seat):
        assert host.submit(by, revision, request)
        remote.hear(encode_state(host.state(seat)))

    remote = RemoteSeat(encode_state(host.state(seat)), liking, submit)
    while True:
        scene, waiting = present(remote.state, remote.ui), waiting_for(remote.state, remote.ui)
        assert scene == local.scene()
        if scene.result and scene.result.winner is not None:
            break
        if waiting is Waiting.BOT:
            bot = remote.state.board.to_act
            told = decode_state(encode_state(host.state(bot)))
            submit(told.revision, [*bots_requests(save.players[bot], told)][-1], by=bot)
            step(local)
        elif waiting in AUTOMATIC:
            remote.move_on()
            step(local)
        else:
            tap = taps.Undo() if rng.random() < 0.05 else rng.choice(forward_taps(scene))
            remote.press(tap)
            local.press(tap)
    assert host.save.game == local.host.save.game
    assert host.save.game.winner == scene.result.winner
