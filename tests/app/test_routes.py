"""Every name in the routes leads to code, in the bundle that its row says."""

import inspect

import pytest

from euchre3.app import routes
from euchre3.app.routes import resolve
from euchre3.app.screen import Responder
from tests.app.games import YOUR_BID
from tests.support import saved

ROUTES = routes.Route.__subclasses__()


def test_only_the_routes_that_scripts_show_have_no_screen():
    assert {route for route in ROUTES if not route.screen} == {
        routes.Sheet,
        routes.Within,
        routes.Puzzle,
    }


@pytest.mark.parametrize("route", [route for route in ROUTES if route.screen])
def test_a_routes_screen_takes_a_context_and_the_route(route):
    assert len(inspect.signature(resolve(route.screen)).parameters) == 2
    assert (route.bundle is routes.Bundle.REMOTE) == route.screen.startswith("invite.")


@pytest.mark.parametrize("name", routes.SERVICES)
def test_a_service_is_a_responder(name):
    assert issubclass(resolve(name), Responder)


def test_a_panel_that_is_left_while_its_code_loads_never_opens(browser):
    tab = browser.at_table(saved(YOUR_BID), fetched=False)
    tab.open(routes.Hint())
    tab.back()
    tab.finish_fetching()
    assert (tab.router.screens, tab.page.panels, tab.save.assists) == ([tab.table], {}, set())
