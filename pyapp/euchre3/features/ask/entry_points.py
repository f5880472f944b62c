"""Opens Ask's two panels, which share one form."""

from euchre3.app import routes
from euchre3.app.app import App
from euchre3.app.context import Context
from euchre3.features.ask.deal_panel import AskDealPanel
from euchre3.features.ask.form import AskForm
from euchre3.features.ask.table_panel import AskTablePanel


def stored_form(app: App) -> AskForm:
    return AskForm(app.page.store, app.page.form)


def open_ask(context: Context, _: routes.Ask) -> AskDealPanel:
    return AskDealPanel(context, context.app.shared(stored_form))


def open_answer(context: Context, _: routes.Answer) -> AskTablePanel:
    return AskTablePanel(context, context.app.shared(stored_form))
