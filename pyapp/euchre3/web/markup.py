"""HTML for each region of the table. Every string from a Scene goes through `text`."""

from html import escape

from euchre3.table.scene import Button, Pile, Plate, Prompt, Result, Sheet, TallyRow
from euchre3.web.art import text

# Past these lengths, a line is set smaller so that it fits a phone.
_LONG_TITLE, _LONG_DETAIL = 28, 36
_LOOKS = {"suit": "suit-call"}


def plate(seat: Plate, *, fan: bool) -> str:
    dealer = '<span class="dealer">Dealer</span>' if seat.dealer else ""
    turn = '<span class="unseen">To play.</span>' if seat.turn else ""

    return (
        f'<div class="plate {seat.side}{" turn" * seat.turn}"><div class="who">'
        f'<b><span class="name">{text(seat.name)}</span>{dealer}</b>'
        f'<span class="role">{text(seat.role)}</span>{turn}</div>'
        f'<div class="score"><span data-score="{seat.seat}">{seat.score}</span>'
        f"<small>of {seat.target}</small></div></div>"
        + (f'<div class="fan of-{seat.backs}">{backs(seat.backs)}</div>' if fan else "")
        + (f'<p class="said">{text(seat.said)}</p>' if seat.said else "")
    )


def backs(count: int) -> str:
    return '<i class="back"></i>' * count


def pile(cards: Pile) -> str:
    picture = f'<i class="back{" gone" * cards.empty}"></i>'
    return f"{picture}<span><b>{text(cards.title)}</b> {text(cards.caption)}</span>"


def tally(rows: tuple[TallyRow, ...]) -> str:
    def row(side: TallyRow) -> str:
        slots = '<i class="won"></i>' * side.won + "<i></i>" * (side.needed - side.won)
        return (
            f'<div class="{side.side}"><span class="name">{text(side.names)}</span>{slots}'
            f'<span class="unseen">{side.won} taken, {side.needed} needed.</span></div>'
        )

    return "<small>Tricks</small>" + "".join(map(row, rows)) if rows else ""


def prompt(words: Prompt) -> str:
    long = ' class="long"'
    return (
        f"<b{long * (len(words.title) > _LONG_TITLE)}>{text(words.title)}</b> "
        f"<span{long * (len(words.detail) > _LONG_DETAIL)}>{text(words.detail)}</span>"
    )


def button(control: Button) -> str:
    """Its move is in `data-soon`. The page renames that to `data-move` once taps count."""
    attributes = {
        "class": _LOOKS.get(control.look, control.look),
        "data-do": control.intent,
        "data-soon": control.move,
        "aria-pressed": "" if control.pressed is None else str(control.pressed).lower(),
    }
    listed = "".join(f' {name}="{escape(value)}"' for name, value in attributes.items() if value)
    detail = f" <small>{text(control.detail)}</small>" if control.detail else ""
    disabled = "" if control.enabled else " disabled"
    return f"<button{listed}{disabled}><span>{text(control.label)}</span>{detail}</button>"


def buttons(*controls: Button) -> str:
    return f'<div class="buttons">{"".join(map(button, controls))}</div>'


def result(outcome: Result | None) -> str:
    if outcome is None:
        return ""
    winner = "" if outcome.winner is None else f' data-winner="{outcome.winner}"'
    gains = "".join(
        f'<span class="name{" scored" * bool(points)}"><b>{f"+{points}" if points else 0}</b> '
        f"{text(name)}</span>"
        for name, points in outcome.gains
    )
    return (
        f"<div{winner}><h2>{text(outcome.title)}</h2>"
        + (f"<p>{text(outcome.why)}</p>" if outcome.why else "")
        + (f'<div class="gains">{gains}</div>' if gains else "")
        + (_sheet(outcome.sheet, outcome.winner) if outcome.sheet else "")
        + (f'<p class="remark">{text(outcome.remark)}</p>' if outcome.remark else "")
        + "</div>"
    )


def _sheet(sheet: Sheet, winner: int | None) -> str:
    headings = "".join(f'<th scope="col">{heading}</th>' for heading, _ in sheet.columns)
    rows = "".join(
        f'<tr class="{"winner" * (seat == winner)}"><th scope="row" class="name">{text(name)}</th>'
        + "".join(f"<td>{points[seat] or '·'}</td>" for _, points in sheet.columns)
        + f'<td class="total">{sheet.totals[seat]}</td></tr>'
        for seat, name in enumerate(sheet.names)
    )
    head = f'<th scope="col">Hand</th>{headings}<th scope="col">Total</th>'
    return f'<table class="sheet"><thead><tr>{head}</tr></thead><tbody>{rows}</tbody></table>'
