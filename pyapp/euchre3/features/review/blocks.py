"""Builds the blocks that stand beside the table in a review."""

from euchre3.app import routes
from euchre3.app.blocks import Block, Buttons, Choice, Details, Group, Progress, Stress, Text
from euchre3.app.controls import Button
from euchre3.coach.advice import Advice
from euchre3.coach.marks import Mark
from euchre3.coach.review import Decision
from euchre3.engine.phrase import Phrase, joined, say
from euchre3.engine.scoring import totals
from euchre3.features.report.card import TryAgain
from euchre3.features.review import taps
from euchre3.features.review.drawings import ChanceChart, Scrubber
from euchre3.features.review.grades import SeatGrades
from euchre3.features.review.stepping import Point, Stepper
from euchre3.features.table.advice import advice_blocks
from euchre3.session.reviewing import Subject
from euchre3.words import results
from euchre3.words.games import team_scores
from euchre3.words.grades import comment, grades_summary, second_opinion
from euchre3.words.moves import move_label
from euchre3.words.voice import Voice, listed


def move_grade(
    stepper: Stepper, mark: Mark | None, advice: Advice | None, voice: Voice
) -> tuple[Block, ...]:
    """Show the grade of the decision on the table, if there is one, then its reason and figures."""
    point, decision = stepper.point, stepper.decision
    told: list[Block] = [Text("Grading this move…")] if decision else []
    figures: list[Block] = []
    if decision and mark and not mark.grade.is_good:
        line = Text([Stress(mark.grade.capitalize(), "mark"), " ", comment(decision, mark)])
        again = Button("Try it again", TryAgain(decision.view.seat, point.hand, point.step))
        told = [Group((line, again), "graded")]
    elif decision and mark:
        told = [Text(second_opinion(mark, advice, decision) if advice else "A good move.")]
    if decision and advice:
        # The coach says "you" to the seat under review, so no other may go by that name.
        names = voice.names if voice.you in (None, decision.view.seat) else ()
        reason, *figures = advice_blocks(advice, decision.move, names)
        told.append(reason)
    here = Group(tuple(told), "latest", f"point-{point.hand}-{point.step}")
    return Group((here,), "", "review-grade", live=True), Group(tuple(figures), id="review-figures")


def all_grades(grades: SeatGrades, subject: Subject) -> tuple[Block, ...]:
    """Show how far the grading has come, and list the moves that cost the most first."""
    every, summary = [mark.grade for mark in grades.marks.values()], ""
    working: tuple[Block, ...] = ()
    if grades.share < 1:
        good = sum(grade.is_good for grade in every)
        so_far = f"{good} good of {len(every)} so far" if every else "Grading…"
        working = (Progress("Hands graded", grades.share), Text(so_far, id="review-count"))
    else:
        summary = grades_summary(every) if every else "Nothing to decide."

    def row(decision: Decision, mark: Mark) -> Button:
        number, step, view, move, _ = decision
        where = f" (hand {number})" if len(subject.numbers) > 1 else ""
        label = say("{}: {}{}", mark.grade.capitalize(), move_label(view, move), where)
        return Button(label, Point(number, step), detail=comment(decision, mark))

    costly = sorted(grades.costly.items(), key=lambda pair: pair[1].costliest_first)
    return (
        Group(working, "working", "review-progress"),
        Text(summary, "status", "review-summary"),
        Buttons(tuple(row(*each) for each in costly), "list", "review-list"),
    )


def outcome(subject: Subject, grades: SeatGrades, voice: Voice) -> tuple[Block, ...]:
    """Show how the hands ended, and the chart of each team's chance of winning."""
    hand = subject.hand(subject.numbers[-1])
    seating = hand.board.seating
    scores = team_scores(seating, voice.names, totals(hand.board))
    story: Phrase | str = results.story(hand.board, voice) if len(subject.numbers) == 1 else ""
    told = Text(
        joined((story, say("{}: {}.", subject.game.rules.title, scores))), id="review-story"
    )
    names = tuple(listed(voice.side(team)) for team in seating.teams)
    rows = tuple(tuple(row[team[0]] for team in seating.teams) for row in grades.chances)
    ours = seating.teams.index(seating.team_of(voice.you or 0))
    chart = ChanceChart(rows, subject.numbers[0], names, ours)
    return told, Group((chart,) if rows else (), "chart", "review-chart")


def replays(subject: Subject, voice: Voice) -> Block:
    """Offer to play the deals again from any seat, and to check that they were fair."""
    game, first = subject.game, subject.numbers[0]
    which = f"hand {first}" if subject.numbered else "this hand"
    if game.winner is not None and len(subject.numbers) > 1 and not game.set_position:
        which = "these deals"
    buttons = [Button(f"Replay {which}", TryAgain(subject.seat, first, 0))] + [
        Button(say("Play from {} seat", voice.whose(seat)), TryAgain(seat, first, 0))
        for seat in game.rules.seats
        if seat != subject.seat
    ]
    checks: list[Block] = [Button("How you can tell they’re fair", routes.Sheet("fair"))]
    if game.winner is not None:  # Until then, the seed would tell the deals to come.
        buttons.append(Button("Download the record", taps.DownloadReviewed()))
        if not game.set_position:
            checks[:0] = (Text("Their seed:", "aside"), Text(str(game.seed), "address"))
    listed = Buttons(tuple(buttons), "list")
    return Group((listed, Details("Check the deals", tuple(checks))), id="review-deals")


def controls(subject: Subject, stepper: Stepper, grades: SeatGrades, *, playing: bool) -> Block:
    """Build the slider and the step buttons, which stay in one place at the bottom."""
    number, step = stepper.point.hand, stepper.point.step
    stops = stepper.stops(number)
    marks = tuple(
        (stops.index(decision.step), not mark.grade.is_good)
        for decision, mark in grades.marks.items()
        if decision.number == number
    )
    line: list[Block] = [
        Scrubber("review-step", stops.index(step), len(stops) - 1, marks, taps.Scrub())
    ]
    if len(subject.numbers) > 1:
        hands = {str(each): f"Hand {each}" for each in subject.numbers}
        line.insert(0, Choice("review-hand", "Hand", hands, str(number), taps.PickHand(), "bare"))
    buttons = (
        Button("Previous", stepper.neighbor(-1)),
        Button("Pause" if playing else "Watch", taps.TogglePlaying()),
        _next_mistake(grades, stepper.point),
        Button("Next", stepper.neighbor(1), "go"),
    )
    rows = (Group(tuple(line), "scrubbing"), Buttons(buttons, "stepping"))
    return Group(rows, "foot", "review-controls")


def _next_mistake(grades: SeatGrades, point: Point) -> Button:
    if costly := grades.costly_after(point):
        return Button(f"Next {grades.marks[costly].grade}", Point.of(costly))
    return Button("Still grading" if grades.share < 1 else "Next mistake", None)
