"""Opens Your games."""

from datetime import date

from euchre3.app import routes
from euchre3.app.app import App
from euchre3.app.panel import Context
from euchre3.features.games.panel import YourGamesPanel
from euchre3.features.games.storage_jobs import StorageJobs


def _storage_jobs(app: App) -> StorageJobs:
    return StorageJobs(app.page, app.saver.history)


def open_your_games(context: Context, _: routes.YourGames) -> YourGamesPanel:
    app = context.app
    jobs = app.shared(_storage_jobs)
    return YourGamesPanel(context, app.saver.history, jobs, date.today())
