"""The links that pin each version's layout."""

import json

from tests.support import FIXTURES

LINKS, LINKS_2, LINKS_3 = (
    json.loads((FIXTURES / f"links-{n}.json").read_text("utf-8")) for n in (1, 2, 3)
)
