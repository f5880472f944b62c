from xml.etree import ElementTree

import pytest

from euchre3 import Rules
from euchre3.lab import strategy
from euchre3.lab.census import Trumps, choices, outcomes
from tests.support import EXCHANGE, deal


def test_a_lone_march_is_counted_as_what_it_was():
    hands = ("9C TC 9D TS QS", "JH JD AH KH 9S", "")
    moves = "keep; keep; swap; pass; call H alone; discard 9S"
    hand = deal(EXCHANGE, 0, hands=hands, upcard="QH", moves=moves)
    while hand.to_act is not None:
        hand = hand.play(hand.legal_moves()[0])
    counted = {name: answer for name, answer in outcomes(hand) if answer}
    assert counted == {"picked up": 1, "march": 1, "alone": 1, "dealer's edge": -2}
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


def test_the_command_prints_the_table_and_draws_the_chart(tmp_path, capsys, monkeypatch):
    monkeypatch.setattr(strategy, "FEWEST_CASES", 3)
    strategy.main(["--games", "2", "--jobs", "1", "--chart", str(tmp_path / "chart.svg")])
    assert capsys.readouterr().out.count("±") == 33
    labels = [element.text or "" for element in ElementTree.parse(tmp_path / "chart.svg").iter()]
    assert any(label.endswith("%") for label in labels)


def test_a_chart_that_cant_be_written_is_refused_before_the_games(tmp_path, capsys):
    with pytest.raises(SystemExit):
        strategy.main(["--chart", str(tmp_path / "missing" / "chart.svg")])
    assert "a folder that exists" in capsys.readouterr().err
