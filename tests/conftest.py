import fcntl
import gc

import pytest
from hypothesis import settings

from euchre3.site.locate import built_site
from tests.app.fixtures import browser, grading, remembered_proofs  # noqa: F401 (For any folder.)
from tests.browser.relays import Relay, RustRelay, site_with, start_all
from tests.support import ROOT

SEEDED = settings(derandomize=True, deadline=None, database=None)
settings.register_profile("usual", SEEDED, max_examples=50)
settings.register_profile("thorough", SEEDED, max_examples=500)


def pytest_addoption(parser):
    parser.addoption("--thorough", action="store_true", help="try far more random cases")


def pytest_configure(config):
    settings.load_profile("thorough" if config.getoption("thorough") else "usual")


def pytest_collection_finish():
    """Spare the garbage collector from going through every module and test again and again."""
    gc.freeze()
    gc.set_threshold(50_000)


@pytest.fixture(scope="session")
def built():
    """The built site. The first worker to need it builds it, while the others go on testing."""
    with (ROOT / "pyproject.toml").open() as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        return built_site()


@pytest.fixture(scope="session")
def _relays(tmp_path_factory):
    pair = [make(tmp_path_factory.mktemp("relay")) for make in (Relay, RustRelay)]
    yield pair
    for relay in pair:
        relay.kill()


@pytest.fixture
def relays(_relays):
    """Start the site's two relays, nostr-relay and rust-nostr's, if they aren't running."""
    return start_all(_relays)


@pytest.fixture(scope="session")
def site(_relays, built, tmp_path_factory):
    """It names only relays on loopback, so that no test can reach a public one."""
    return site_with(_relays, built, tmp_path_factory.mktemp("site"))
