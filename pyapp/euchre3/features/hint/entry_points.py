"""Opens the hint for the decision on the table."""

from euchre3.app import routes
from euchre3.app.panel import Context
from euchre3.engine.moves import Move
from euchre3.features.hint.panel import HintPanel
from euchre3.features.table.screen import table_under
from euchre3.features.table.ui_state import Waiting


def open_hint(context: Context, _: routes.Hint) -> HintPanel:
    table = table_under(context)
    session = table.session
    if not session.ui.hints:
        raise ValueError("The host hasn’t allowed hints at this table.")
    if session.waiting is not Waiting.PERSON:
        raise ValueError("There is no decision to make just now.")

    def advised(move: Move | None) -> None:
        table.change(lambda session: session.advise(move))

    return HintPanel(context, session.state, session.ui.draft.chosen, advised)
