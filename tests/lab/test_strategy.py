from xml.etree import ElementTree

import pytest

from euchre3 import Rules
from euchre3.engine.named_games import GAMES
from euchre3.lab import strategy
from euchre3.lab.bids import costs_of_following
from euchre3.lab.census import Trumps, bids_by_seat, choices, outcomes
from tests.support import EXCHANGE, deal


def test_a_lone_march_is_counted_as_what_it_was():
    hands = ("9C TC 9D TS QS", "JH JD AH KH 9S", "")
    moves = "keep; keep; swap; pass; call H alone; discard 9S"
    hand = deal(EXCHANGE, 0, hands=hands, upcard="QH", moves=moves)
    while hand.to_act is not None:
        hand = hand.play(hand.legal_moves()[0])
    counted = {name: answer for name, answer in outcomes(hand) if answer}
    assert counted == {"picked up": 1, "march": 1, "alone": 1, "points": 4 / 3, "dealer's edge": -2}
    bids = list(choices(hand))
    assert [answer for (name, _), answer in bids if name == "swap"] == [False, False, True]
    assert bids[3:] == [
        (("call", Trumps(1, "none")), False),
        *(((name, Trumps(5, "both")), True) for name in ("call", "call alone", "make")),
    ]


def test_round_two_is_filed_under_the_longest_suit_that_could_be_named():
    hands = ("", "JH JD AH 9S TS", "")
    hand = deal(Rules("classic"), 0, hands=hands, upcard="QS", moves="pass; pass; pass; call H")
    while hand.to_act is not None:
        hand = hand.play(hand.legal_moves()[0])
    assert dict(outcomes(hand))["round two"]
    assert list(choices(hand))[3:] == [
        ((name, Trumps(3, "both")), True) for name in ("name", "make named")
    ]


def test_bids_are_counted_by_the_seat_from_the_dealer():
    hands = ("", "", "", "JH JD AH KH QH")
    moves = "pass; pass; pass; pass; pass; call H alone"
    hand = deal(Rules("partners"), 1, hands=hands, upcard="9D", moves=moves)
    while hand.to_act is not None:
        hand = hand.play(hand.legal_moves()[0])
    answers = dict(bids_by_seat(hand))
    assert {question for question, answer in answers.items() if answer} == {
        (name, 2) for name in ("next", "next made", "seat alone")
    }
    assert {("orders", 0), ("next", 1), ("crosses", 2)} < set(answers)
    assert dict(outcomes(hand))["points"] == 2


@pytest.mark.parametrize(
    ("game", "cards", "upcard", "passes", "move"),
    [
        ("classic", "JD QD 9D TC 9S", "AD", 0, "pass"),
        ("classic", "JD QD 9D AC 9S", "AD", 0, "pass"),
        ("classic", "JD QD 9D AC 9S", "KD", 0, "call D"),
        ("classic", "JD AC 9C TS 9S", "9D", 2, "call D"),
        ("partners", "JD QD 9C TC 9S", "AD", 1, "call D"),
        ("partners", "JD QD 9D TC 9S", "AD", 2, "pass"),
        ("partners", "JD JH AC TC 9S", "AD", 3, "call D alone"),
        ("partners", "KH QH AC TC 9S", "AD", 4, "call H"),
        ("partners", "KH QH AC TC 9S", "AS", 4, "call C"),
    ],
)
def test_the_rules_of_thumb_go_by_the_seat_and_the_upcard(game, cards, upcard, passes, move):
    rules = Rules(game)
    hands = [cards if seat == passes % len(rules.seats) else "" for seat in rules.seats]
    hand = deal(rules, rules.seats[-1], hands=hands, upcard=upcard)
    for _ in range(passes):
        hand = hand.play("pass")
    view = hand.view(hand.to_act)
    bid = (view, {each: float(str(each) != move) for each in view.legal_moves()})
    assert [costs for costs in costs_of_following(game, [bid]).values() if costs] == [[0]]


def test_the_command_prints_the_table_and_draws_the_chart(tmp_path, capsys, monkeypatch):
    monkeypatch.setattr(strategy, "FEWEST_CASES", 3)
    strategy.main(["--games=2", "--deals=5", "--jobs=1", f"--chart={tmp_path / 'chart.svg'}"])
    games, four_seats, two_seats, safety, thumb = capsys.readouterr().out.split("\n\n")
    assert games.count("±") == 60
    assert "Seat 3" in four_seats and "Seat 1 | Dealer" in two_seats
    assert "9 to 6" in safety and all(game.title in thumb for game in GAMES.values())
    labels = [element.text or "" for element in ElementTree.parse(tmp_path / "chart.svg").iter()]
    assert any(label.endswith("%") for label in labels)


def test_a_chart_that_cant_be_written_is_refused_before_the_games(tmp_path, capsys):
    with pytest.raises(SystemExit):
        strategy.main(["--chart", str(tmp_path / "missing" / "chart.svg")])
    assert "a folder that exists" in capsys.readouterr().err
