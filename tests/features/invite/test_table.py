"""A game across devices, through each device's real App."""

from random import Random

import pytest

from euchre3.app import routes
from euchre3.app.commands import DownloadRecord, GoHome
from euchre3.app.controls import Button, Face
from euchre3.app.routes import OVERTAKEN
from euchre3.engine.board import Phase
from euchre3.engine.named_games import GAMES
from euchre3.features.invite import words
from euchre3.features.invite.taps import StandIn
from euchre3.features.report.grading import card_in
from euchre3.features.table import taps
from euchre3.session.remote.device import SILENCE_SECONDS
from euchre3.session.remote.relays import Connectivity
from euchre3.session.remote.shuffle import DealCheck
from euchre3.session.remote.storing import read_device
from euchre3.session.remote.transport import CARDS_HIDDEN
from euchre3.storage.grades import stored_grades
from euchre3.storage.save import GameKind, Save
from tests.app.fake_page import parts_of


def filed(person):
    return [Save.from_text(row.save) for row in person.browser.history.rows.values()]


def true_game(host):
    (text,) = (t for key, t in host.browser.disk.texts.items() if key.startswith("table:"))
    return Save.from_text(read_device(text).to_data()["save"]).game


def to_a_card_of(party, person):
    party.play(lambda: person.asked and person.tab.session.state.board.phase is Phase.PLAY)


@pytest.mark.parametrize("game", ["cutthroat", "exchange"])
def test_a_whole_game_is_filed_on_each_device_and_reviewed_from_its_own_seat(party, game):
    people = party.host(game=game, **{f"{game}.target": "3"}), *map(party.guest, ("Sam", "Kim"))
    people[0].tap("Deal")

    def look():
        hands = true_game(people[0]).hands
        for seat, person in enumerate(people):
            shown = {f.card for f in parts_of(person.tab.page.scene) if isinstance(f, Face)}
            assert shown <= hands[person.tab.session.state.number - 1].view(seat).seen()

    party.play(look)
    (first,) = filed(people[0])
    assert (first.kind, first.game.rules.game) == (GameKind.REMOTE, game)
    for seat, person in enumerate(people):
        assert [(save.id, save.game, save.seat) for save in filed(person)] == [
            (first.id, first.game, seat)
        ]
        assert person.tab.page.scene.result.winner == first.game.winner
        assert (words.VERDICTS[DealCheck.FAIR] in person.tab.page.markup["table"]) == (seat > 0)
        assert not person.tap("Review").tab.problem
        person.press(GoHome()).press(routes.YourGames())
        assert person.tab.offered(routes.Review) and person.tab.offered(routes.SharedTable)


def test_each_device_grades_its_own_seat_as_it_plays_and_the_luck_only_at_the_end(party):
    people = party.host(**{"cutthroat.target": "4"}), party.guest("Sam")
    for person in people:
        person.browser.spare_time.set()
    people[0].tap("Deal")

    def entries(person):
        game_id = person.tab.session.transport.game_id
        return stored_grades(person.tab.page.store, game_id).get()

    party.play(lambda: all(person.tab.session.state.earlier for person in people))
    for seat, person in enumerate(people):
        names = [name.split()[:3] for name in entries(person) if not name.startswith("chosen")]
        assert names == [["marks", "1", str(seat)]]
    party.play()
    for seat, person in enumerate(people):
        card, (save,) = card_in(entries(person)), filed(person)
        assert card.decisions and card.score == save.game.scores[seat]
        assert "against strong bots" in person.tab.page.markup["table"]


@pytest.mark.parametrize("who", [0, 1], ids=["host", "guest"])
def test_no_screen_or_download_gives_the_seed_or_a_hidden_card_before_the_end(party, who):
    people = party.host(**{"cutthroat.target": "10"}), party.guest("Sam")
    person = people[who]
    people[0].tap("Deal")
    party.play(lambda: person.tab.session.state.earlier and person.asked)
    tab, game = person.tab, true_game(people[0])
    for place in (
        routes.AllCards(1),
        routes.Review(),
        routes.Share(),
        routes.Review(hand=1),
    ):
        tab.open(place)
        assert tab.problem == CARDS_HIDDEN
        tab.back()
    tab.open(routes.Hint())
    assert "hasn’t allowed hints" in tab.problem
    tab.back()
    revision = tab.session.state.revision
    assert person.press(taps.Undo()).tab.session.state.revision == revision
    ((_, download),) = person.press(DownloadRecord()).tab.page.downloads
    assert str(game.seed) not in download and "Deck" not in download
    assert list(person.browser.saved_games.contents()) == filed(person) == []
    person.press(GoHome()).press(routes.YourGames())
    (way_back,) = tab.offered(routes.SharedTable)
    assert person.press(way_back).tab.session.state.revision == revision


def test_the_host_can_allow_hints_for_everyone(party):
    pat, sam = party.host(), party.guest("Sam")
    pat.press(pat.wire.scene.boxes[0][-1].intent).tap("Deal")
    party.play(lambda: sam.asked)
    assert sam.tap("Hint").tab.offered(taps.Play)


def test_each_sees_whom_the_table_waits_for_and_whether_their_move_arrived(party, table):
    pat, sam = table
    to_a_card_of(party, sam)
    assert (sam.wire.called, pat.wire.called) == (True, False)
    assert pat.detail == "Waiting for Sam…"
    pat.wire.online = False
    held = len(sam.tab.page.scene.controls.hand)
    sam.move()
    assert (sam.detail, sam.wire.called) == ("Sending your move…", False)
    assert len(sam.tab.page.scene.controls.hand) == held - 1
    assert pat.tab.page.notices == [words.NO_CONNECTION[Connectivity.DOWN]]
    party.wait(SILENCE_SECONDS)
    assert sam.detail == "Pat is away. Your move will wait."
    sam.wire.online = False
    sam.reload()
    assert sam.detail == "Not connected. Your move will wait."
    pat.wire.online = sam.wire.online = True
    party.settle()
    assert sam.asked or sam.detail.endswith("Waiting for Pat…")
    assert pat.tab.page.notices == sam.tab.page.notices == []
    party.play()
    assert filed(sam)[0].game == filed(pat)[0].game


def test_a_reload_at_any_move_comes_back_to_the_same_table(party, table):
    def reload_each():
        for person in table:
            state = person.tab.session.state
            person.reload()
            assert person.tab.session.state == state._replace(events=())

    party.play(reload_each)
    assert [len(filed(person)) for person in table] == [1, 1]


def test_a_bot_minds_a_seat_and_a_new_device_takes_it_over(party, table):
    pat, sam = table
    party.play(lambda: sam.asked)
    sam.press(GoHome())
    assert "Away" in pat.tab.page.markup["table"]
    revision = pat.tab.session.state.revision
    pat.press(routes.Seats()).tap("Let a bot play").tab.back()
    assert pat.tab.session.state.revision > revision
    sam.press(routes.Invited(party.link))
    assert not sam.asked
    pat.press(routes.Seats()).tap("Give it back")
    tablet = party.guest("Sam")
    assert "started without you" in tablet.wire.markup
    pat.tap("Give it Sam’s seat").tab.back()
    assert "moved to another device" in sam.wire.markup and sam.tab.page.scene is None
    party.play()
    assert words.VERDICTS[DealCheck.UNSHARED] in tablet.tab.page.markup["table"]


def test_a_phrase_is_shown_and_read_out_and_then_goes(party, table):
    pat, sam = table
    pat.press(routes.Talk()).tap("Nice one")
    assert pat.tab.panel is None
    assert "Nice one" in sam.tab.page.markup["table"]
    assert sam.tab.page.scene.news == ("Pat: “Nice one”",)
    party.wait(4)
    assert "Nice one" not in sam.tab.page.markup["table"]
    party.play()
    sam.tap("Say").tap("Good game")
    assert str(pat.tab.page.scene.result.remark) == "Sam: “Good game”"


def test_a_rematch_waits_for_the_host_and_keeps_the_seats(party, table):
    pat, sam = table
    party.play()
    sam.tap("Rematch")
    assert "asked" in pat.tab.page.markup["table"] and sam.tab.page.scene.result
    pat.tap("Rematch")
    assert sam.tab.session.state.scores == (0, 0, 0)
    party.play()
    assert [save.seat for save in filed(sam)] == [1, 1]


def test_closing_the_table_takes_two_taps_and_tells_the_guests(party, table):
    pat, sam = table
    pat.press(routes.Seats()).tap("End this table")
    assert sam.tab.page.scene
    pat.tap("End it for everyone")
    assert "This table is closed" in sam.wire.markup and "This table is closed" in pat.wire.markup
    assert not sam.press(GoHome()).press(routes.YourGames()).tab.offered(routes.SharedTable)


def test_a_second_tab_takes_the_table_and_the_first_can_take_it_back(party, table):
    pat, _ = table
    first = pat.tab
    second = pat.browser.tab(stack=first.routes)
    first.hear_of_storage()
    assert first.routes[-1] == OVERTAKEN and len(pat.wire.lines) == 1
    first.back()
    second.hear_of_storage()
    assert second.routes[-1] == OVERTAKEN and len(pat.wire.lines) == 1
    party.settle()
    party.play()
    assert filed(pat)


def until_offered(party, person, tap):
    def offered():
        return person.asked and person.tab.offered(tap)

    party.play(offered)
    assert offered()
    return person.tab.session.state


def test_a_guests_claim_is_laid_down_on_every_table(party):
    pat, sam = party.host(**{"cutthroat.target": "30"}), party.guest("Sam")
    pat.tap("Deal")
    before, laid = until_offered(party, sam, taps.ClaimTheRest), []
    pat.tab.page.draw_table = lambda scene: laid.append({face.card for face in scene.laid})
    sam.press(taps.ClaimTheRest())
    assert set(before.view.cards) in laid
    assert sam.tab.page.scene.result and pat.tab.session.state.board.phase is Phase.OVER


def test_skipping_to_the_result_plays_only_ones_own_cards(party):
    pat, sam = party.host(**{"cutthroat.target": "30"}), party.guest("Sam")
    pat.tap("Deal")
    before = until_offered(party, sam, taps.SkipToResult)
    sam.press(taps.SkipToResult())
    assert pat.asked and not sam.asked
    pat.press(taps.SkipToResult())
    for person in (pat, sam):
        assert person.tab.page.scene.result and person.tab.session.state.number == before.number
    party.play(lambda: sam.asked)
    assert sam.asked


def test_a_guest_who_skips_whenever_it_can_never_holds_up_the_table(party):
    pat, sam = party.host(**{"cutthroat.target": "30"}), party.guest("Sam")
    pat.tap("Deal")
    skips = []

    def skip():
        if sam.tab.offered(taps.SkipToResult):
            skips.append(sam.press(taps.SkipToResult()))
        return len(skips) >= 2 and sam.asked

    party.play(skip)
    assert skips and (sam.asked or filed(sam))


def test_a_picked_face_and_the_evenings_tally_show_on_the_other_device(party):
    pat, sam = party.host(face0="Bear"), party.guest("Sam", face0="Frog")
    pat.tap("Deal")
    assert "#face-Frog" in pat.tab.page.markup["table"]
    assert "#face-Bear" in sam.tab.page.markup["table"]
    party.play()
    for person in (pat, sam):
        person.tap("Rematch")
    party.play()
    _, tally = sam.tab.page.scene.result.figures[-1]
    assert sum(int(wins) for _, wins in tally) == 2


@pytest.mark.parametrize("seed", range(2))
def test_any_taps_reloads_and_outages_end_in_the_same_game_everywhere(party, seed):
    rng, game = Random(seed), [*GAMES][seed % len(GAMES)]
    rules = {f"{game}.{rule}": "on" for rule in ("farmers_hand", "need_trump")}
    pat = party.host(game=game, **rules, **{f"{game}.target": "4"})
    people = [pat, *map(party.guest, ("Sam", "Kim")[: 1 + seed % 2])]
    pat.tap("Deal")
    while not all(filed(person) for person in people):
        person, chance = rng.choice(people), rng.random()
        scene = parts_of(person.tab.page.scene)
        offered = [part.intent for part in scene if isinstance(part, Button | Face)]
        if chance < 0.02:
            person.reload()
        elif chance < 0.1:
            person.wire.online = rng.random() < 0.7
            party.settle()
        elif chance < 0.12:
            pat.press(StandIn(1, rng.random() < 0.3))
        elif chance < 0.14:
            party.wait(rng.choice((5, 45)))
        elif chance < 0.5:
            person.move()
        elif intents := [intent for intent in offered if isinstance(intent, taps.Tap)]:
            person.press(rng.choice(intents))
    assert len({filed(person)[0].game for person in people}) == 1
