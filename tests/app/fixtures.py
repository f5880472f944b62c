from functools import cache
from random import Random

import pytest

from euchre3.ai.bots import casual
from euchre3.ai.neural import network, policy
from euchre3.ai.search.evaluate import evaluate
from euchre3.coach import advice
from tests.app.fake_page import Browser

_sound_moves = cache(casual.sound_moves)
"""With the same deals in every test, the casual bot would prove the same things many times."""


@cache
def _glance(view, seed, *rest):
    return list(evaluate(view, seed, 1, *rest))


@cache
def _short_search(view, seed, *rest):
    return list(evaluate(view, seed, 1500, *rest))


@pytest.fixture
def grading(browser, monkeypatch):
    """Give the browser time to grade games, and a coach that looks long enough to see a blunder."""
    browser.spare_time.set()
    monkeypatch.setattr(
        advice, "evaluate", lambda view, seed, _, *rest: iter(_short_search(view, seed, *rest))
    )


@pytest.fixture
def remembered_proofs(monkeypatch):
    monkeypatch.setattr(casual, "sound_moves", _sound_moves)


@pytest.fixture
def browser(monkeypatch, remembered_proofs):
    """A stand-in browser, whose deals are the same every run and whose coach only glances.

    It grades no game until its `spare_time` is set.
    """
    monkeypatch.setattr("os.urandom", Random(0).randbytes)
    monkeypatch.setattr(
        advice, "evaluate", lambda view, seed, _, *rest: iter(_glance(view, seed, *rest))
    )
    opened = Browser()

    def downloaded(variant, name):
        if opened.loop.is_running() and not any(variant in t.page.networks for t in opened.tabs):
            raise AssertionError(f"Await context.load_networks before thinking about {variant}.")
        return network.shipped(variant, name)

    monkeypatch.setattr(policy, "shipped", downloaded)
    yield opened
    opened.close()
