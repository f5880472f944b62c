"""The page and Python agree on what a link is, and on what it holds."""

import json

from hypothesis import given, settings
from hypothesis import strategies as st

from euchre3.formats.envelope import find_link, unseal
from tests.scripts.calling import call
from tests.support import FIXTURES, sample

CASES = json.loads((FIXTURES / "link-handling.json").read_text("utf-8"))
TEXTS = [case["text"] for case in CASES]


def by_python(text):
    try:
        kind, version, content = unseal(text)
    except ValueError as error:
        return {"fault": str(error).replace("'", "’")}
    return {"value": {"kind": kind, "version": version, "content": list(content)}}


def test_the_page_tells_the_kind_of_each_case():
    kinds = [result["value"] for result in call("link/kind.js", "linkKind", TEXTS)]
    assert kinds == [case["kind"] for case in CASES]


def test_the_page_and_python_open_each_case_or_name_its_fault():
    for case, result in zip(CASES, call("link/envelope.js", "unseal", TEXTS), strict=True):
        assert result == by_python(case["text"]), case["name"]
        if "link" in case:
            assert find_link(case["text"]) == case["link"], case["name"]
        else:
            assert case["fault"] in result["fault"], case["name"]


def test_they_agree_on_mangled_links_too():
    texts = [TEXTS[0] + " " * 10_000]
    pieces = ["#", "%23", "p1-", "G2-", "h9-", "=", "\r\n", "> ", "%20", "%E2%80%8B", *"a7.%- "]

    @settings(max_examples=sample(200, thorough=500))
    @given(
        st.sampled_from(TEXTS),
        st.integers(0, 120),
        st.integers(0, 3),
        st.lists(st.sampled_from([*pieces, *"\u200b\ufe0f\xa0\x85é"]), max_size=3).map("".join),
    )
    def collect(text, start, length, insert):
        texts.append(text[:start] + insert + text[start + length :])

    collect()  # So that Node starts once for all of them.
    assert call("link/envelope.js", "unseal", texts) == list(map(by_python, texts))
