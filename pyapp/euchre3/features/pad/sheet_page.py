"""Lays out the page that the score pad and a night's table share."""

from collections.abc import Iterable

from euchre3.app.blocks import Block, Group, PanelScene, Text
from euchre3.app.controls import Button
from euchre3.engine.phrase import joined, say
from euchre3.features.pad import hand_form
from euchre3.features.pad.hand_form import UndoOnPad
from euchre3.features.pad.model import Pad
from euchre3.features.pad.sheet import PadSheet
from euchre3.features.pad.words import scores_of, voice_of, who_won


def sheet_page(
    title: str,
    pad: Pad,
    sheet: PadSheet,
    problem: Text,
    result: Iterable[Block],
    corner: Iterable[Button] = (),
) -> PanelScene:
    """Show the sheet, and under it the form for a hand, or the result once the game is over."""
    game, now = sheet.game, sheet.standing
    shows_form = not now.over or pad.entry.correcting is not None
    won = "" if now.winner is None else say("{}.", who_won(game, now.winner))
    for_screen_readers = Text(joined((won, scores_of(game, now.totals))))
    blocks = (
        Group((*corner, Button("Undo", UndoOnPad() if pad.before else None)), "pad-corner"),
        problem,
        sheet,
        Group((for_screen_readers,), "unseen", "pad-news", live=True),
        *(hand_form.blocks(pad, now, voice_of(game.names)) if shows_form else result),
    )
    return PanelScene(title, blocks, "pad")
