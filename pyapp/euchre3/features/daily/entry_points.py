"""Opens the daily deals, and the result of one."""

from datetime import date

from euchre3.app import routes
from euchre3.app.panel import Context, FixedPanel
from euchre3.features.daily.panel import DailyPanel, finished_dailies, result_scene
from euchre3.features.table.entry_points import find_game


async def open_daily(context: Context, _: routes.Daily) -> DailyPanel:
    finished = await finished_dailies(context.app.saver.history)
    return DailyPanel(context, context.page.store, date.today, finished)


async def open_result(context: Context, route: routes.DailyResult) -> FixedPanel:
    return FixedPanel(result_scene(await find_game(context, route.source), context.page.home))
