from urllib.parse import parse_qsl

import pytest

from euchre3 import Rules
from euchre3.features.rule_sets.stored import RuleSet
from euchre3.session.players import seat_players
from euchre3.session.settings import Settings
from euchre3.session.setup import Parameters, Setup
from euchre3.storage.save import Save


def read(query):
    return Parameters.read(parse_qsl(query, keep_blank_values=True))


def test_a_link_names_a_game():
    link = read("GAME=Cutthroat&seed=+7&level=casual&dummy=off&stick_the_dealer=1&utm_source=x")
    rules = Rules("cutthroat", dummy=False, stick_the_dealer=True)
    assert (link.setup, link.ignored) == (
        Setup(rules, (None, "casual", "casual"), ("", "", ""), seed=7),
        (),
    )
    assert link.setup.deal().assists == {"seed"}


@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        ("level=god", "it can be"),
        ("seed=-1", "whole number"),
        ("target=0", "from 1 to 50"),
        ("target=", "from 1 to 50"),
        ("dummy=off", "doesn't apply to Exchange"),
        ("lone_march_points=1", "from 2"),
        ("color=red", "no such setting"),
        ("game=cutthroat", "twice"),
    ],
)
def test_a_bad_parameter_is_named_and_ignored(bad, cause):
    link = read(f"game=exchange&{bad}")
    ((name, word, why),) = link.ignored
    assert f"{name}={word}" == bad and cause in why
    assert link._replace(ignored=()) == read("game=exchange")


def test_links_to_the_same_game_share_an_origin_in_every_release():
    origin = read("game=exchange&seed=7&level=casual").origin
    assert origin == read("seed=7&level=casual&pace=slow&target=10&game=exchange").origin
    assert origin == "link-6c826a22132e"
    assert origin != read("game=exchange&seed=8&level=casual").origin


@pytest.mark.parametrize(
    ("query", "ruthless"), [("ruthless=on", True), ("Ruthless=ON", True), ("level=strong", False)]
)
def test_bots_are_ruthless_only_if_asked_and_a_save_and_its_rematch_remember(query, ruthless):
    link = read(query)
    save = Save.from_text(link.setup.deal().to_text())
    assert (link.starts_a_game, save.ruthless, Setup.like(save).ruthless) == (True, *[ruthless] * 2)
    assert (link.origin == read("level=strong").origin) is not ruthless
    assert Setup.from_form({"ruthless": "on" if ruthless else "off"}).ruthless is ruthless


@pytest.mark.parametrize(
    "typed", ["two-handed", "Two+Handed", "twohanded", "two_handed", "2-handed"]
)
def test_two_handed_is_read_as_people_type_it(typed):
    link = read(f"game={typed}")
    assert (link.setup[:2], link.ignored) == ((Rules("two-handed"), (None, "strong")), ())


@pytest.mark.parametrize(
    "rules",
    [Rules("partners", defend_alone=True, lead_left_of_loner=True), Rules("two-handed", target=7)],
)
def test_a_named_set_for_four_or_two_comes_back_from_its_link(rules):
    link = read(RuleSet.of("Ours", rules).link("").removeprefix("?"))
    assert (link.setup.rules, link.rules_name, link.ignored) == (rules, "Ours", ())


def test_the_form_seats_each_bot_at_its_level():
    form = {"game": "partners", "seat1": "beginner", "seat3": "expert", "ruthless": "on"}
    save = Setup.from_form(form).deal()
    seated = [("You", None), ("Fox", "beginner"), ("Hare", "strong"), ("Owl", "expert")]
    assert ([each[:2] for each in save.players], save.ruthless) == (seated, True)


@pytest.mark.parametrize(
    ("game", "people"),
    [("partners", seats) for seats in ("02", "01", "13", "012", "0123")] + [("two-handed", "01")],
)
def test_any_mix_of_people_keeps_its_seats_in_a_rematch(game, people):
    form = {"game": game, "seat0": "bot"} | {f"seat{seat}": "person" for seat in people}
    save = Setup.from_form(form).deal()
    assert "".join(f"{seat}" for seat, each in enumerate(save.players) if not each.level) == people
    again = Setup.like(save).deal()
    assert [each[:2] for each in again.players] == [each[:2] for each in save.players]


def test_looks_alone_start_no_game():
    assert not read("pace=fast&theme=light&game=whist").starts_a_game


def test_the_form_applies_only_the_chosen_games_rules():
    form = {"game": "exchange", "exchange.target": "5", "exchange.lone_march_points": ""}
    assert Setup.from_form(form | {"cutthroat.dummy": "off"}).rules == Rules("exchange", target=5)


def test_a_lone_person_is_turned_to_seat_0():
    form = {"seat0": "expert", "seat1": "person", "name1": "Zoë", "level": "casual"}
    players = Setup.from_form(form).deal().players
    assert [each[:2] for each in players] == [("Zoë", None), ("Fox", "casual"), ("Owl", "expert")]


@pytest.mark.parametrize(
    ("levels", "names", "seated"),
    [
        ((None, "casual", None), ("Ann", "", "fox"), ["Ann", "Hare", "fox"]),
        ((None, "casual", "casual"), ("OWL", "", ""), ["OWL", "Fox", "Hare"]),
        ((None, None, None), ("Ann", "ann", ""), ["Ann", "ann (2)", "Player 3"]),
    ],
)
def test_names_differ_and_it_is_the_bot_that_takes_another(levels, names, seated):
    assert [player.name for player in seat_players(levels, names)] == seated


def test_settings_that_are_missing_or_unknown_are_the_standard_ones():
    assert Settings.from_form({"pace": "warp", "confirm": "on"}) == Settings(confirm=True)


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("Grandma%27s+<b>Rules", "Grandma's <b>Rules"),
        ("+Two%0A%E2%80%AElines+", "Two lines"),
        ("x" * 99, "x" * 16 + "…" + "x" * 7),
        ("", ""),
    ],
)
def test_a_link_may_name_its_rules_and_is_still_the_same_game(typed, name):
    link, plain = read(f"game=classic&target=7&Name={typed}"), read("game=classic&target=7")
    assert link == plain._replace(rules_name=name)
