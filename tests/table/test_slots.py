import json

import pytest

from euchre3 import Game
from euchre3.table.save import Save
from euchre3.table.slots import Overtaken, Slot
from tests.support import CUTTHROAT, FIXTURES, MemoryStore, saved

FIXTURE = (FIXTURES / "save-1.json").read_text()
NEW = saved(Game.new(CUTTHROAT, 1))


def changed(**fields):
    return json.dumps(json.loads(FIXTURE) | fields)


def test_a_version_1_save_opens_whole():
    save = Save.from_text(FIXTURE)
    assert save.to_text() == FIXTURE.strip()
    assert [player.level for player in save.players] == [None, "casual", "casual"]
    assert (save.assists, save.game.winner, len(save.game.hands)) == ({"undo"}, None, 2)


@pytest.mark.parametrize(
    ("text", "trouble"),
    [
        (FIXTURE[:200], "is damaged. It is cut short"),
        ("[]", "“version” is missing"),
        ("[" * 100_000, "garbled"),
        (changed(version=2), "can't be opened. It comes from a newer release"),
        (changed(players=[]), "three players"),
        (changed(players=[{"name": "A", "level": [], "seed": 1}] * 3), "players is damaged"),
        (changed(started="soon"), "date"),
        (changed(assists=[{}]), "assists"),
        (changed(id="<b>"), "“id”"),
        (changed(record="hello"), "Line 1: not a record"),
    ],
    ids=range(10),
)
def test_an_unreadable_save_is_set_aside(text, trouble):
    store = MemoryStore({"game:own": text})
    slot = Slot(store, "own")
    assert slot.load() is None
    assert trouble in slot.trouble
    assert slot.write(NEW)
    assert [store.get(f"aside:{name}") for name in store.names("aside:")] == [text]


def test_with_no_room_to_set_it_aside_it_is_not_overwritten():
    store = MemoryStore({"game:own": "?" * 3000}, room=4000)
    slot = Slot(store, "own")
    assert (slot.load(), slot.write(NEW)) == (None, False)
    assert store.get("game:own") == slot.unreadable == "?" * 3000


def test_two_tabs_never_overwrite_each_other():
    store = MemoryStore({"game:own": NEW.to_text()})
    first, second = Slot(store, "own"), Slot(store, "own")
    first.load(), second.load()
    moved = NEW.revised(NEW.game.play("pass"))
    assert first.write(moved)
    with pytest.raises(Overtaken):
        second.write(NEW)
    assert second.load() == moved
    assert second.write(NEW)
