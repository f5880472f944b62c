import pytest

from euchre3.app import notices, routes
from euchre3.app.commands import GoHome
from euchre3.features.invite import words
from euchre3.features.invite.taps import JoinTable, PickTableGame, TypeName
from euchre3.session.remote.invite import Invite
from euchre3.session.remote.relays import Connectivity
from tests.features.invite.fake_wire import RELAY, SPARE
from tests.support import FIXTURES


def test_nothing_connects_until_a_guest_has_a_name_and_joins(party):
    party.host()
    sam = party.person("Sam").press(routes.Invited(party.link))
    assert "data-move" not in sam.wire.markup
    assert sam.press(JoinTable()).type_name().wire.lines == []
    assert 'data-move="join"' in sam.wire.markup
    assert "You have a seat" in sam.tap("Join").wire.markup
    assert sam.tab.routes == (routes.Lobby(sam.wire.lines[0].invite.table),)


@pytest.mark.parametrize("is_told", [False, True])
def test_an_invite_that_is_open_in_two_tabs_takes_one_seat(party, is_told):
    pat = party.host()
    sam = party.person("Sam").press(routes.Invited(party.link)).type_name()
    second = sam.browser.tab(stack=sam.tab.routes)
    sam.press(JoinTable())
    second.hear_of_storage() if is_told else second.press(JoinTable())
    party.settle()
    assert second.routes[-1] == routes.OVERTAKEN
    second.back()
    sam.tab.hear_of_storage()
    party.settle()
    assert "You have a seat" in sam.wire.markup
    assert [str(row.name) for row in pat.wire.scene.seats[1:]] == ["Sam", "Owl"]


def test_a_guest_picks_their_name_from_those_used_on_their_device(party):
    pat, guest = party.host(), party.person("")
    guest.browser.disk.texts["pad"] = (FIXTURES / "score-pad-2.json").read_text()
    assert "Lou" in guest.press(routes.Invited(party.link)).wire.markup
    assert "Lou" not in guest.press(TypeName("m")).wire.markup
    guest.tap("Margaret").tap("Join")
    assert "Margaret" in pat.wire.markup


def test_a_long_name_that_a_guest_picks_is_marked_as_shortened(party):
    pat, guest = party.host(), party.person("")
    pad = (FIXTURES / "score-pad-2.json").read_text()
    guest.browser.disk.texts["pad"] = pad.replace("Margaret", "Margaret Vanderberg")
    guest.press(routes.Invited(party.link)).tap("Margaret Vanderberg").tap("Join")
    assert "Margaret Vander…" in pat.wire.markup


def test_guests_see_the_hosts_game_and_a_name_stays_text(party):
    pat = party.host()
    assert pat.wire.scene.action.intent is None
    guest = party.guest("<img src=x>")
    pat.press(PickTableGame("classic"))
    assert "Classic to 10" in guest.wire.markup
    assert 'data-move="deal"' in pat.wire.markup
    assert "&lt;img src=x&gt;" in pat.wire.markup and "<img" not in pat.wire.markup


def test_the_link_holds_when_the_host_goes_back_and_invites_again(party):
    pat, sam = party.host(), party.guest("Sam")
    pat.press(GoHome())
    assert "away from the page" in sam.wire.markup and pat.wire.lines == []
    assert pat.press(routes.Lobby()).wire.scene.link == party.link
    assert "away from the page" not in sam.wire.markup


def test_a_link_that_cannot_be_shared_is_shown_to_copy(party):
    pat = party.host()
    pat.wire.sharing = "failed"
    assert f">{party.link}</textarea>" in pat.tap("Send the link").wire.markup


def test_whoever_has_no_seat_is_told_why(party):
    pat, sam, _, lee = party.host(), *map(party.guest, ("Sam", "Kim", "Lee"))
    assert "asked to make room" in lee.wire.markup
    pat.tap("Remove")
    assert "didn’t save you a seat" in sam.wire.markup and "You have a seat" in lee.wire.markup
    pat.tap("Deal")
    party.play()
    pat.press(GoHome())
    assert "The host is away" in party.guest("Ann").wire.markup


def test_a_guest_who_comes_while_the_host_is_away_gets_a_seat_later(party):
    pat = party.host().press(GoHome())
    sam = party.guest("Sam")
    assert "The host is away" in sam.wire.markup
    pat.press(routes.Lobby())
    assert "You have a seat" in sam.wire.markup


@pytest.mark.parametrize(
    ("place", "message"),
    [
        (routes.Invited("#t1-abcdefghijklmnop"), "damaged or cut short"),
        *(
            (routes.Invited(start), "damaged or cut short")
            for start in ("#t1", "#t1%2Dabc", "#%20t1-abc", "#t1%E2%80%8B-abc")
        ),
        (routes.Invited("#t7-abcdefghijklmnop"), "newer release"),
        (routes.SharedTable("0123"), words.TABLE_GONE),
        (routes.Lobby("damaged"), "can’t be opened"),
    ],
)
def test_what_cannot_be_opened_gets_a_plain_message(party, place, message):
    sam = party.person("Sam")
    sam.browser.disk.texts["table:damaged"] = "{"
    assert message in sam.press(place).wire.markup
    assert sam.wire.lines == []
    assert sam.tap("Start screen").tab.routes == ()


def test_a_site_without_relays_says_so(browser):
    tab = browser.tab(stack=(routes.Invited("#t1-abc"),))
    assert (tab.page.notices, tab.routes) == ([notices.NO_REMOTE_PLAY], ())


def test_a_host_can_check_relays_and_choose_others(party):
    pat = party.host().tap("Relays")
    pat.tab.fill("relays-typed", "http://relay.example")
    assert "is not a relay’s address" in pat.tap("Use these").tab.problem
    pat.tab.fill("relays-typed", f" WSS://Relay.Example/,\r\n{RELAY}")
    checked = pat.tap("Check the connection").tab.page.markup["panel"]
    assert checked.index("Can’t be reached") < checked.index("Works")
    (line,) = pat.tap("Use these").wire.lines
    assert [each.addresses for each in line.relay_sets] == [(RELAY,)]


def test_relays_can_be_chosen_before_any_is_contacted(party):
    pat = party.person("Pat").press(routes.Relays())
    pat.tab.fill("relays-typed", SPARE)
    assert pat.tap("Use these").wire.lines == []
    assert pat.press(GoHome()).press(routes.Lobby()).wire.lines[0].invite.relays.addresses == (
        SPARE,
    )


def test_the_link_waits_for_relays_that_work(party):
    party.working = {SPARE}
    pat = party.person("Pat")
    pat.wire.answering.clear()
    assert "Getting your link ready" in pat.press(routes.Lobby()).type_name().wire.markup
    party.wait(1)
    assert "data-invite" not in pat.wire.markup and not pat.browser.saved_games.table_entries()
    pat.browser.run(pat.wire.answering.set)
    party.link = pat.wire.scene.link
    assert Invite.from_text(party.link).relays.addresses == (SPARE,)
    assert "Pat" in party.guest("Sam").wire.markup
    party.wait(600)
    assert pat.wire.searches == 1


def test_with_no_relay_the_lobby_says_so_and_tries_less_and_less_often(party):
    party.working = set()
    pat = party.host()
    assert "can’t connect your table" in pat.wire.markup and party.link == ""
    party.wait(600)
    assert pat.wire.searches == 6
    party.working = {RELAY}
    party.wait(300)
    assert pat.wire.scene.link and "Connected" in pat.wire.markup


def test_the_host_can_try_again_at_once(party):
    party.working = set()
    pat = party.host()
    party.working = {RELAY}
    assert pat.tap("Try again now").wire.scene.link


def test_a_friend_follows_the_host_to_other_relays_and_the_old_link_still_works(party):
    pat, sam = party.host(), party.guest("Sam")
    pat.tap("Relays").tab.fill("relays-typed", SPARE)
    pat.tap("Use these").tab.back()
    kim = party.guest("Kim")
    party.working = {SPARE}
    sam.reload()
    pat.reload().tap("Deal")
    party.play()
    assert sam.tab.page.scene.result.winner == kim.tab.page.scene.result.winner is not None


def test_a_lobby_whose_relays_die_finds_others_and_says_to_send_the_link_again(party):
    pat, sam = party.host(), party.guest("Sam")
    party.working = {SPARE}
    party.wait(75)
    assert "Send it again" in pat.wire.markup and "Away from the page" in pat.wire.markup
    sam.press(GoHome()).press(routes.Invited(pat.wire.scene.link))
    assert "You have a seat" in sam.wire.markup and "Away from" not in pat.wire.markup


def test_relays_that_are_found_after_the_deal_are_not_used(party):
    pat, _ = party.host(), party.guest("Sam")
    pat.wire.answering.clear()
    pat.tap("Relays").tab.fill("relays-typed", SPARE)
    pat.tap("Use these").tab.back()
    pat.tap("Deal").browser.run(pat.wire.answering.set)
    party.wait(60)
    assert [each.addresses for each in pat.wire.lines[0].relay_sets] == [(RELAY,)]
    assert pat.wire.searches == 2


def test_a_page_that_cannot_write_does_not_say_connected(party):
    party.host()
    sam = party.guest("Sam")
    sam.wire.can_write = False
    party.settle()
    assert "Can’t send" in sam.wire.markup and "Connected" not in sam.wire.markup
    assert sam.tab.page.notices == [words.NO_CONNECTION[Connectivity.READ_ONLY]]


@pytest.mark.parametrize("leave", [lambda pat: pat.press(GoHome()), lambda pat: pat.die()])
def test_nobody_is_promised_a_seat_while_the_host_is_away(party, leave):
    pat, *_ = party.host(), party.guest("Sam"), party.guest("Kim")
    leave(pat)
    lee = party.guest("Lee")
    assert "seat" not in lee.wire.markup
    party.wait(40)
    assert "The host is away" in lee.wire.markup and "seat" not in lee.wire.markup


def test_an_invite_opens_with_its_hyphen_escaped(party):
    party.host()
    party.link = party.link.replace("-", "%2D")
    assert "You have a seat" in party.guest("Sam").wire.markup


def test_an_invite_can_be_pasted_into_open(party):
    party.host()
    sam = party.person("Sam").press(routes.Open())
    sam.tab.fill("open-text", f"Come and play: {party.link}")
    assert "You have a seat" in sam.tap("Open").type_name().tap("Join").wire.markup


def test_a_guest_who_was_removed_can_ask_again(party):
    pat, sam = party.host(), party.guest("Sam")
    pat.tap("Remove")
    assert "You have a seat" in sam.tap("Ask again").wire.markup


def test_closing_the_lobby_ends_its_link_and_the_next_has_another(party):
    pat = party.host().tap("End this table").tap("End it for everyone").tap("Start screen")
    assert "This table is closed" in party.guest("Sam").wire.markup
    assert pat.press(routes.Lobby()).wire.scene.link not in ("", party.link)
