"""Every screen says who is away and whom the table waits for, and one tap seats a friend."""

import pytest

from euchre3.app import routes
from euchre3.app.commands import GoHome
from euchre3.engine.board import Phase
from euchre3.engine.moves import PASS
from euchre3.features.invite.taps import CloseTable, StandIn
from euchre3.features.table import taps
from euchre3.session.remote.device import HEARTBEAT_SECONDS, SILENCE_SECONDS


def to_the_turn_of(party, person):
    party.play(lambda: person.asked and all(p.tab.page.scene.result is None for p in party.people))
    assert person.asked


def test_every_screen_waits_for_the_same_player_through_a_long_bidding(party, three):
    for _ in range(5):
        next(person for person in three if person.asked).press(taps.Play(PASS))
        (awaited,) = (person for person in three if person.asked)
        for other in set(three) - {awaited}:
            assert other.detail.endswith(f"Waiting for {awaited.name}…")
    assert awaited.tab.session.state.board.phase is Phase.ROUND_TWO


def test_nobody_is_away_at_a_quiet_table_and_each_writes_once_a_heartbeat(party, three):
    before = [person.wire.writes for person in three]
    party.wait(20 * HEARTBEAT_SECONDS)
    assert [person.wire.writes - n for person, n in zip(three, before, strict=True)] == [20] * 3
    assert not any(person.away or person.offer for person in three)


@pytest.mark.parametrize("dies", [False, True], ids=["leaves", "dies"])
def test_a_friend_gone_on_their_turn_gets_a_bot_and_then_the_seat_back(party, three, dies):
    pat, sam, kim = three
    to_the_turn_of(party, sam)
    sam.die() if dies else sam.press(GoHome())
    party.wait(20)
    assert pat.offer is None and bool(kim.away) != dies
    party.wait(20 if dies else 10)
    assert pat.away == kim.away == {"Sam"}
    assert pat.detail == kim.detail == "Waiting for Sam, who is away…"
    assert (str(pat.offer.words), kim.offer) == ("Sam is away.", None)
    assert pat.tab.page.scene.news == ("Sam is away.",)
    revision = kim.tab.session.state.revision
    assert pat.answer("Let a bot play").offer is None
    assert kim.tab.session.state.revision > revision

    sam.reload() if dies else sam.press(routes.Invited(party.link))
    assert "Pat has been asked" in str(sam.offer.words)
    assert str(pat.reload().offer.words) == "Sam is back."
    pat.answer("Give seat back")
    assert not any(person.offer or person.away for person in three)
    party.play(lambda: sam.asked)
    assert sam.asked


def test_a_friend_whose_connection_returns_is_back_without_a_tap(party, table):
    pat, sam = table
    sam.wire.online = False
    party.wait(2 * SILENCE_SECONDS)
    assert (pat.away, sam.away) == (
        {"Sam"},
        set(),
    )  # It is Sam who can't hear, so Sam blames nobody.
    sam.wire.online = True
    party.settle()
    assert not pat.away and not sam.away


def test_everyone_sees_that_a_host_who_dies_is_away_and_then_back(party, three):
    pat, sam, kim = three
    to_the_turn_of(party, sam)
    pat.die()
    party.wait(SILENCE_SECONDS)
    assert sam.reload().detail == "Pat is away. Your move will wait."
    assert (kim.detail, kim.away) == ("Waiting for Pat, who is away…", {"Pat"})
    pat.reload()
    assert not any(person.away for person in three)


def test_a_result_says_that_the_host_has_left(party, table):
    pat, sam = table
    party.play()
    pat.press(GoHome())
    assert str(sam.tab.page.scene.result.remark).startswith("Pat is away.")


def test_a_guests_seats_panel_says_who_is_away_and_where_a_bot_plays(party, three):
    pat, sam, kim = three
    seats = kim.press(routes.Seats()).tab.page.markup
    assert "At the table" in seats["panel"] and ">You<" in seats["panel"]
    sam.press(GoHome())
    assert "Away from the page" in seats["panel"]
    pat.press(StandIn(1, True)).press(GoHome())
    assert "A bot has the seat" in seats["panel"] and "The host, away" in seats["panel"]


def test_a_friend_who_never_left_can_ask_for_the_seat_and_the_host_can_put_it_off(party, table):
    pat, sam = table
    assert pat.press(StandIn(1, True)).offer is None
    sam.answer("Ask for it back")
    assert pat.answer("Not now").offer is None
    sam.answer("Ask for it back")
    assert pat.answer("Give seat back").offer is sam.offer is None


def test_nobody_says_a_bots_lines_while_it_plays_their_seat(party):
    pat, sam, _ = party.host(**{"cutthroat.target": "6"}), *map(party.guest, ("Sam", "Kim"))
    pat.tap("Deal").press(StandIn(1, True))
    results = set()
    party.play(lambda: results.update(person.tab.page.scene.result for person in party.people))
    assert {result.reaction for result in results - {None}} == {None}
    assert sam.tab.page.scene.result.moment == "win"


def test_a_late_friend_takes_the_bots_seat_with_one_tap(party, table):
    pat, sam = table
    lee = party.guest("Lee")
    assert str(pat.offer.words) == "Lee wants to play."
    assert pat.answer("Give Owl’s seat").offer is None
    assert [player.name for player in sam.tab.session.state.players] == ["Pat", "Sam", "Lee"]
    party.play()
    assert "Deals checked" in sam.tab.page.markup["table"]
    assert "didn’t help shuffle" in lee.tab.page.markup["table"]


def test_a_friend_who_comes_between_games_plays_the_rematch_and_keeps_only_that(party, table):
    pat, _ = table
    party.play()
    lee = party.guest("Lee")
    pat.answer("Give Owl’s seat").reload()
    assert "You have a seat" in lee.wire.markup and not lee.browser.history.rows
    pat.tap("Rematch")
    table[1].tap("Rematch")
    party.play()
    assert "Deals checked" in lee.tab.page.markup["table"] and len(lee.browser.history.rows) == 1


def test_a_friend_changes_device_between_games_and_changes_back(party, three):
    pat, sam, _ = three
    party.play()
    tablet = party.guest("sam")
    assert str(pat.offer.words) == "sam is on another device."
    assert [str(button.label) for button in pat.offer.buttons] == ["Give Sam’s seat", "No"]
    pat.answer("Give Sam’s seat")
    assert tablet.tab.page.scene.result and pat.offer is None
    sam.tap("Ask again")
    pat.answer("Give sam’s seat")
    assert sam.tab.page.scene.result and "moved to another device" in tablet.wire.markup


def test_the_offer_goes_when_it_is_declined_or_the_friend_gives_up(party, three):
    pat = three[0]
    lee = party.guest("Lee")
    assert pat.answer("No").offer is None and "didn’t save you a seat" in lee.wire.markup
    lee.tap("Ask again")
    assert pat.offer
    lee.press(GoHome())
    assert pat.offer is None


def test_a_full_lobby_offers_to_move_a_seat(party):
    pat, *_ = party.host(), party.guest("Sam"), party.guest("Kim")
    assert "Every seat is taken." in pat.wire.markup
    tablet = party.guest("Kim")
    pat.answer("Give Kim’s seat")
    assert "You have a seat" in tablet.wire.markup


def test_a_table_closed_after_the_game_says_so_and_promises_no_rematch(party, three):
    pat, sam, _ = three
    party.play()
    assert all(person.tab.page.scene.result.rematch for person in three)
    pat.press(CloseTable())
    result = sam.tab.page.scene.result
    assert str(result.remark).startswith("This table is closed.") and not result.rematch
