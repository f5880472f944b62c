from euchre3.features.lessons.progress import STORE
from euchre3.storage.stored_value import stored_entries
from tests.app.fake_page import Disk, FakeStore


def lessons(disk):
    return stored_entries(FakeStore(disk), STORE)


def test_each_tab_sees_the_others_change():
    disk = Disk()
    one, other = lessons(disk), lessons(disk)
    assert other.get() == {}
    one.set({"bowers": "bowers"})
    assert other.get() == {"bowers": "bowers"}


def test_damaged_text_is_replaced():
    disk = Disk({"lessons": "{"})
    lessons(disk).set({"bowers": "bowers"})
    assert disk.texts == {"lessons": '{"version": 1, "done": ["bowers"]}'}


def test_a_newer_releases_text_is_left_alone_and_the_change_is_held_in_memory():
    disk = Disk({"lessons": '{"version": 2}'})
    done = lessons(disk)
    done.set({"bowers": "bowers"})
    assert (done.newer, done.get()) == (True, {"bowers": "bowers"})
    assert disk.texts == {"lessons": '{"version": 2}'}


def test_full_storage_loses_its_spare_keys_and_the_refusal_is_known():
    disk = Disk({"picture:deal": "<div>", "name": "Pat"})
    done, disk.full = lessons(disk), True
    done.set({"bowers": "bowers"})
    assert (done.refused, done.get(), disk.texts) == (True, {"bowers": "bowers"}, {"name": "Pat"})
