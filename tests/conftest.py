import pytest
from hypothesis import settings

from euchre3.site.locate import built_site
from tests.browser.relays import Relay, site_with, start_all

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_configure(config):
    if getattr(config.option, "numprocesses", None):
        built_site()  # Once, before the workers could race to build it.


@pytest.fixture(scope="session")
def _relays(tmp_path_factory):
    pair = [Relay(tmp_path_factory.mktemp("relay")) for _ in range(2)]
    yield pair
    for relay in pair:
        relay.kill()


@pytest.fixture
def relays(_relays):
    """The site's two relays, running."""
    return start_all(_relays)


@pytest.fixture(scope="session")
def site(_relays, tmp_path_factory):
    """It names only relays on loopback, so that no test can reach a public one."""
    return site_with(_relays, built_site(), tmp_path_factory.mktemp("site"))
