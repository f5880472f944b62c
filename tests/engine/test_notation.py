import pytest
from hypothesis import given
from hypothesis import strategies as st

from euchre3.engine.moves import UnreadableMove
from euchre3.engine.notation import read_cards, read_move


@pytest.mark.parametrize(
    ("typed", "notation"),
    [
        ("jh", "JH"),
        ("HJ", "JH"),
        (" 10♥\r\n", "TH"),
        ("\ufeff♤10", "TS"),
        ("A♦\ufe0f", "AD"),
        ("PASS", "pass"),
        ("Call Hearts", "call H"),
        ("call spade, alone", "call S alone"),
        ("call ♣", "call C"),
        ("discard the ace of spades", "discard AS"),
        ("discard c9", "discard 9C"),
        ("bury ts,QD 9d10c9C", "bury 9C TC 9D QD TS"),
    ],
)
def test_moves_are_read_as_people_type_them(typed, notation):
    assert str(read_move(typed)) == notation


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("", "A move is a card"),
        ("8H", "A move is a card"),
        ("JH x", "“X” is not a card"),
        ("10x", "“10X” is not a card"),
        ("JH QH", "Play one card, not 2"),
        ("pass pass", "A move is a card"),
        ("call", "names one suit"),
        ("call H S", "names one suit"),
        ("bury 9C 9C TC JC QC", "9♣ is there twice"),
        ("bury 9C TC", "Bury five cards, not 2"),
        ("JH" * 10**6, "too long"),
    ],
    ids=lambda value: value[:20],
)
def test_unreadable_moves_say_why(typed, message):
    with pytest.raises(UnreadableMove, match=message):
        read_move(typed)


@pytest.mark.parametrize(
    "typed",
    [
        "Jc Qc Ad 9d 10h",
        "J♣,Q♣,A♢,9♦,10♡",
        "JCQCAD9DTH",
        "cj cq da d9 h10",
        "Jc-Qc; Ad / 9d and 10h.",
        "Jack of Clubs, the queen of clubs, Ad, 9 of diamonds & ten of hearts",
    ],
)
def test_lists_of_cards(typed):
    assert read_cards(typed) == ("JC", "QC", "AD", "9D", "TH")


@given(st.text(max_size=20) | st.text("calburydisJQ109H♥ ", max_size=20))
def test_any_text_is_a_move_or_is_refused(typed):
    try:
        move = read_move(typed)
    except UnreadableMove as error:
        assert "Can't read" in str(error)
    else:
        assert read_move(str(move)) == move
