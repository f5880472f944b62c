"""What is unsent goes from any screen, and an open table can always be found again."""

import json
from pathlib import Path

import pytest

from euchre3.app import routes
from euchre3.app.commands import GoHome
from euchre3.features.invite import words
from euchre3.features.invite.outbox import Outbox
from euchre3.storage.tables import UNSENT_PREFIX, stored_tables

STORED_1 = json.loads((Path(__file__).parents[2] / "fixtures/remote-1.json").read_text("utf-8"))


def ways_back(person):
    return person.press(GoHome()).press(routes.YourGames()).tab.offered(routes.SharedTable)


def reconnect(party, person, reload):
    if reload:
        person.reload()
    assert person.tab.page.notices == [words.UNSENT]
    person.wire.online = True
    party.settle()
    assert person.wire.lines == person.tab.page.notices == []
    assert person.tab.page.store.names(UNSENT_PREFIX) == []


@pytest.mark.parametrize("reload", [False, True])
def test_the_end_of_a_game_that_the_host_played_offline_reaches_the_guest(party, table, reload):
    pat, sam = table
    pat.wire.online = False
    pat.press(routes.Seats()).tap("Let a bot play").tab.back()
    party.play()
    assert pat.browser.history.rows and not sam.browser.history.rows
    reconnect(party, pat.press(GoHome()), reload)
    party.play()
    assert sam.tab.page.scene.result.winner is not None and sam.browser.history.rows
    assert "Pat is away" in str(sam.tab.page.scene.result.remark)


@pytest.mark.parametrize("reload", [False, True])
def test_a_guests_last_move_goes_from_the_start_screen(party, table, reload):
    pat, sam = table
    party.play(lambda: sam.asked)
    revision, sam.wire.online = sam.tab.session.state.revision, False
    sam.move()
    reconnect(party, sam.press(GoHome()), reload)
    party.play()
    assert pat.tab.session.state.revision > revision


@pytest.mark.parametrize("reload", [False, True])
@pytest.mark.parametrize("way", ["close", "remove"])
def test_guests_hear_of_a_table_that_was_ended_offline(party, table, way, reload):
    pat, sam = table
    pat.wire.online = False
    if way == "close":
        pat.press(routes.Seats()).tap("End this table").tap("End it for everyone")
        assert pat.tab.page.notices == [words.UNSENT]
    else:
        assert ways_back(pat)
        assert "friends will be told" in pat.tap("Remove").tab.page.markup["panel"]
        assert not pat.tap("Yes, remove").tab.offered(routes.SharedTable)
    assert not ways_back(pat) and sam.tab.page.scene
    reconnect(party, pat, reload)
    assert "This table is closed" in sam.wire.markup


def test_a_guest_who_removes_the_table_leaves_it_open_for_the_others(party, three):
    pat, sam, kim = three
    assert ways_back(sam)
    assert "can let a bot play" in sam.tap("Remove").tab.page.markup["panel"]
    assert not ways_back(sam.tap("Yes, remove"))
    assert pat.away == kim.away == {"Sam"}


def test_a_page_with_nothing_unsent_asks_for_no_connection(party, table):
    pat, _ = table
    pat.press(GoHome())

    async def refuse():
        raise AssertionError("The code for play across devices was asked for.")

    pat.tab.page.wire = refuse
    pat.browser.run(pat.tab.router.app.shared(Outbox).send_unsent)
    assert pat.reload().wire.lines == []


def test_a_second_tab_that_sends_what_is_unsent_does_not_take_the_table(party, table):
    pat, sam = table
    party.play(lambda: pat.asked)
    pat.wire.online = False
    pat.move()
    first, second = pat.tab, pat.browser.tab()
    pat.wire.online = True
    party.settle()
    for tab in (first, second):
        tab.hear_of_storage()
    party.play()
    assert len(pat.wire.lines) == 1 and sam.browser.history.rows


def test_there_is_a_way_back_from_the_lobby_and_after_a_game(party):
    people = pat, sam = party.host(), party.guest("Sam")
    for person in people:
        (way_back,) = ways_back(person)
        assert "Continue Cutthroat, before the deal" in person.tab.labels
        assert "Sam" in person.press(GoHome()).press(way_back).wire.markup
    pat.tap("Deal")
    party.play()
    for person in people:
        assert ways_back(person) and "Continue Cutthroat, between games" in person.tab.labels
        assert "Remove this Cutthroat table?" in person.tap("Remove").tab.page.markup["panel"]
        assert person.press(GoHome()).press(way_back).tab.page.scene.result
    pat.tap("Rematch")
    assert sam.tap("Rematch").tab.session.state.scores == (0, 0, 0)


def test_a_table_is_forgotten_after_a_week_only_if_no_game_is_in_progress(party, table):
    pat, sam = table

    def tables_after_a_week(person):
        person.press(GoHome())
        for _, slot in stored_tables(person.browser.saved_games):
            slot.write_text(json.dumps(json.loads(slot.text) | {"played": "2020-01-01T12:00"}))
        return ways_back(person.reload())

    (way_back,) = tables_after_a_week(sam)
    sam.press(GoHome()).press(way_back)
    party.play()
    assert tables_after_a_week(pat) == []


def test_tables_stored_by_version_1_are_listed_and_play_on(party):
    for name, text in STORED_1["stored"].items():
        person = party.person(name)
        person.browser.disk.texts[f"table:{json.loads(text)['id']}"] = text
        (way_back,) = ways_back(person)
        person.press(GoHome()).press(way_back)
    party.play()
    assert all(person.tab.page.scene.result.winner is not None for person in party.people)
