"""The spacing of drills, their order, and how they are stored."""

import json
from datetime import date, timedelta

import pytest

from euchre3.coach.ideas import Idea
from euchre3.engine.named_games import GAMES
from euchre3.features.practice import book as books
from euchre3.features.practice import choosing
from euchre3.features.practice.book import KEY, DrillBook, answered, is_due
from euchre3.features.practice.choosing import costliest_ideas, drills_in_order
from euchre3.features.practice.drills import MAX_LENGTH, Drill, StoredDrills
from euchre3.features.practice.starters import Starter, starters
from euchre3.features.practice.words import what_they_cost
from tests.app.fake_page import Disk, FakeStore
from tests.support import FIXTURES

TODAY = date(2026, 3, 1)
STORED = (FIXTURES / "practice-2.json").read_text().strip()


def day(number):
    return TODAY + timedelta(days=number)


def mistake(position, idea="passing", cost=0.02, **more):
    return Drill(position, idea, TODAY, "pass", cost, to_go=2)._replace(**more)


def days_asked(drill, answers):
    """The days on which a player who comes every day is asked, giving these answers in turn."""
    asked, answers = [], iter(answers)
    for number in range(40):
        if is_due(drill, day(number)):
            asked.append(number)
            drill = answered(drill, day(number), right=next(answers))
    return asked


@pytest.mark.parametrize(
    ("drill", "answers", "days"),
    [
        (mistake("a"), [True, True], [0, 3]),
        (mistake("a"), [False, True, False, True, True], [0, 1, 4, 5, 8]),
        (Drill("starter", "passing"), [True], [0]),
        (Drill("starter", "passing"), [False, True, True], [0, 1, 4]),
    ],
)
def test_a_drill_comes_back_until_it_is_right_twice_running(drill, answers, days):
    assert days_asked(drill, answers) == days


def test_a_right_answer_straight_after_seeing_the_solution_does_not_count():
    missed = answered(mistake("a"), TODAY, right=False)
    assert answered(missed, TODAY, right=True) == missed


def test_a_date_set_by_a_wrong_clock_does_not_hide_a_drill():
    assert is_due(answered(mistake("a"), day(4000), right=False), TODAY)


def test_due_mistakes_come_first_then_starters_in_the_players_game(monkeypatch):
    rows = ("passing classic p", "swapping exchange s", "passing exchange q", "passing classic r")
    monkeypatch.setattr(choosing, "starters", lambda: [Starter(*row.split()) for row in rows])
    drills = [
        mistake("small"),
        mistake("waiting", due=day(1)),
        mistake("large", "sacrifice", 0.1),
        Drill("r", "passing", to_go=0),
    ]

    def order(*more):
        return [drill.position for drill in drills_in_order(drills, TODAY, "exchange", *more)]

    assert order()[:5] == ["large", "small", "s", "q", "p"]
    assert set(order()[5:]) == {"waiting", "r"}
    assert order("passing", {"q", "r"}) == ["small", "p", "waiting"]


def test_starters_for_another_number_of_players_come_only_if_due_or_asked_for(monkeypatch):
    rows = [f"passing classic {name}" for name in ("untried", "learned", "due")]
    rows += ("passing partners four", "passing two-handed two", "swapping exchange swap")
    monkeypatch.setattr(choosing, "starters", lambda: [Starter(*row.split()) for row in rows])
    drills = [Drill("learned", "passing", to_go=0), Drill("due", "passing", to_go=2)]

    def order(*choice):
        return [drill.position for drill in drills_in_order(drills, TODAY, *choice)]

    assert order("partners") == order("partners", "passing") == ["due", "four"]
    assert order("two-handed") == ["due", "two"]
    assert order("partners", "swapping") == ["swap"]
    assert order("cutthroat") == ["due", "swap", "untried", "learned"]


def test_the_costliest_ideas_go_by_what_the_mistakes_cost_in_all():
    costs = [("passing", 0.02)] * 3 + [("sacrifice", 0.05), ("swapping", 0.01), ("", 0.5)]
    drills = [mistake(str(n), *each) for n, each in enumerate([*costs, ("going-alone", 0.2)])]
    assert [(idea.value, len(made)) for idea, made in costliest_ideas(drills)] == [
        ("going-alone", 1),
        ("passing", 3),
        ("sacrifice", 1),
    ]
    assert costliest_ideas([Drill("starter", "passing")]) == []


@pytest.mark.parametrize(
    ("points", "said"),
    [
        ([2.2], "1 mistake. It cost about 2 points."),
        ([0.4, 1.6, None], "3 mistakes. Each cost about a point."),
        ([None, None], "2 mistakes."),
    ],
)
def test_an_ideas_cost_is_told_in_the_points_that_are_known(points, said):
    assert what_they_cost([mistake("a", points=each) for each in points]) == said


def test_version_1_opens_whole():
    first, second = (FIXTURES / "practice-1.json").read_text(), StoredDrills.from_text(STORED)
    drills = {position: drill._replace(points=None) for position, drill in second.drills.items()}
    assert StoredDrills.from_text(first) == (drills, second.hands_left)


def test_version_2_opens_whole_and_is_written_the_same():
    stored = StoredDrills.from_text(STORED)
    assert stored.to_text() == STORED
    for drill in stored.drills.values():
        assert drill.made in ("", *map(str, drill.view().legal_moves()))


@pytest.mark.parametrize(
    "damage", [{"cost": 7.0}, {"due": "soon"}, {"to_go": None}, {"position": 3}, {"to_go": -1}]
)
def test_one_damaged_drill_does_not_lose_the_rest(damage):
    data = json.loads(STORED)
    data["drills"][0] |= damage
    assert len(StoredDrills.from_text(json.dumps(data)).drills) == len(data["drills"]) - 1


def test_two_tabs_keep_each_others_changes():
    disk = Disk()
    one, other = DrillBook(FakeStore(disk)), DrillBook(FakeStore(disk))
    one.add_mistakes("game", 1, [mistake("a")])
    other.record_answer(mistake("a"), TODAY, right=True)
    other.add_mistakes("game", 0, [mistake("b")])
    one.add_mistakes("game", 1, [mistake("a")])
    assert {drill.position: drill.to_go for drill in other.drills} == {"a": 1, "b": 2}
    assert other.get().hands_left == {"game": 0}


def test_what_full_storage_refuses_is_stored_with_the_next_change():
    disk = Disk()
    book, disk.full = DrillBook(FakeStore(disk)), True
    book.add_mistakes("game", 1, [mistake("a")])
    assert (book.refused, len(book.drills), disk.texts) == (True, 1, {})
    disk.full = False
    book.add_mistakes("game", 0, [mistake("b")])
    assert (book.refused, len(DrillBook(FakeStore(disk)).drills)) == (False, 2)


@pytest.mark.parametrize(("text", "kept"), [('{"version": 3}', True), (STORED[:50], False)])
def test_a_newer_releases_drills_are_left_alone_and_damaged_ones_start_again(text, kept):
    disk = Disk({KEY: text})
    book = DrillBook(FakeStore(disk))
    book.add_mistakes("game", 0, [mistake("a")])
    assert (book.drills, book.newer, disk.texts[KEY] == text) == ([mistake("a")], kept, kept)


def test_the_book_is_bounded_and_lets_go_first_of_what_is_learned():
    book = DrillBook(FakeStore(disk := Disk()))
    many = [mistake(f"{n:0200}", met=day(n), to_go=n % 2) for n in range(2 * books.MAX_MISTAKES)]
    many += [Drill(f"s{n:0200}", "passing") for n in range(300)]
    games = {str(number): 0 for number in range(99)}
    theirs = StoredDrills({drill.position: drill for drill in many}, games)
    book.add_mistakes("mine", 0, [mistake("mine", met=day(1), to_go=1)])
    disk.texts[KEY] = books.merged(book.get(), theirs).to_text()
    assert books.merged(book.get(), theirs) == book.get() and "mine" in book.get().hands_left
    assert [drill.to_go for drill in book.drills if drill.made] == [1] * books.MAX_MISTAKES
    assert len(book.drills) == books.MAX_MISTAKES + books.MAX_STARTERS
    assert len(book.get().hands_left) == books.MAX_GAMES
    assert len(disk.texts[KEY]) < MAX_LENGTH


def test_every_idea_has_starters_and_each_is_a_choice_in_its_game():
    assert {starter.idea for starter in starters()} == {idea.value for idea in Idea}
    assert {starter.game for starter in starters()} == set(GAMES)
    assert len(starters()) <= books.MAX_STARTERS
    for idea, game, position in starters():
        view = Drill(position, idea).view()
        assert view.board.rules.game == game
        assert len(view.legal_moves()) > 1
