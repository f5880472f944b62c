"""Each region of the table but its face-up cards, by the region's id."""

from euchre3.ui.controls import Button
from euchre3.ui.table.scene import SIDES, Pile, Plate, Prompt, Result, Scene, ScoreSheet, TallyRow
from euchre3.web.html.art import backs, words
from euchre3.web.html.buttons import button, move_hook
from euchre3.web.html.tags import styled, tag

# Past these lengths, a line is set smaller so that it fits a phone.
_LONG_TITLE, _LONG_DETAIL = 28, 36


def regions(scene: Scene) -> dict[str, str]:
    controls = scene.controls
    seats = zip(SIDES, scene.plates, strict=True)
    return {f"seat-{side}": _plate(plate, fan=side != "me") for side, plate in seats} | {
        "tip": tag("p", {}, words(scene.tip)) if scene.tip else "",
        "corner": words(scene.corner.label),
        "chip": words(scene.chip),
        "extra": _pile(scene.extra),
        "kitty": _pile(scene.kitty),
        "tally": _tally(scene.tally),
        "prompt": _prompt(controls.prompt),
        "aside": _action(controls.aside) if controls.aside else "",
        "actions": "".join(map(_action, controls.buttons)),
        "result": _result(scene.result) if scene.result else "",
    }


def _action(control: Button) -> str:
    """Its move is in `data-soon`. The page renames that to `data-move` once taps count."""
    return button(control, {"data-soon": move_hook(control.intent)})


def _plate(seat: Plate, *, fan: bool) -> str:
    dealer = styled("span", "dealer", "Dealer") if seat.dealer else ""
    star = '<span aria-hidden="true">★ </span>' if seat.team == "maker" else ""
    who = (
        tag("b", {}, styled("span", "name", words(seat.name)), dealer),
        styled("span", "role", star, words(seat.role)),
        styled("span", "unseen", "To play.") if seat.turn else "",
    )
    score = tag("span", {"data-score": str(seat.seat)}, str(seat.score))
    parts = (
        styled("div", "who", *who),
        styled("div", "score", score, f"<small>of {seat.target}</small>"),
    )
    return (
        styled("div", f"plate {seat.team} {'turn' if seat.turn else ''}", *parts)
        + (styled("div", f"fan of-{seat.backs}", backs(seat.backs)) if fan else "")
        + (styled("p", "said", words(seat.said)) if seat.said else "")
    )


def _pile(cards: Pile) -> str:
    picture = styled("i", "back gone" if cards.empty else "back")
    return f"{picture}<span><b>{words(cards.title)}</b> {words(cards.caption)}</span>"


def _tally(rows: tuple[TallyRow, ...]) -> str:
    def row(side: TallyRow) -> str:
        slots = '<i class="won"></i>' * side.won + "<i></i>" * (side.needed - side.won)
        told = styled("span", "unseen", f"{side.won} taken, {side.needed} needed.")
        return styled("div", side.team, styled("span", "name", words(side.names)), slots, told)

    return "<small>Tricks</small>" + "".join(map(row, rows)) if rows else ""


def _prompt(prompt: Prompt) -> str:
    title, detail = prompt
    return " ".join(
        styled(name, "long" if len(str(line)) > longest else "", words(line))
        for name, line, longest in (("b", title, _LONG_TITLE), ("span", detail, _LONG_DETAIL))
    )


def _result(result: Result) -> str:
    gains = (
        styled("span", "name scored", f"<b>+{points}</b> ", words(name))
        if points
        else styled("span", "name", "<b>0</b> ", words(name))
        for name, points in result.gains
    )
    return tag(
        "div",
        {"data-winner": None if result.winner is None else str(result.winner)},
        tag("h2", {}, words(result.title)),
        tag("p", {}, words(result.why)) if result.why else "",
        styled("div", "gains", *gains) if result.gains else "",
        _sheet(result.sheet, result.winner) if result.sheet else "",
        styled("p", "remark", words(result.remark)) if result.remark else "",
    )


def _sheet(sheet: ScoreSheet, winner: int | None) -> str:
    headings = "".join(f'<th scope="col">{heading}</th>' for heading, _ in sheet.columns)
    rows = "".join(
        styled(
            "tr",
            "winner" if seat == winner else "",
            f'<th scope="row" class="name">{words(name)}</th>',
            *(f"<td>{points[seat] or '·'}</td>" for _, points in sheet.columns),
            f'<td class="total">{sheet.totals[seat]}</td>',
        )
        for seat, name in enumerate(sheet.names)
    )
    head = f'<th scope="col">Hand</th>{headings}<th scope="col">Total</th>'
    return f'<table class="sheet"><thead><tr>{head}</tr></thead><tbody>{rows}</tbody></table>'
