"""Opens Ask's two panels, which share one form."""

from euchre3.app import routes
from euchre3.app.app import App
from euchre3.app.panel import Context
from euchre3.features.ask.form import AskForm
from euchre3.features.ask.setting_out import AskPanel
from euchre3.features.ask.telling import TellingPanel


def stored_form(app: App) -> AskForm:
    return AskForm(app.page.store, app.page.form)


def open_ask(context: Context, _: routes.Ask) -> AskPanel:
    return AskPanel(context, context.app.shared(stored_form))


def open_answer(context: Context, _: routes.Answer) -> TellingPanel:
    return TellingPanel(context, context.app.shared(stored_form))
