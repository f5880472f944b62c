import pytest
from hypothesis import settings

from euchre3.site.locate import built_site
from tests.app.fixtures import browser  # noqa: F401 (Every folder's tests may use it.)
from tests.browser.relays import Relay, RustRelay, site_with, start_all

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_configure(config):
    if getattr(config.option, "numprocesses", None):
        built_site()  # Once, before the workers could race to build it.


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
def site(_relays, tmp_path_factory):
    """It names only relays on loopback, so that no test can reach a public one."""
    return site_with(_relays, built_site(), tmp_path_factory.mktemp("site"))
