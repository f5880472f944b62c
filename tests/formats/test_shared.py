import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from euchre3 import Game
from euchre3.formats.links import Shared, read_link
from euchre3.formats.shared import read_shared
from tests.formats.samples import LINKS
from tests.support import sample

LINK = "https://example.org/#" + LINKS["hand"]["link"]
LINES = LINKS["game from a position"]["record"]
RECORD = "\n".join(LINES)


def test_a_link_or_a_record_is_told_by_its_content():
    assert read_shared(f"A record hand\n{LINK}") == read_link(LINK)
    for title in ("", "#g1-night\n", f"Compare {LINK}\n"):
        assert read_shared(title + RECORD) == Shared(None, game=Game.from_text(RECORD))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("\ufeff \r\n", "empty"),
        ("G2-final went well", "neither a record"),
        (LINK[:-9], "link is cut short"),
        (RECORD[:-30], r"Line \d+: the record is cut short"),
        (RECORD[30:], "Line 1: not a record"),
        ("x" * 500_001, "limit is 500,000"),
    ],
    ids=range(6),
)
def test_what_cant_be_opened_is_named(text, cause):
    with pytest.raises(ValueError, match=cause):
        read_shared(text)


# With no Check line, an edit gets as far as the rules of the game.
WORDS = re.findall(r"\S+\s*", re.sub("Check: .*", "", RECORD))
places = st.integers(0, len(WORDS) - 1)
words = st.sampled_from([*sorted(set(WORDS)), "", "-1 ", "9" * 5000, "² ", "٣ "]) | st.text(
    max_size=3
)


@settings(max_examples=sample(80, thorough=200))
@given(st.dictionaries(places, words, min_size=1, max_size=2))
def test_an_edited_record_is_a_legal_game_or_names_a_line(edits):
    text = "".join(edits.get(place, word) for place, word in enumerate(WORDS))
    try:
        game = read_shared(text).game
    except ValueError as error:
        both_ends_gone = min(edits) < 3 and max(edits) >= len(WORDS) - 3
        assert re.match(r"Line \d+: ", str(error)) or (both_ends_gone and "neither" in str(error))
        assert len(str(error)) < 300
    else:
        assert Game.from_text(game.to_text()) == game
