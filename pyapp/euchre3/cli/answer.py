"""Writes what `euchre3 ask` prints: the position as it was read, and the coach's advice."""

from collections.abc import Iterator
from typing import Any

from euchre3.cli.report import options_data
from euchre3.coach.advice import Advice, advise
from euchre3.coach.work import finish
from euchre3.engine.cards import in_deck_order
from euchre3.features.ask.position import ME, Position, seat_names
from euchre3.features.ask.typed_moves import what_comes_next
from euchre3.words.figures import cells, columns, option_note
from euchre3.words.ideas import IDEA_NAMES
from euchre3.words.moves import move_label
from euchre3.words.reasons import word_reason

VERSION = 1


def advice_for(position: Position, ruthless: bool) -> Advice:
    """Return the coach's advice, or raise a ValueError if it is not the asker's turn."""
    if position.board.to_act != ME:
        raise ValueError(f"You have nothing to decide. {what_comes_next(position)}")
    return finish(advise(position.view, ruthless=ruthless))


def _position_data(position: Position) -> dict[str, Any]:
    """Describe only what the asker's View holds, so that equal positions print the same."""
    board, holding = position.board, position.view.holding
    names = seat_names(position.rules)
    return {
        "game": board.rules.game,
        "rules": board.rules.house_rules(),
        "dealer": names[board.dealer],
        "scores": board.scores,
        "cards": holding.dealt,
        "upcard": board.upcard,
        "received": holding.received,
        "moves": [
            {"by": names[seat], "move": str(move)} for seat, move in position.moves_with_seats
        ],
        "holding": in_deck_order(holding.cards),
        "to_act": None if board.to_act is None else names[board.to_act],
        "phase": str(board.phase),
    }


def as_data(position: Position, advice: Advice | None) -> dict[str, Any]:
    """Return the JSON output, whose keys docs/coach.md lists."""
    data = {"version": VERSION, "position": _position_data(position)}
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
    """Return the position, a fact to a line, and then the advice if there is any."""
    facts = _position_data(position)
    rules = (f"{name}={value}" for name, value in position.rules.differences().items())
    rows = {
        "game": " ".join((facts["game"], *rules)),
        "dealer": facts["dealer"],
        "scores": "-".join(map(str, facts["scores"][: len(position.rules.seating.teams)])),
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
    """Yield the best move and its reason, and then a table of what each choice is worth."""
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
        aligned = (figure.rjust(width) for figure, width in zip(figures, widths[1:], strict=False))
        yield "  ".join((choice.ljust(widths[0]), *aligned, note)).rstrip()
