"""Opens the score pad, and the panel for its names and rules."""

from euchre3.app import routes
from euchre3.app.app import App
from euchre3.app.panel import Context
from euchre3.features.pad.panel import ScorePadPanel
from euchre3.features.pad.setup import PadSetup, PadSetupPanel
from euchre3.features.pad.stored import StoredPad


def _stored_pad(app: App) -> StoredPad:
    return StoredPad(app.page.store)


def _setup(context: Context) -> PadSetup:
    return PadSetup(context, context.page.form, context.page.choose_game)


def open_pad(context: Context, _: routes.ScorePad) -> ScorePadPanel:
    context.keep_awake()
    return ScorePadPanel(context, context.app.shared(_stored_pad), _setup(context))


def open_players(context: Context, _: routes.PadPlayers) -> PadSetupPanel:
    return PadSetupPanel(context, context.app.shared(_stored_pad), _setup(context))
