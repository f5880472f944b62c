import pytest
from hypothesis import settings

from euchre3.site.locate import built_site

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_configure(config):
    if getattr(config.option, "numprocesses", None):
        built_site()  # Once, before the workers could race to build it.


@pytest.fixture(scope="session")
def site():
    return built_site()
