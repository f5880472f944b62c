"""The host picks partners, and is offered the game that fits whoever is there."""

from euchre3.app import routes
from euchre3.app.commands import GoHome
from euchre3.engine.moves import PASS
from euchre3.features.invite.taps import PickPartner, StandIn
from euchre3.features.table import taps

SHORT = {f"{game}.target": "1" for game in ("cutthroat", "partners", "two-handed")}


def labels(offer):
    return [str(button.label) for button in offer.buttons]


def partnerships(person):
    return [str(row.partnership) for row in person.wire.scene.seats]


def test_two_friends_are_opponents_or_partners_as_the_host_picks(party):
    pat, sam = party.host(game="partners", level="expert", **SHORT), party.guest("Sam")
    assert "An expert bot" in pat.wire.markup and "Allow hints" in pat.wire.markup
    assert partnerships(sam)[3] == "Your partner"
    pat.press(PickPartner(sam.wire.lines[0].key))
    assert partnerships(sam)[0] == partnerships(pat)[2] == "Your partner"
    assert str(sam.wire.scene.seats[2].partnership) == "Your partner is Pat"
    pat.tap("Deal")
    party.play()
    pat.answer("Change partners").press(PickPartner("bot"))
    assert "Deals checked" in sam.tab.page.markup["table"] and sam.wire.scene is None
    assert not sam.tab.page.scene.result.rematch
    assert partnerships(sam.tap("Next game"))[3] == "Your partner"


def test_a_fourth_waits_out_the_game_is_dealt_in_and_then_one_leaves(party):
    pat, sam, kim = party.host(**SHORT), party.guest("Sam"), party.guest("Kim")
    link = party.link
    pat.tap("Deal")
    lee = party.guest("Lee")
    assert "when it ends, the host will be asked" in lee.wire.markup
    assert pat.answer("After this game").offer is None
    party.play()
    assert labels(pat.offer) == ["Play Partners", "No"]
    sam.tap("Rematch")
    assert pat.answer("Play Partners").reload().wire.scene.link == link
    assert "You have a seat" in sam.wire.markup and "You have a seat" in lee.wire.markup
    pat.tap("Deal")
    assert len(kim.tab.page.scene.plates) == 3
    assert len(kim.tap("Next game").tab.page.scene.plates) == 4
    assert kim.tab.page.scene.primer and lee.tab.page.scene.primer
    party.play()
    assert all("Deals checked" in each.tab.page.markup["table"] for each in (sam, kim, lee))
    assert [len(each.browser.history.rows) for each in party.people] == [2, 2, 2, 1]

    sam.press(GoHome())
    assert str(pat.offer.words) == "Sam has left."
    pat.answer("Play Cutthroat")
    assert [str(row.name) for row in pat.wire.scene.seats[1:]] == ["Lee", "Kim"]
    sam.press(routes.Invited(link))
    assert labels(pat.offer) == ["Play Partners", "No"]


def test_a_third_in_the_lobby_of_two_handed_brings_an_offer_of_three_handed(party):
    pat, _, kim = party.host(game="two-handed"), party.guest("Sam"), party.guest("Kim")
    pat.answer("Play Cutthroat")
    assert "You have a seat" in kim.wire.markup and pat.offer is None


def test_the_host_changes_the_game_from_seats_only_between_games(party):
    pat, _ = party.host(**SHORT), party.guest("Sam")
    assert "Change the game or seats" not in pat.tap("Deal").press(routes.Seats()).tab.labels
    pat.tab.back()
    party.play()
    pat.press(routes.Seats()).tap("Change the game or seats")
    assert pat.tab.panel is None and 'data-move="deal"' in pat.wire.markup


def test_a_move_that_a_bot_made_for_you_is_not_called_yours(party, three):
    pat, sam, _ = three
    while not sam.asked:
        next(person for person in three if person.asked).press(taps.Play(PASS))
    pat.press(StandIn(1, True)).press(StandIn(1, False))
    told = sam.reload().tab.page.markup["table"]
    assert "A bot " in told and " for you." in told
    assert " for you." not in pat.tab.page.markup["table"]
