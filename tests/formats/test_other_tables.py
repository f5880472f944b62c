"""Partners and Two-handed in each stored format, pinned by a fixture of each game."""

import json

import pytest

from euchre3.formats.links import game_link, hand_link, position_link, read_link
from euchre3.formats.record import write_record
from euchre3.formats.shared import read_shared
from euchre3.storage import backup
from euchre3.storage.save import Save
from euchre3.storage.statistics import GameSummary
from tests.support import FIXTURES, games_in


def last_lead(save):
    hand = save.game.hand.rewound(len(save.game.hand.moves) - 2)
    return hand.view(hand.to_act)


def written(save):
    game, seat = save.game, save.game.rules.seats[-1]
    return {
        "save": save.to_text(),
        "summary": GameSummary.of(save).to_text(),
        "record": write_record(game, save.players, seat),
        "game": game_link(game, seat),
        "hand": hand_link(game.hand, seat),
        "export": backup.write([save.to_text()], {}),
    }


@pytest.mark.parametrize("game", ["partners", "two-handed"])
def test_each_format_is_written_and_read_as_it_first_was(game):
    stored = json.loads((FIXTURES / f"{game}.json").read_text("utf-8"))
    position, save = stored.pop("position"), Save.from_text(stored["save"])
    assert save.game.rules.game == game and written(save) == stored
    for name in ("record", "game"):
        assert read_shared(stored[name])[:3] == (save.game.rules.seats[-1], None, save.game)
    assert read_shared(stored["hand"]).game.hand == save.game.hand
    assert GameSummary.from_text(stored["summary"]) == GameSummary.of(save)
    assert games_in(stored["export"]) == [save]
    view = last_lead(save)
    assert read_link(position).view == read_link(position_link(view, {})).view == view
