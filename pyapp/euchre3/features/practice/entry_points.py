"""Opens Practice, and a round of it."""

from datetime import date

from euchre3.app import routes
from euchre3.app.app import App
from euchre3.app.panel import Context
from euchre3.engine.named_games import DEFAULT_GAME
from euchre3.features.practice.book import DrillBook
from euchre3.features.practice.panel import PracticePanel
from euchre3.features.practice.solving import SolvingPanel


def drill_book(app: App) -> DrillBook:
    return DrillBook(app.page.store)


def open_practice(context: Context, _: routes.Practice) -> PracticePanel:
    app = context.app
    return PracticePanel(context, app.shared(drill_book), app.saver.history, date.today())


def open_round(context: Context, route: routes.Solve) -> SolvingPanel:
    game = context.page.form().get("game", DEFAULT_GAME)
    return SolvingPanel(context, route, context.app.shared(drill_book), game, date.today())
