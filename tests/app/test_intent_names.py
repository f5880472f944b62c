import re
from collections import Counter

from tests.support import ROOT


def test_no_two_intents_share_a_name():
    """The page sends a tap as its class's name, so one of two such classes would get both taps."""
    source = "".join(path.read_text("utf-8") for path in (ROOT / "pyapp/euchre3").rglob("*.py"))
    names = Counter(
        re.findall(r"^class (\w+)\(\s*(?:\w+\.)?(?:Intent|Typed|Route)\b", source, re.M)
    )
    assert len(names) > 50
    assert [name for name, times in names.items() if times > 1] == []
