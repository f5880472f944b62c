import pytest

from euchre3 import Game
from euchre3.engine.notation import read_move
from euchre3.words.moves import move_label, situation
from tests.ai.positions import acting
from tests.support import CUTTHROAT, EXCHANGE, PARTNERS, TWO_HANDED, deal


@pytest.mark.parametrize(
    ("rules", "moves", "move", "words", "where"),
    [
        (CUTTHROAT, "", "call H", "Order it up", "A♥ up"),
        (CUTTHROAT, "pass; pass", "call H", "Pick it up", "A♥ up"),
        (CUTTHROAT, "pass", "pass", "Pass", "A♥ up"),
        (CUTTHROAT, "pass; pass", "pass", "Turn it down", "A♥ up"),
        (CUTTHROAT, "pass; pass; pass", "pass", "Pass", "A♥ down"),
        (CUTTHROAT, "pass; pass; pass", "call S", "Call spades", "A♥ down"),
        (CUTTHROAT, "call H", "discard AH", "Leave A♥", "hearts are trump"),
        (
            CUTTHROAT,
            "call H; discard AH; dummy",
            "bury 9C TC JC QC KC",
            "Keep K♠ Q♠ J♠ 10♠ 9♠",
            "hearts are trump",
        ),
        (EXCHANGE, "keep; keep; keep; pass", "call H alone", "Pick it up alone", "A♥ up"),
        (EXCHANGE, "keep; keep; keep; call H; discard AH; 9C", "AC", "Play A♣", "trump, after 9♣"),
    ],
)
def test_a_move_is_described_as_a_player_would(rules, moves, move, words, where):
    view = acting(deal(rules, extra="9S TS JS QS KS", upcard="AH", moves=moves))
    assert str(move_label(view, read_move(move))) == words
    assert str(situation(view)).endswith(where)
    for phrase in (move_label(view, read_move(move)), situation(view)):
        assert not any(set(part.value) & set("♣♦♥♠") for part in phrase.parts)


@pytest.mark.parametrize("rules", [PARTNERS, TWO_HANDED])
def test_with_two_or_four_seats_the_upcard_is_discarded_as_the_table_says(rules):
    hand = Game.new(rules, 1).hand
    upcard = hand.board.upcard
    view = acting(hand.play(f"call {upcard[1]}"))
    assert str(move_label(view, read_move(f"discard {upcard}"))).startswith("Discard ")
