"""Finds the people who have played on this device, and offers their names as buttons."""

from collections.abc import Callable, Collection, Sequence

from euchre3.app.app import App
from euchre3.app.blocks import Block, Details, Group
from euchre3.app.controls import Button
from euchre3.app.intents import Intent
from euchre3.app.routes import Bundle
from euchre3.engine.phrase import typed_name
from euchre3.engine.players import name_key
from euchre3.session.pacing import sliced
from euchre3.storage.people import GameResult, name_changes, people_in
from euchre3.storage.results import SOURCES, results_in_history, results_in_local_storage

NAMES_IN_SIGHT = 10


async def all_results(app: App) -> list[GameResult]:
    """Return the result of every game, without holding up the page."""
    for module in SOURCES:
        await app.page.load(Bundle.LATER, module)
    history, (summaries, _) = app.saver.history, await app.saver.finished_games()
    local = [each async for each in sliced(results_in_local_storage(app.page.store, history))]
    return local + await results_in_history(history, summaries)


async def known_names(app: App) -> list[str]:
    """Return everyone's name, starting with those who played last."""
    people = people_in(await all_results(app), name_changes(app.page.store))
    return [person.name for person in people.values()]


def name_picker(
    names: Sequence[str], pick: Callable[[str], Intent | None], chosen: Collection[str] = ()
) -> Block:
    """Offer each name as a button. The first few are in sight, and the rest are folded away."""
    keys = {*map(name_key, chosen)}

    def buttons(some: Sequence[str]) -> Group:
        ordered = sorted(some, key=name_key)
        each = (Button(typed_name(n), pick(n), pressed=name_key(n) in keys) for n in ordered)
        return Group(tuple(each), "names")

    others = names[NAMES_IN_SIGHT:]
    folded = (Details("More names", (buttons(others),)),) if others else ()
    return Group((buttons(names[:NAMES_IN_SIGHT]), *folded), "name-picker")
