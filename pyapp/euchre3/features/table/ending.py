"""The table at the end of a hand, and of a game."""

from collections.abc import Sequence

from euchre3.app import routes
from euchre3.app.commands import Rematch
from euchre3.app.controls import Button, Portrait, Words
from euchre3.engine.phrase import joined, say
from euchre3.engine.scoring import Outcome, outcome_of
from euchre3.engine.seating import Seat
from euchre3.engine.seats import SEATS
from euchre3.features.table.column import trick_rows
from euchre3.features.table.scene import Controls, Figure, Moment, Prompt, Reaction, Result, Runner
from euchre3.features.table.taps import NextHand
from euchre3.features.table.ui_state import UiState, bottom_seat
from euchre3.session.seat_state import SeatState
from euchre3.words import results
from euchre3.words.games import what_is_dealt
from euchre3.words.voice import Voice, listed

# A bot's few words, by the moment and by whether it scored. None gloats, or speaks of a card.
_REACTIONS: dict[tuple[Moment, bool], tuple[str, ...]] = {
    ("euchre", False): ("Well defended.", "You had me there.", "Worth a try!"),
    ("euchre", True): ("Bad luck.", "That was worth a try.", "Next time!"),
    ("march", False): ("Nicely done!", "All five. Bravo!", "Well played."),
    ("march", True): ("The cards were kind.", "Lucky me."),
    ("lone-march", False): ("All by yourself! Bravo.", "What a hand!"),
    ("lone-march", True): ("The cards were kind.", "Lucky me."),
    ("win", False): ("Well played!", "Good game!", "You earned that."),
    ("loss", True): ("Good game. Another?", "Thanks for the game."),
}


def ending(
    state: SeatState, ui: UiState, voice: Voice, portraits: Sequence[Portrait]
) -> tuple[Result, Controls]:
    board, last, winner = state.board, state.results[-1], state.winner
    rules, moment, bottom = board.rules, _moment(state), bottom_seat(state, ui)
    race = tuple(
        Runner(seat, voice.names[seat], portraits[seat], state.scores[seat], last.points[seat])
        for seat in ((bottom + step) % 3 for step in SEATS)
    )
    result = Result(
        results.headline(rules, last, voice),
        results.under_the_headline(rules, last, voice),
        moment,
        race,
        rules.target,
        results.let_through(state, voice),
        _reaction(state, moment, voice, portraits),
    )
    scored = results.who_scored(last.points, voice)
    news = _news_of_the_others(ui, voice)
    if winner is None:
        standing = results.standing(state, voice)
        result = result._replace(
            tricks=trick_rows(board, bottom, voice, portraits),
            remark=news or (standing if max(state.scores) >= rules.target else result.remark),
        )
        return result, Controls(Prompt(scored, standing), (), _buttons(state, ui))
    result = result._replace(
        title=say("{}!" if winner in state.people else "{}", voice.does(winner, "win")),
        why=results.how_it_was_won(state, winner, voice),
        remark=news or results.close_finish(state) or result.remark,
        winner=winner,
        figures=_figures(state, ui, voice, winner),
        rematch=what_is_dealt(ui.rematch) if ui.rematch and not ui.daily else "",
    )
    return result, Controls(Prompt(voice.scoreline(state.scores)), (), _buttons(state, ui))


def _news_of_the_others(ui: UiState, voice: Voice) -> Words:
    """Say what the plates would, since a result hides them, and how the deals were checked."""
    if ui.company is None:
        return ""
    away = [voice.name(seat) for seat in sorted(ui.company.away)]
    who = say("{} are away." if away[1:] else "{} is away.", listed(away)) if away else ""
    phrase = ui.company.last_phrase(voice)
    return phrase or (joined((who, ui.company.verdict)) if who else ui.company.verdict)


def _moment(state: SeatState) -> Moment:
    """A plain made bid is quiet."""
    last = state.results[-1]
    if state.winner is not None:
        return "win" if state.winner in state.people or not state.people else "loss"
    outcome = outcome_of(state.board.rules, last.contract, last.maker_tricks)
    if outcome is Outcome.SWEPT or (outcome is Outcome.MARCH and state.board.called.alone):
        return "lone-march"
    if outcome is Outcome.MARCH:
        return "march"
    return "euchre" if outcome is Outcome.EUCHRED else ""


def _reaction(
    state: SeatState, moment: Moment, voice: Voice, portraits: Sequence[Portrait]
) -> Reaction | None:
    """From a bot that didn't score if there is one, as that has the kinder thing to say."""
    points = state.results[-1].points
    gained = [
        seat == state.winner if state.winner is not None else points[seat] > 0 for seat in SEATS
    ]
    bots = sorted((seat for seat in SEATS if seat not in state.people), key=gained.__getitem__)
    for seat in bots:
        if lines := _REACTIONS.get((moment, gained[seat])):
            return Reaction(voice.name(seat), portraits[seat], lines[state.number % len(lines)])
    return None


def _figures(
    state: SeatState, ui: UiState, voice: Voice, winner: Seat
) -> tuple[tuple[str, Figure], ...]:
    rules, figures = state.board.rules, list[tuple[str, Figure]]()
    hands = [
        (result.contract.maker, outcome_of(rules, result.contract, result.maker_tricks).made)
        for result in state.results
        if result.contract
    ]
    if voice.you is None:
        made = [sum(maker == seat and kept for maker, kept in hands) for seat in SEATS]
        figures.append(("Bids made", tuple(zip(voice.names, made, strict=True))))
    else:
        own = [kept for maker, kept in hands if maker == voice.you]
        euchres = sum(maker != voice.you and not kept for maker, kept in hands)
        figures.append(("Bids made", f"{sum(own)} of {len(own)}"))
        figures.append(("Makers you euchred", str(euchres)))
    if ui.evening:
        wins = [earlier + (seat == winner) for seat, earlier in enumerate(ui.evening.wins)]
        when = "Won today" if ui.evening.daytime else "Won tonight"
        figures.append((when, tuple(zip(voice.names, wins, strict=True))))
    return tuple(figures)


def _buttons(state: SeatState, ui: UiState) -> tuple[Button, ...]:
    scores, onward = Button("Scores", routes.ScoresSoFar()), Button("Next hand", NextHand(), "go")
    if state.winner is None and ui.company:
        return scores, onward
    if state.winner is None:
        review = Button("Review", routes.Review(number=state.number))
        return Button("All cards", routes.AllCards(state.number)), review, onward
    onward = Button("Rematch", Rematch(), "go")
    if ui.daily:
        onward = Button("Your result", routes.DailyResult(), "go")
    elif ui.company:
        onward = ui.company.rematch or onward
        if not ui.company.cards_open:
            return scores, onward
    return scores, Button("Review", routes.Review()), onward
