"""Runs a night on the stand-in page, as a host would."""

from euchre3.app import routes
from euchre3.features.night.rounds_panel import TableCard
from euchre3.features.night.stored import read_night
from euchre3.features.night.totals_panel import CountLoner

NAMES = ("Pat", "Lee", "Sam", "Kim", "Jo", "Max", "Ann", "Bo", "Cy", "Di", "Ed")


def start(browser, names=NAMES, rounds=3, settings=None, **choices):
    tab = browser.tab(stack=(routes.NewNight(),), **settings or {})
    tab.fill("night-names", "\n".join(names))
    tab.fill("night-count", str(rounds))
    for name, value in choices.items():
        tab.fill(f"night-{name.replace('_', '-')}", value)
    tab.tap("Seat round 1")
    return tab


def stored(browser):
    (text,) = (text for key, text in browser.disk.texts.items() if key.startswith("night:"))
    return read_night(text)


def open_table(tab, index):
    tab.press(tab.all(TableCard)[index].intent)


def enter(tab, index, *points, loners=()):
    open_table(tab, index)
    for side, each in enumerate(points):
        tab.fill(f"night-points-{side}", str(each))
    for seat in loners:
        tab.press(CountLoner(seat, 1))
    tab.tap("Save")


def play_round(tab):
    for index, card in enumerate(tab.all(TableCard)):
        enter(tab, index, *((7, 5) if len(card.sides) == 2 else (8, 4, 6)))


def shown_points(tab):
    return [[points for _, points in card.sides] for card in tab.all(TableCard)]


def said(tab, identity):
    return str(tab.part(identity).prose)
