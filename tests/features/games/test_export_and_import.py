import json
import re
from datetime import timedelta

import pytest

from euchre3.app import routes
from euchre3.features.lessons.progress import note_lesson_done
from euchre3.features.pad.model import BLANK
from euchre3.features.pad.stored_format import write_pad
from euchre3.storage import backup
from euchre3.storage.stores import row_of
from tests.app.fake_page import Browser, FakeStore
from tests.app.games import FINISHED, SECOND_HAND, exported
from tests.support import FIXTURES, games_in, saved

EVERYTHING = (FIXTURES / "games-2.txt").read_text("utf-8")
STORED = dict(line for line in backup.read(EVERYTHING) if isinstance(line, backup.StoreLine))
UNFINISHED, OVER = games_in(EVERYTHING)


@pytest.fixture
def tab(browser):
    return browser.tab(stack=(routes.YourGames(),))


def said(tab):
    return tab.part("games-status").prose


def export(tab):
    tab.tap("Export")
    return tab.page.downloads[-1][1]


def undo(tab):
    tab.tap("Undo import")
    tab.tap("Yes, undo")


def holdings(browser):
    """All that a browser holds and would export, as entries."""
    rows = {key: row_of(key) for key in browser.disk.texts}
    read = {k: row.contents.read(browser.disk.texts[k]) for k, row in rows.items() if row.contents}
    return {key: entries for key, entries in read.items() if entries}, dict(browser.history.rows)


def file_of(**stores):
    texts = {key.replace("_", "-"): json.dumps({"version": 1} | v) for key, v in stores.items()}
    return backup.write([], texts)


def test_everything_goes_to_a_fresh_browser_but_what_belongs_to_the_device(browser, tab):
    browser.disk.texts |= STORED | {"table:abc": '{"keys": "secret"}', "relay-time": "17"}
    browser.save_new(UNFINISHED)
    browser.history.put(OVER)
    text, fresh = export(tab), Browser()
    other = fresh.tab(stack=(routes.YourGames(),))
    other.choose_file(text)
    assert holdings(fresh) == holdings(browser) and len(holdings(fresh)[0]) == len(STORED) + 1
    assert "secret" not in text and "relay-time" not in text
    assert "private key" in tab.page.markup["panel"]
    assert said(other).startswith("Added 1 finished game, 1 unfinished game, ")
    assert (other.problem, other.page.announcements) == ("", 1)
    fresh.close()


@pytest.mark.parametrize("name", ["games-1.txt", "release-1/export.txt", "games-2.txt"])
def test_every_version_imports_and_importing_again_changes_nothing(browser, tab, name):
    text = (FIXTURES / name).read_text("utf-8")
    tab.choose_file(text)
    assert {*games_in(export(tab))} == {*games_in(text)}
    before = dict(browser.disk.texts), dict(browser.history.rows)
    for again in (text, export(tab), text + text):
        tab.choose_file(again)
        assert (browser.disk.texts, browser.history.rows) == before
        assert said(tab).startswith("Nothing was added. Already here") and "Kept" not in said(tab)


def test_practice_comes_from_the_heading_of_version_1(browser, tab):
    heading = {"file": backup.KIND, "version": 1, "games": 0, "practice": STORED["practice"]}
    tab.choose_file(json.dumps(heading))
    assert holdings(browser)[0] == {
        "practice": row_of("practice").contents.read(STORED["practice"])
    }


def test_the_game_that_was_opened_last_is_first_after_an_import(browser, tab):
    older, newer = (saved(SECOND_HAND)._replace(played=f"2026-01-0{n}") for n in (1, 2))
    browser.save_new(older, newer)
    browser.saved_games.note_opened(older.id)
    text = export(tab)
    browser.disk.texts.clear()
    tab.choose_file(text)
    assert [header.id for header, _ in browser.saved_games.headers()] == [older.id, newer.id]


def test_what_is_here_stays_where_the_file_differs(browser, tab):
    ours = {"name": "Pat", "pad": (FIXTURES / "score-pad-2.json").read_text()}
    browser.disk.texts |= ours | {"settings": '{"version": 1, "theme": "dark"}'}
    tab.choose_file(EVERYTHING)
    settings = json.loads(browser.disk.texts["settings"])
    assert ours.items() <= browser.disk.texts.items()
    assert (settings["theme"], settings["pace"]) == ("dark", "fast")
    assert "differs: settings, the score pad and your name." in said(tab)


def test_a_pad_that_was_only_opened_gives_way(browser, tab):
    browser.disk.texts["pad"] = write_pad(BLANK)
    tab.choose_file(EVERYTHING)
    assert browser.disk.texts["pad"] == STORED["pad"]


def test_other_rules_under_a_name_in_use_are_kept_too_and_only_once(browser, tab):
    for name, target in (("Mine", "5"), ("mine", "7"), ("mine", "7")):
        rules = {"name": name, "game": "classic", "rules": {"target": target}}
        tab.choose_file(file_of(rule_sets={"sets": [rules]}))
    sets = json.loads(browser.disk.texts["rule-sets"])["sets"]
    assert [(s["name"], s["rules"]["target"]) for s in sets] == [("Mine", "5"), ("mine (2)", "7")]


def test_the_later_copy_of_a_game_is_kept_whichever_side_has_it(browser, tab):
    early = saved(SECOND_HAND)
    late = early.revised(SECOND_HAND.with_hand(FINISHED.hand.rewound(1)))
    for save, kept in ((early, early), (late, late), (early, late)):
        tab.choose_file(exported(save))
        assert [*browser.saved_games.contents()] == [kept]
    tab.choose_file(exported(late.revised(FINISHED)))
    tab.choose_file(exported(late))
    assert (browser.disk.games, [*browser.history.rows]) == ({}, [early.id])
    undo(tab)
    assert ([*browser.saved_games.contents()], browser.history.rows) == ([late], {})


def test_with_storage_full_it_says_what_was_not_stored_and_shows_none_of_it(browser, tab):
    browser.disk.texts["lessons"] = lessons = '{"version": 1, "done": ["mine"]}'
    browser.disk.full = True
    tab.choose_file(EVERYTHING)
    assert said(tab) == "Added 1 finished game."
    for words in ("1 unfinished game", "practice", "lessons", "full or blocked", "until you close"):
        assert words in tab.problem
    assert (tab.page.store.get("practice"), tab.page.store.get("lessons")) == (None, lessons)
    browser.disk.full = False
    tab.choose_file(EVERYTHING)
    assert tab.problem == "" and browser.disk.texts["pad"] == STORED["pad"]


@pytest.mark.parametrize(
    ("here", "there", "cause"),
    [
        ({"lessons": '{"version": 9}'}, {"lessons": STORED["lessons"]}, "left alone. .* newer"),
        ({"pad": "{"}, {"pad": STORED["pad"]}, "left alone. .* garbled"),
        ({}, {"settings": '{"version": 9}'}, "settings. .* newer release"),
        ({}, {"rule-sets": '{"version": 1, "sets": [7]}'}, "house rules. .* damaged"),
        ({}, {"table:abc": "{}", "game:abc": "{}", "trophies": "{}"}, "doesn’t import"),
    ],
)
def test_a_store_that_cannot_be_merged_is_named_and_nothing_is_written(
    browser, tab, here, there, cause
):
    browser.disk.texts |= here
    tab.choose_file(backup.write([], there))
    assert browser.disk.texts == here and re.search(cause, tab.problem)


def test_a_game_that_was_altered_is_named_and_the_rest_come(browser, tab):
    tab.choose_file((FIXTURES / "games-1.txt").read_text("utf-8").replace("Seed: 2", "Seed: 3"))
    assert len(browser.history.rows) == 1 and "Line 3" in tab.problem


def test_undo_survives_a_reload_and_takes_imports_back_one_by_one(browser, tab):
    browser.disk.texts["settings"] = '{"version": 1, "theme": "dark"}'
    browser.history.put(mine := saved(FINISHED))
    states = []
    for text in (exported(mine, saved(FINISHED)), EVERYTHING):
        states.append(holdings(browser))
        tab.choose_file(text)
    for state in reversed(states):
        undo(tab := tab.reload())
        assert holdings(browser) == state
    assert "Undo import" not in tab.labels


def test_undo_spares_all_that_was_done_since(browser, tab):
    tab.choose_file(EVERYTHING)
    store, moved = FakeStore(browser.disk), UNFINISHED.revised(SECOND_HAND, "hint")
    browser.saved_games.find(moved.id).write_text(moved.to_text())
    browser.history.put(mine := saved(FINISHED))
    note_lesson_done(store, "exchange")
    store.set("settings", json.dumps(json.loads(store.get("settings")) | {"pace": "slow"}))
    undo(tab)
    assert holdings(browser)[0] == {
        f"game:{moved.id}": {"": moved.to_text()},
        "lessons": {"exchange": "exchange"},
        "settings": {"pace": "slow"},
    }
    assert [*browser.history.rows] == [mine.id]


def test_an_undo_that_fails_can_be_tried_again(browser, tab):
    tab.choose_file(EVERYTHING)
    browser.history.blocked = True
    undo(tab)
    assert "couldn’t be fully undone" in tab.problem
    browser.history.blocked = False
    undo(tab)
    assert holdings(browser) == ({}, {})


def test_an_old_import_is_no_longer_offered(tab, monkeypatch):
    tab.choose_file(EVERYTHING)
    monkeypatch.setattr("euchre3.features.games.undoing.UNDO_TIME", timedelta(0))
    assert "Undo import" not in tab.reload().labels
