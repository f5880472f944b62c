from functools import cache

import pytest

from euchre3.ai.search.evaluate import evaluate
from euchre3.coach import advice
from euchre3.ui.panels import verdicts
from tests.ui.fake_page import Browser


@pytest.fixture
def browser(monkeypatch):
    """A stand-in browser, whose coach takes only a glance."""

    @cache
    def glance(view, seed, _budget, moves):
        return list(evaluate(view, seed, 1, moves))

    monkeypatch.setattr(advice, "evaluate", lambda *arguments: iter(glance(*arguments)))
    monkeypatch.setattr(verdicts, "_verdicts", {})
    opened = Browser()
    yield opened
    opened.close()
