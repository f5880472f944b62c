"""Builds the blocks that stand beside the table in a review."""

from euchre3.app import routes
from euchre3.app.blocks import (
    Block,
    Buttons,
    Choice,
    Details,
    Group,
    Progress,
    Stress,
    Text,
)
from euchre3.app.controls import Button
from euchre3.coach.review import Decision, Verdict, costliest_first
from euchre3.engine.phrase import Phrase, joined, say
from euchre3.engine.scoring import totals
from euchre3.features.review import taps
from euchre3.features.review.drawings import ChanceChart, Scrubber
from euchre3.features.review.grading import Grading
from euchre3.features.review.stepping import Point, Stepper
from euchre3.features.table.advice import advice_blocks
from euchre3.session.reviewing import Subject
from euchre3.words import results
from euchre3.words.games import team_scores
from euchre3.words.grades import comment, grades_summary
from euchre3.words.moves import move_label
from euchre3.words.voice import Voice


def move_grade(
    point: Point, decision: Decision | None, verdict: Verdict | None, voice: Voice
) -> tuple[Block, ...]:
    """Show the grade of the decision on the table, if there is one, then its figures."""
    verdict_text: tuple[Block, ...] = (Text("Grading this move…"),) if decision else ()
    figures: list[Block] = []
    if verdict:
        # The coach says "you" to the seat under review, so no other may go by that name.
        names = voice.names if voice.you in (None, verdict.advice.view.seat) else ()
        sentence, *figures = advice_blocks(verdict.advice, verdict.decision.move, names)
        mark = Stress(verdict.grade.capitalize(), "mark")
        verdict_text = (
            Text(comment(verdict) if verdict.is_good else [mark, " ", comment(verdict)]),
            sentence,
        )
    here = Group(verdict_text, "latest", f"point-{point.hand}-{point.step}")
    return Group((here,), "", "review-grade", live=True), Group(tuple(figures), id="review-figures")


def all_grades(grading: Grading, subject: Subject) -> tuple[Block, ...]:
    """Show how far the grading has come, and list the moves that cost the most first."""
    verdicts, summary = [*grading.verdicts.values()], ""
    working: tuple[Block, ...] = ()
    if grading.finished:
        summary = grades_summary(verdicts) if verdicts else "Nothing to decide."
    elif grading.stopped:
        working = (Text("Stopped."), Button("Keep grading", taps.SetGrading(True)))
    else:
        good = sum(verdict.is_good for verdict in verdicts)
        so_far = f"{good} good of {len(verdicts)} so far" if verdicts else "Grading…"
        working = (
            Progress("Decisions graded", len(verdicts) / (len(grading.decisions or ()) or 1)),
            Text(so_far, id="review-count"),
            Button("Stop", taps.SetGrading(False)),
        )

    def row(verdict: Verdict) -> Button:
        number, step, view, move, _ = verdict.decision
        where = f" (hand {number})" if len(subject.numbers) > 1 else ""
        label = say("{}: {}{}", verdict.grade.capitalize(), move_label(view, move), where)
        return Button(label, taps.ShowStep(number, step), detail=comment(verdict))

    costly = (verdict for verdict in costliest_first(verdicts) if not verdict.is_good)
    return (
        Group(working, "working", "review-progress"),
        Text(summary, "status", "review-summary"),
        Buttons(tuple(map(row, costly)), "list", "review-list"),
    )


def outcome(subject: Subject, grading: Grading, voice: Voice) -> tuple[Block, ...]:
    """Show how the hands ended, and the chart of everyone's chance of winning."""
    hand = subject.hand(subject.numbers[-1])
    names = tuple(map(voice.name, subject.game.rules.seats))
    scores = team_scores(hand.board.seating, voice.names, totals(hand.board))
    story: Phrase | str = results.story(hand.board, voice) if len(subject.numbers) == 1 else ""
    told = Text(
        joined((story, say("{}: {}.", subject.game.rules.title, scores))), id="review-story"
    )
    chart = ChanceChart(grading.chances, subject.numbers[0], names, voice.you or 0)
    return told, Group((chart,) if grading.chances else (), "chart", "review-chart")


def replays(subject: Subject, voice: Voice) -> Block:
    """Offer to play the deals again from any seat, and to check that they were fair."""
    game = subject.game
    which = f"hand {subject.numbers[0]}" if subject.numbered else "this hand"
    if game.winner is not None and len(subject.numbers) > 1 and not game.set_position:
        which = "these deals"
    buttons = [Button(f"Replay {which}", taps.Replay(subject.seat))] + [
        Button(say("Play from {} seat", voice.whose(seat)), taps.Replay(seat))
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


def controls(subject: Subject, stepper: Stepper, grading: Grading, *, playing: bool) -> Block:
    """Build the slider and the step buttons, which stay in one place at the bottom."""
    number, step = stepper.point
    stops = stepper.stops(number)
    marks = tuple(
        (stops.index(point.step), not verdict.is_good)
        for point, verdict in sorted(grading.verdicts.items())
        if point.hand == number
    )
    line: list[Block] = [
        Scrubber("review-step", stops.index(step), len(stops) - 1, marks, taps.Scrub())
    ]
    if len(subject.numbers) > 1:
        hands = {str(each): f"Hand {each}" for each in subject.numbers}
        line.insert(0, Choice("review-hand", "Hand", hands, str(number), taps.PickHand(), "bare"))
    buttons = (
        Button("Previous", stepper.neighbor(-1) and taps.StepBy(-1)),
        Button("Pause" if playing else "Play", taps.TogglePlaying()),
        *((_next_mistake(grading, stepper.point),)),
        Button("Next", stepper.neighbor(1) and taps.StepBy(1), "go"),
    )
    rows = (Group(tuple(line), "scrubbing"), Buttons(buttons, "stepping"))
    return Group(rows, "foot", "review-controls")


def _next_mistake(grading: Grading, point: Point) -> Button:
    if costly := grading.costly_after(point):
        return Button(f"Next {costly.grade}", taps.NextMistake())
    return Button("Next mistake" if grading.finished or grading.stopped else "Still grading", None)
