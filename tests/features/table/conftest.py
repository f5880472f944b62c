import pytest


@pytest.fixture(autouse=True)
def _quick_bots(remembered_proofs):
    """Many of these tests play the same seeds against the casual bot."""
