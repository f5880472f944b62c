"""Words the table of what each choice is worth. Every figure is the advised seat's own."""

from euchre3.ai.search.evaluate import Estimate
from euchre3.coach.advice import Advice
from euchre3.coach.own_side import own_chances
from euchre3.coach.reasons.score import sole_winner_by_euchre
from euchre3.words.moves import percent

_HEADINGS = {
    "you_march": "You sweep",
    "you_are_euchred": "You’re euchred",
    "you_stop_march": "You stop a sweep",
}
_NO_HELP = "Euchring you would win one defender the game, so the other won’t help."
_NOTE_MEANINGS = {
    "as good": "“As good” means too close to call.",
    "disloyal": "A disloyal move may win more often, but only by letting your partner down.",
    "risky": "A risky card takes a chance that you don’t need to, whatever its numbers.",
}


def option_note(advice: Advice, option: Estimate) -> str:
    """Return the note beside an option, or "" if its figures already show that it is worse."""
    if option is advice.best:
        return "best"
    if advice.spoils(option.move):
        return "disloyal"
    if option.flaw:
        return "risky"
    return "as good" if advice.as_good(option.move) else ""


def columns(advice: Advice) -> tuple[str, ...]:
    """Return the table's headings, which depend on the side that the seat is on."""
    view, scoring = advice.view, "You score"
    if contract := view.board.contract:
        scoring = "You make it" if view.seat in contract.makers else "You euchre"
    headings = _HEADINGS | {"you_score": scoring}
    own = (headings[key] for key in own_chances(view, advice.best))
    subject = "We" if view.board.seating.has_partners else "You"
    return ("Choice", "Win", "Points", *(heading.replace("You", subject) for heading in own))


def cells(advice: Advice, option: Estimate) -> tuple[str, ...]:
    """Return the option's figure for each column after "Choice"."""
    chances = map(percent, own_chances(advice.view, option).values())
    return (f"{100 * option.win:.1f}%", f"{option.points:.1f}", *chances)


def legend(advice: Advice) -> str:
    """Explain the table's columns, and each note that appears in it."""
    error = max(option.win_error for option in advice.options)
    board, notes = advice.view.board, {option_note(advice, option) for option in advice.options}
    whose, scoring = "your", "You score by making your own call or euchring someone else."
    if board.seating.has_partners:
        whose, scoring = (
            "your team’s",
            "Your partner’s calls count as yours, and a euchre scores too.",
        )
    sentences = [
        f"Win is {whose} chance of winning the game, give or take {200 * error:.1f}%.",
        f"Points are {whose} average for this hand.",
        *([] if board.contract else [scoring]),
        *([] if sole_winner_by_euchre(advice.view) is None else [_NO_HELP]),
        *(meaning for note, meaning in _NOTE_MEANINGS.items() if note in notes),
    ]
    return " ".join(sentences)
