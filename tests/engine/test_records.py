import textwrap

import pytest
from hypothesis import given
from hypothesis import strategies as st

from euchre3 import Game
from euchre3.engine import records
from euchre3.engine.records import MAX_LENGTH
from tests.support import CUTTHROAT, EXCHANGE, FIXTURES, deal, game_of, play

RECORD = (FIXTURES / "record-1.txt").read_text()
GAME = Game.from_text(RECORD)


def test_a_version_1_record_opens_whole():
    assert (GAME.seed, GAME.rules.target, GAME.scores, GAME.winner) == (7, 5, (5, 2, 3), 0)
    assert GAME.to_text() == RECORD


def test_a_game_from_a_set_position_round_trips():
    game = game_of(deal(EXCHANGE, 1, moves="swap", scores=(3, 9, 0)))
    assert (game.set_position, GAME.set_position) == (True, False)
    assert "Position: 3 9 0" in game.to_text()
    assert Game.from_text(game.to_text()) == game


@pytest.mark.parametrize(
    "handled",
    [
        RECORD.replace("\n", "\r\n"),
        RECORD.replace("\n", "\r"),
        "\ufeff" + RECORD,
        RECORD.upper(),
        RECORD.lower(),
        RECORD.replace("\n", "  \n\n\t"),
        RECORD.replace(" ", "\u00a0"),
        f"Subject: last night's game\n\n{RECORD}\nSent: from my phone",
        textwrap.fill(RECORD, 23),
        "\n".join(textwrap.fill(line, 20) for line in RECORD.splitlines()),
        textwrap.indent(RECORD, "> "),
    ],
    ids=range(11),
)
def test_a_record_survives_handling(handled):
    assert Game.from_text(handled) == GAME


def line_of(text):
    return RECORD[: RECORD.index(text)].count("\n") + 1


@pytest.mark.parametrize(
    ("old", "new", "blamed", "message"),
    [
        ("record 1", "record 3", "record 1", "newer release"),
        ("cutthroat", "whist", "Game:", "exchange, partners or two-handed"),
        ("target=5", "target=99", "Rules:", "from 1 to 50"),
        ("dummy=on", "dummy=on dummy=off", "Rules:", "twice"),
        ("Seed: 7", "Seed: x", "Seed:", "whole number"),
        ("Deck: ", "Deck: 9C", "Deck:", "twice"),
        ("Hand: 2", "Hand: 3", "Hand: 2", "should be 2"),
        ("Bidding: ", "Bidding: swap; ", "Bidding:", "can't say “swap”"),
        ("Trick: ", "Trump: ", "Trick:", "found “Trump”"),
        ("Points: ", "Points: 9", "Points:", "the points should be"),
        ("stick_the_dealer=off", "stick_the_dealer=on", "Check:", "altered"),
    ],
)
def test_a_fault_names_its_line(old, new, blamed, message):
    with pytest.raises(ValueError, match=f"^Line {line_of(blamed)}: .*{message}"):
        Game.from_text(RECORD.replace(old, new, 1))


def test_a_record_cut_anywhere_is_refused():
    for length in range(len(RECORD.rstrip())):
        with pytest.raises(ValueError, match=r"^Line \d+: (the record is cut short|not a record)"):
            Game.from_text(RECORD[:length])


def test_a_save_writes_only_the_hand_that_changed_however_long_the_game(monkeypatch):
    game = Game.new(CUTTHROAT, 1)
    for _ in range(300):
        game = play(game, "pass;" * 6).next_hand()
    game.to_text()
    written, write = [], records._hand_lines
    monkeypatch.setattr(records, "_hand_lines", lambda hand: written.append(hand) or write(hand))
    game = game.play("pass")
    game.to_text()
    assert written == [game.hand]


def test_a_huge_text_is_refused():
    with pytest.raises(ValueError, match="500,000"):
        Game.from_text(RECORD + " " * MAX_LENGTH)


@given(
    st.integers(0, len(RECORD)), st.integers(0, 30), st.text(max_size=6) | st.text("0123JH:; \n")
)
def test_a_mangled_record_is_the_same_game_or_names_a_line(start, length, insert):
    mangled = RECORD[:start] + insert + RECORD[start + length :]
    try:
        game = Game.from_text(mangled)
    except ValueError as error:
        assert str(error).startswith("Line ")
    else:
        assert game == GAME
