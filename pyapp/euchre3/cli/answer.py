"""A position as understood, and the coach's advice on it, as plain data and as text."""

from collections.abc import Iterator
from typing import Any

from euchre3.cli.report import options_data
from euchre3.coach.advice import Advice, advise
from euchre3.coach.work import finish
from euchre3.engine.cards import in_deck_order
from euchre3.features.ask.spoken.meaning import awaited
from euchre3.features.ask.spoken.position import ME, SEAT_WORDS, Position
from euchre3.words.figures import cells, columns, option_note
from euchre3.words.ideas import IDEA_NAMES
from euchre3.words.moves import move_label
from euchre3.words.reasons import word_reason

VERSION = 1


def advice_for(position: Position, ruthless: bool) -> Advice:
    if position.board.to_act != ME:
        raise ValueError(f"You have nothing to decide. {awaited(position.board)}")
    return finish(advise(position.view, ruthless=ruthless))


def _understood(position: Position) -> dict[str, Any]:
    """Only what the asker's View holds, so that equal positions give the same."""
    board, holding = position.board, position.view.holding
    return {
        "game": board.rules.game,
        "rules": board.rules.house_rules(),
        "dealer": SEAT_WORDS[board.dealer],
        "scores": board.scores,
        "cards": holding.dealt,
        "upcard": board.upcard,
        "received": holding.received,
        "moves": [
            {"by": SEAT_WORDS[turn.seat], "move": str(move)}
            for turn, move in zip(board.history, position.moves, strict=True)
        ],
        "holding": in_deck_order(holding.cards),
        "to_act": None if board.to_act is None else SEAT_WORDS[board.to_act],
        "phase": str(board.phase),
    }


def as_data(position: Position, advice: Advice | None) -> dict[str, Any]:
    data = {"version": VERSION, "position": _understood(position)}
    if advice is None:
        return data
    return data | {
        "best": str(advice.best.move),
        "reason": str(word_reason(advice.reason)),
        "rival": advice.reason.rival and str(advice.reason.rival),
        "idea": advice.reason.idea and advice.reason.idea.value,
        "options": options_data(advice),
    }


def as_text(position: Position, advice: Advice | None) -> str:
    facts = _understood(position)
    rules = (f"{name}={value}" for name, value in position.rules.differences().items())
    rows = {
        "game": " ".join((facts["game"], *rules)),
        "dealer": facts["dealer"],
        "scores": "-".join(map(str, facts["scores"])),
        "cards": " ".join(facts["cards"]),
        "upcard": facts["upcard"],
        "received": " ".join(facts["received"]),
        "moves": ", ".join(f"{move['by']}: {move['move']}" for move in facts["moves"]),
        "holding": " ".join(facts["holding"]),
        "to act": f"{facts['to_act'] or 'nobody'} ({facts['phase']})",
    }
    lines = [f"{name:<9}{value}" for name, value in rows.items() if value]
    return "\n".join((*lines, *(_advice_lines(advice) if advice else ())))


def _advice_lines(advice: Advice) -> Iterator[str]:
    labels = [str(move_label(advice.view, option.move)) for option in advice.options]
    yield from ("", f"{labels[0]}. {word_reason(advice.reason)}")
    if advice.reason.idea:
        yield f"The idea: {IDEA_NAMES[advice.reason.idea]}."
    yield ""
    rows: list[tuple[str, ...]] = [(*columns(advice), "")]
    for label, option in zip(labels, advice.options, strict=True):
        rows.append((label, *cells(advice, option), option_note(advice, option)))
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for choice, *figures, note in rows:
        right = (figure.rjust(width) for figure, width in zip(figures, widths[1:], strict=False))
        yield "  ".join((choice.ljust(widths[0]), *right, note)).rstrip()
