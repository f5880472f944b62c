import pytest

from euchre3.formats.shared import read_shared
from euchre3.formats.text import decode_text
from tests.formats.samples import LINKS
from tests.support import FIXTURES

TEXTS = {
    "record 1": (FIXTURES / "record-1.txt").read_text(),
    "record 2": (FIXTURES / "record-2.txt").read_text(),
    "link": f"See https://example.org/# {LINKS['game']['link']}",
}
WIDE = [f"utf-{bits}{order}" for bits in (16, 32) for order in ("", "-le", "-be")]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", *WIDE])
def test_unicode_is_read_exactly(encoding):
    assert decode_text("René ♥ 王\r\n".encode(encoding)) == "René ♥ 王\r\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", *WIDE])
@pytest.mark.parametrize("text", TEXTS.values(), ids=TEXTS)
def test_a_title_and_no_break_spaces_do_no_harm_in_any_encoding(text, encoding):
    saved = f"René’s “game” – café\n{text}".replace(" ", "\u00a0").encode(encoding)
    assert read_shared(decode_text(saved)) == read_shared(text)
