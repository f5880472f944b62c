import os
from random import Random

import pytest


@pytest.fixture(autouse=True)
def _seeded_secrets(monkeypatch):
    monkeypatch.setattr(os, "urandom", Random(1).randbytes)
