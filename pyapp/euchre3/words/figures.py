"""What each option is worth, as the cells of a table. Every figure is the advised seat's own."""

from euchre3.ai.search.evaluate import Estimate
from euchre3.coach.advice import Advice
from euchre3.coach.own_side import own_chances
from euchre3.words.moves import percent

_HEADINGS = {
    "you_march": "You march",
    "you_are_euchred": "You’re euchred",
    "you_stop_march": "You stop a march",
}
_NOTES = {
    "equal": "Equal means too close to tell apart.",
    "disloyal": "A disloyal move may win more often, but only by letting your partner down.",
    "unsound": "An unsound card takes a needless risk, whatever its figures.",
}


def standing(advice: Advice, option: Estimate) -> str:
    """The note beside an option. One that its figures show to be worse needs none."""
    if option is advice.best:
        return "advised"
    if advice.spoils(option.move):
        return "disloyal"
    if option.flaw:
        return "unsound"
    return "equal" if advice.as_good(option.move) else ""


def columns(advice: Advice) -> tuple[str, ...]:
    contract, score = advice.view.board.contract, "You score"
    if contract:
        score = "You make it" if contract.maker == advice.view.seat else "You euchre"
    headings = _HEADINGS | {"you_score": score}
    return (
        "Choice",
        "Win",
        "Points",
        *map(headings.__getitem__, own_chances(advice.view, advice.best)),
    )


def cells(advice: Advice, option: Estimate) -> tuple[str, ...]:
    """Under all the columns but the first."""
    chances = map(percent, own_chances(advice.view, option).values())
    return (f"{100 * option.win:.1f}%", f"{option.points:.1f}", *chances)


def legend(advice: Advice) -> str:
    error = max(option.win_error for option in advice.options)
    scoring = " You score by making your own bid or euchring another’s."
    notes = {standing(advice, option) for option in advice.options}
    return (
        f"Win is your chance of winning the game, give or take {200 * error:.1f}%. Points are "
        f"yours for this hand, on average.{'' if advice.view.board.contract else scoring}"
    ) + "".join(f" {meaning}" for note, meaning in _NOTES.items() if note in notes)
