"""Which totals are queried, how the standings are ranked, and the stored format."""

import json
from itertools import product

import pytest

from euchre3.engine.rules import Rules
from euchre3.features.night.model import Format, Night, NightRound, TableResult
from euchre3.features.night.rounds import Round
from euchre3.features.night.standings import standings, verdict
from euchre3.features.night.stored import read_night, write_night
from euchre3.features.night.totals import doubt, read_points
from tests.support import FIXTURES, random_game

PARTNERS, NONE = Rules("partners"), (0, 0, 0, 0)
STORED = (FIXTURES / "night-1.json").read_text("utf-8")


def test_eight_hands_of_partners_give_8_to_16_points_and_a_loner_4():
    for loners, (one, other) in product((0, 1), product(range(22), repeat=2)):
        rest = one - 4 * loners
        fewest_hands = (rest + 1) // 2 + (other + 1) // 2
        possible = rest >= 0 and fewest_hands <= 8 - loners <= rest + other
        assert (doubt(PARTNERS, 8, (one, other) * 2, (0, 0, loners, 0)) == "") == possible


@pytest.mark.parametrize("game", ["partners", "exchange", "cutthroat", "classic"])
def test_no_score_that_the_engine_reaches_is_queried(game):
    rules = Rules(game)
    for seed in range(4):
        played = random_game(rules, seed)
        called = [hand.board for hand in played.hands if hand.board.contract]
        loners = [
            sum((b.called.maker, b.called.alone, b.maker_tricks) == (seat, True, 5) for b in called)
            for seat in rules.seats
        ]
        for hands in (len(called), 0):
            assert doubt(rules, hands, played.scores, loners) == ""


@pytest.mark.parametrize(
    ("game", "hands", "points", "loners", "cause"),
    [
        ("partners", 8, (3, 4, 3, 4), NONE, "too few for 8 hands"),
        ("partners", 8, (3, 9, 3, 9), (1, 0, 0, 0), "A loner is worth 4"),
        ("partners", 1, (8, 0, 8, 0), (1, 0, 1, 0), "more loners than 1 hand"),
        ("partners", 0, (9, 7, 9, 7), NONE, "nobody has that many"),
        ("partners", 0, (10, 10, 10, 10), NONE, "can’t end in a tie"),
        ("partners", 0, (11, 10, 11, 10), NONE, "would have ended"),
        ("partners", 0, (13, 2, 13, 2), NONE, "would have ended"),
        ("partners", 0, (13, 2, 13, 2), (0, 0, 1, 0), ""),
        ("exchange", 9, (19, 0, 0), (0, 0, 0), "can’t add up"),
        ("exchange", 9, (18, 18, 0), (0, 0, 0), ""),
        ("exchange", 19, (99, 99, 99), (0, 0, 0), "can’t add up"),
    ],
)
def test_a_query_names_its_cause(game, hands, points, loners, cause):
    said = doubt(Rules(game), hands, points, loners)
    assert cause in said and bool(said) == bool(cause)


def test_points_are_read_as_people_type_them():
    assert [*map(read_points, ("7", " 07 ", "７", "7.", "−2"))] == [7, 7, 7, 7, -2]
    for text in ("", "7.5", "seven", "100", "1 2"):
        with pytest.raises(ValueError, match=r"(?i)points"):
            read_points(text)


def night_of(*rounds):
    """Each round is its one table, who sits out, the sides' points and the seats' loners."""
    played = tuple(
        NightRound(Round((table,), out), Format(), (TableResult(points * 2, loners),))
        for table, out, points, loners in rounds
    )
    return Night("a", "2027-03-04", tuple("ABCDE"), (0, 1, 2, 3, 4), {}, played)


def places(night):
    return " ".join(f"{line.place}{line.name}" for line in standings(night))


def test_sitting_out_scores_the_rooms_average_until_you_have_your_own():
    rounds = (
        ((0, 1, 2, 3), (4,), (7, 4), NONE),
        ((4, 1, 2, 3), (0,), (9, 2), NONE),
        ((4, 0, 2, 3), (1,), (4, 6), NONE),
    )
    for count, points in ((1, (55,)), (2, (90, 90)), (3, (65, 90, 40))):
        lines = {line.name: line for line in standings(night_of(*rounds[:count]))}
        assert (lines["E"].rounds, lines["E"].won) == (points, count > 1)
    unplayed = night_of(rounds[0], ((4, 1, 2, 3), (0,), (), ()))
    assert {line.name: line.total for line in standings(unplayed)}["A"] == 70


def test_ties_go_to_rounds_won_and_then_loners_and_are_then_shared():
    shared = night_of(((0, 1, 2, 3), (), (6, 6), NONE))
    assert places(shared) == "1A 1B 1C 1D" and {line.won for line in standings(shared)} == {0}
    loner = night_of(((0, 1, 2, 3), (), (7, 5), (0, 0, 1, 1)))
    assert places(loner) == "1C 2A 3D 4B"
    assert str(verdict(loner, standings(loner))) == "C wins with 7, on loners."
    won = night_of(*(((0, 1, 2, 3), (), p, (1, 0, 0, 0)) for p in ((5, 6), (5, 6), (7, 5))))
    assert places(won) == "1B 1D 3A 4C"
    assert str(verdict(won, standings(won))) == "B and D share the win with 17."


def test_version_1_opens_whole():
    night = read_night(STORED)
    assert read_night(write_night(night)) == night
    assert (night.names[-1], night.current, len(night.rounds)) == ("José", 2, 8)
    assert night.rounds[0].results[0][:2] == ((9, 4, 9, 4), (1, 0, 0, 0))
    assert [each.calls for each in night.table(1, 0).result.records] == [8, 0, 0, 0]
    assert night.table(0, 0).rules.stick_the_dealer


@pytest.mark.parametrize(
    ("path", "value"),
    [
        (("started",), "Friday"),
        (("here",), [0, 1, 2, 99]),
        (("current",), 8),
        (("rounds",), []),
        (("rounds", 0, "seats"), {"tables": [[0, 1, 2, 2]]}),
        (("rounds", 0, "format", "hands"), 0),
        (("rounds", 0, "results"), []),
        (("rounds", 0, "results", 0, "points"), [9, 4, 8, 4]),
        (("rounds", 0, "results", 0, "loners"), [1]),
    ],
)
def test_damage_is_named(path, value):
    data = inner = json.loads(STORED)
    for key in path[:-1]:
        inner = inner[key]
    inner[path[-1]] = value
    with pytest.raises(ValueError, match=path[-1]):
        read_night(json.dumps(data))
