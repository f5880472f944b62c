import json

import pytest

from euchre3 import Game
from euchre3.storage.save import VERSION
from euchre3.storage.saved_games import ChangedInAnotherTab, SavedGames
from tests.app.fake_page import Disk, FakeStore
from tests.support import CUTTHROAT, saved

NEW = saved(Game.new(CUTTHROAT, 1))
MOVED = NEW.revised(NEW.game.play("pass"))


def changed(**fields):
    return json.dumps(json.loads(saved(NEW.game).to_text()) | fields)


@pytest.mark.parametrize("full", [False, True], ids=["room", "no room"])
@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (changed()[:200], "cut short"),
        (changed(version=VERSION + 1), "newer release"),
        (changed(record="hello"), "Line 1: not a record"),
    ],
    ids=range(3),
)
def test_an_unreadable_save_is_reported_and_never_overwritten(text, cause, full):
    disk = Disk({"game:own": text})
    saved_games, disk.full = SavedGames(FakeStore(disk)), full
    assert saved_games.new_entry(NEW).write_text(NEW.to_text()) is not full
    unreadable, new = saved_games.contents()
    assert cause in unreadable.cause
    assert (unreadable.entry.text, disk.texts["game:own"], new) == (text, text, NEW)


def test_two_tabs_never_overwrite_each_other():
    disk = Disk({"game:own": NEW.to_text()})
    tabs = [SavedGames(FakeStore(disk)) for _ in range(2)]
    first, second = (saved_games.find(NEW.id) for saved_games in tabs)
    assert first.write_text(MOVED.to_text())
    with pytest.raises(ChangedInAnotherTab):
        second.write_text(NEW.to_text())
    second.clear()
    second = tabs[1].find(NEW.id)
    assert second.read() == MOVED
    assert second.write_text(NEW.to_text())


def test_a_save_that_the_first_release_set_aside_is_found_again():
    assert SavedGames(FakeStore(Disk({"aside:abc": NEW.to_text()}))).find(NEW.id).read() == NEW


def test_of_two_copies_the_later_is_opened_and_both_are_removed():
    disk = Disk({"game:own": NEW.to_text(), "aside:abc": MOVED.to_text(), "settings": "{}"})
    saved_games = SavedGames(FakeStore(disk))
    assert saved_games.find(NEW.id).read() == MOVED
    saved_games.remove(NEW.id)
    assert disk.texts == {"settings": "{}"}
