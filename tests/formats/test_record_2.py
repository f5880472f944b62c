import textwrap

import pytest
from hypothesis import given
from hypothesis import strategies as st

from euchre3 import Game
from euchre3.engine.players import Player, clean_name
from euchre3.formats.links import Shared
from euchre3.formats.record import write_record
from euchre3.formats.shared import read_shared
from tests.support import EXCHANGE, FIXTURES, deal, game_of

RECORD_1, RECORD = ((FIXTURES / f"record-{n}.txt").read_text() for n in (1, 2))
GAME = Game.from_text(RECORD_1)
PLAYERS = (Player("Hare", "strong"), Player("Mary Ann"), Player("José"))
SHORT = game_of(deal(EXCHANGE, moves="swap", scores=(1, 2, 3)))


def test_a_version_2_record_says_who_sat_where():
    assert read_shared(RECORD) == Shared(1, game=GAME, players=PLAYERS)
    assert write_record(GAME, PLAYERS, 1) == RECORD
    assert Game.from_text(RECORD).to_text() == RECORD_1


def test_a_version_1_record_has_no_seat():
    assert read_shared(RECORD_1) == Shared(None, game=GAME)


AWKWARD = [
    "Hand: 2",
    "End of record",
    '"Al", it\'s; me',
    "王小明" * 5,
    "%41+b",
    "person",
    "👩‍👧",
    ">",
]
names = (st.sampled_from(AWKWARD) | st.text(min_size=1)).map(clean_name).filter(bool)


@given(st.tuples(names, names, names), st.integers(0, 2))
def test_any_name_survives_mail(three, seat):
    players = tuple(map(Player, three, (None, "expert", None)))
    text = write_record(SHORT, players, seat)
    for mailed in (text, textwrap.fill(text, 25), textwrap.indent(textwrap.fill(text, 40), "> ")):
        assert read_shared(mailed) == Shared(seat, game=SHORT, players=players)


@pytest.mark.parametrize("case", [str.upper, str.lower])
def test_a_change_of_case_changes_only_the_names_ascii_letters(case):
    shared = read_shared(case(RECORD))
    assert (shared.seat, shared.game) == (1, GAME)
    assert [(p.name.lower(), p.level) for p in shared.players] == [
        (p.name.lower(), p.level) for p in PLAYERS
    ]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("Seat: 1", "Seat: 3", "Line 8: the seat should be 0, 1 or 2"),
        ("Seat: 1", "Seat: 2", "altered"),
        ("Hare", "Fox", "altered"),
        ("Hare, strong", "Hare", "Line 5: a player is a name, a comma"),
        ("Player: Hare, strong\n", "", "Line 7: expected “Player” but found “Seat”"),
    ],
)
def test_a_fault_in_the_seating_is_named(old, new, message):
    with pytest.raises(ValueError, match=message):
        read_shared(RECORD.replace(old, new))


def test_an_unknown_level_is_named():
    with pytest.raises(ValueError, match="level “wizard”"):
        read_shared(write_record(GAME, (Player("Hare", "wizard"), *PLAYERS[1:]), 1))


@pytest.mark.parametrize("players", [PLAYERS[:2], (*PLAYERS[:2], Player(" "))])
def test_a_record_that_couldnt_be_read_isnt_written(players):
    with pytest.raises(ValueError, match="a name for each seat"):
        write_record(GAME, players, 0)
