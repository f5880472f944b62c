"""This module fills in the result that the table shows at the end of a hand or a game."""

from collections.abc import Mapping, Sequence

from euchre3.app import routes
from euchre3.app.commands import Rematch
from euchre3.app.controls import Button, Words
from euchre3.engine.phrase import joined, say
from euchre3.engine.scoring import Outcome
from euchre3.engine.seating import Seat
from euchre3.features.table.scene import Controls, Figure, Moment, Plate, Prompt, Result
from euchre3.features.table.taps import NextHand
from euchre3.features.table.ui_state import UiState
from euchre3.session.seat_state import SeatState
from euchre3.words import results
from euchre3.words.games import what_is_dealt
from euchre3.words.voice import Voice, listed, scoreline

# What a bot says depends on how the hand ended and on whether the bot scored. It never gloats.
_REACTIONS: dict[tuple[Moment, bool], tuple[str, ...]] = {
    ("euchre", False): ("Nice euchre.", "You had me there.", "Worth a try!"),
    ("euchre", True): ("Tough break.", "That was worth a try.", "Next time!"),
    ("march", False): ("Nicely done!", "Nice sweep!", "Well played."),
    ("march", True): ("I had the cards.", "Lucky me."),
    ("lone-march", False): ("Nice loner!", "What a hand!"),
    ("lone-march", True): ("I had the cards.", "Lucky me."),
    ("win", False): ("Well played!", "Good game!", "You earned that."),
    ("loss", True): ("Good game. Another?", "Thanks for the game."),
}
_TO_A_PARTNER: dict[tuple[Moment, bool], tuple[str, ...]] = {
    ("euchre", False): ("We’ll get it back, partner.", "It was worth a try."),
    ("euchre", True): ("Good defense, partner.", "That’ll help, partner!"),
    ("march", False): ("They had the cards.", "Next hand, partner."),
    ("march", True): ("Nice work, partner!", "Thanks, partner!"),
    ("lone-march", False): ("We’ll get it back, partner.", "They had the cards."),
    ("lone-march", True): ("Nice loner, partner!", "You didn’t need me!"),
    ("win", True): ("Good game, partner!", "We make a good team."),
    ("loss", False): ("Next time, partner.", "Good try, partner."),
}


def ending(
    state: SeatState, ui: UiState, voice: Voice, plates: Sequence[Plate]
) -> tuple[Result, Controls]:
    """Return the result of the hand that just ended, with the prompt and buttons below it."""
    board, last, winner = state.board, state.results[-1], state.winner
    rules, moment, by_seat = board.rules, _moment(state), {plate.seat: plate for plate in plates}
    teams = sorted(rules.seating.teams, key=lambda team: plates.index(by_seat[team[0]]))
    result = Result(
        results.headline(rules, last, voice),
        results.why(rules, last, voice),
        moment,
        tuple(tuple(by_seat[seat] for seat in team) for team in teams),
        last.points,
        results.let_through(state, voice),
        _reaction(state, moment, by_seat),
    )
    news = _news_from_other_devices(ui, voice)
    if winner is None:
        standing = results.standing(state, voice)
        result = result._replace(
            remark=news or (standing if max(state.scores) >= rules.target else result.remark)
        )
        scored = results.who_scored(rules, last.points, voice)
        return result, Controls(Prompt(scored, standing), (), _buttons(state, ui))
    result = result._replace(
        title=say("{}!" if _a_person_won(state) else "{}", results.who_won(state, voice, winner)),
        why=results.story(board, voice),
        remark=news or results.close_finish(state) or result.remark,
        winner=winner,
        figures=_figures(state, ui, voice, winner),
        rematch=what_is_dealt(ui.rematch) if ui.rematch and not ui.daily else "",
        report=ui.report,
    )
    final = scoreline(
        (voice.team_name(team), state.scores[team[0]]) for team in rules.seating.teams
    )
    return result, Controls(Prompt(final), (), _buttons(state, ui))


def _news_from_other_devices(ui: UiState, voice: Voice) -> Words:
    """Say what the plates would, since a result hides them, and how the deals were checked."""
    if ui.company is None:
        return ""
    away = [voice.name(seat) for seat in sorted(ui.company.away)]
    who = say("{} are away." if away[1:] else "{} is away.", listed(away)) if away else ""
    if ui.company.is_closed:
        who = "This table is closed."
    phrase = ui.company.last_phrase(voice)
    return phrase or (joined((who, ui.company.verdict)) if who else ui.company.verdict)


def _a_person_won(state: SeatState) -> bool:
    return any(state.winner in state.board.seating.team_of(seat) for seat in state.people)


def _moment(state: SeatState) -> Moment:
    """Return which animation and sound the result gets. Simply making a call gets none."""
    last = state.results[-1]
    if state.winner is not None:
        return "win" if _a_person_won(state) or not state.people else "loss"
    outcome = last.outcome(state.board.rules)
    if outcome is Outcome.SWEPT or (outcome is Outcome.MARCH and state.board.called.alone):
        return "lone-march"
    if outcome is Outcome.MARCH:
        return "march"
    return "euchre" if outcome is Outcome.EUCHRED else ""


def _reaction(state: SeatState, moment: Moment, plates: Mapping[Seat, Plate]) -> Plate | None:
    """Return a bot's comment, preferring a bot that didn't score, whose words are kinder.

    A person's partner speaks instead after a loner or a game, and after every other hand.
    """
    seating, points = state.board.seating, state.results[-1].points
    scored = {
        seat: points[seat] > 0 if state.winner is None else state.winner in seating.team_of(seat)
        for seat in seating.seats
        if seat not in state.people
    }
    sitting_out = state.board.contract.sitting_out if state.board.contract else ()
    teammates = [bot for bot in scored if set(seating.team_of(bot)) & set(state.people)]
    is_partners_turn = moment not in ("euchre", "march") or bool(state.number % 2)

    def rank(bot: Seat) -> tuple[bool, ...]:
        return (bot in teammates) != is_partners_turn, scored[bot], bot in sitting_out

    for bot in sorted(scored, key=rank):
        was_the_loner = moment == "lone-march" and scored[bot] and bot not in sitting_out
        to_partner = bot in teammates and not was_the_loner
        if lines := (_TO_A_PARTNER if to_partner else _REACTIONS).get((moment, scored[bot])):
            turns_so_far = state.number // 2 if to_partner else state.number
            return plates[bot]._replace(said=lines[turns_so_far % len(lines)])
    return None


def _figures(
    state: SeatState, ui: UiState, voice: Voice, winner: Seat
) -> tuple[tuple[str, Figure], ...]:
    """Return a finished game's statistics: the calls that were made, and the games won lately."""
    rules, figures = state.board.rules, list[tuple[str, Figure]]()
    teams = rules.seating.teams
    calls = [
        (result.contract.makers, result.outcome(rules).made)
        for result in state.results
        if result.contract
    ]
    if voice.you is None:
        by_team = tuple((voice.team_name(team), calls.count((team, True))) for team in teams)
        figures.append(("Calls made", by_team))
    else:
        own = [made for makers, made in calls if voice.you in makers]
        euchres = sum(voice.you not in makers and not made for makers, made in calls)
        figures += (("Calls made", f"{sum(own)} of {len(own)}"), ("Euchres", str(euchres)))
    if ui.evening:
        wins = tuple(
            (voice.team_name(team), ui.evening.wins[team[0]] + (winner in team)) for team in teams
        )
        figures.append(("Won today" if ui.evening.daytime else "Won tonight", wins))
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
