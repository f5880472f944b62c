"""The list of stores is complete. tests/app/fake_page.py checks each key that Python writes."""

import json
import re

import pytest

from euchre3.storage.evening import note_win
from euchre3.storage.stores import all_stores, row_of
from tests.app.fake_page import Disk, FakeStore
from tests.app.games import FINISHED
from tests.support import FIXTURES, ROOT, saved

SCRIPTS = {path: path.read_text("utf-8") for path in (ROOT / "static/js").rglob("*.js")}


def constants_in(script):
    """The names that are given a string, singly or as `const [A, B] = ["a", "b"]`."""
    found = {}
    for names, values in re.findall(r'const \[?([\w, ]+)\]? = \[?(["`].+?)\]?;', script):
        found |= dict(zip(names.split(", "), values.split(", "), strict=False))
    return found


def keys_written(script):
    """The key, or its fixed start, of each `store.set`. A constant may be from another script."""
    constants = constants_in("\n".join((*SCRIPTS.values(), script)))
    arguments = re.findall(r"\bstore\.set\(\s*([^,]+),", script)
    return [constants.get(argument, argument).strip('"`') for argument in arguments]


def test_every_key_that_a_script_writes_is_on_the_list():
    keys = {key for script in SCRIPTS.values() for key in keys_written(script)}
    assert {"settings", "relay-time"} <= keys
    assert [key for key in keys if row_of(key) is None] == []


def test_only_the_two_wrappers_reach_the_browsers_storage():
    python = {path: path.read_text("utf-8") for path in (ROOT / "pyapp/euchre3/web").rglob("*.py")}
    direct = re.compile(r"\b(localStorage|indexedDB)(\.\w|[)\[])|document\.cookie")
    users = {path.name for path, text in (SCRIPTS | python).items() if direct.search(text)}
    assert users == {"store.js", "history.js"}


def test_a_key_that_is_not_on_the_list_is_noticed():
    assert [*map(row_of, keys_written('const NEW = "new";\nstore.set(NEW, "1");'))] == [None]
    with pytest.raises(AssertionError, match="new"):
        FakeStore(Disk()).set("new", "1")


def test_every_store_is_documented_and_every_exported_one_is_in_the_fixture():
    documented = (ROOT / "docs/formats.md").read_text("utf-8")
    assert [row.key for row in all_stores() if f"`{row.key}" not in documented] == []
    lines = map(json.loads, (FIXTURES / "games-2.txt").read_text("utf-8").splitlines()[1:])
    rows = {row_of(line.get("key", "game:")) for line in lines}
    assert rows == {row for row in all_stores() if row.contents}


def test_a_newer_releases_tally_is_left_alone():
    disk = Disk({"evening": '{"version": 2}'})
    note_win(FakeStore(disk), saved(FINISHED))
    assert disk.texts == {"evening": '{"version": 2}'}
