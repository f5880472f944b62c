"""The lab's search for Practice's starter positions."""

import pytest

from euchre3.coach.advice import advise
from euchre3.coach.drills import solution
from euchre3.coach.ideas import Idea
from euchre3.coach.work import finish
from euchre3.features.practice.drills import Drill, position_text
from euchre3.features.practice.starters import Starter
from euchre3.features.practice.starters import starters as shipped
from euchre3.lab import starters
from tests.session.sure_things import sure_march


@pytest.mark.parametrize("had_one", [False, True])
def test_a_game_gets_its_clearest_or_its_old_starters_and_others_keep_theirs(
    tmp_path, monkeypatch, capsys, had_one
):
    monkeypatch.setattr("euchre3.coach.drills.CLOSE_LOOK", 600)
    clear, other = sure_march().view(0), sure_march(upcard="TH").view(0)
    idea = finish(solution(clear)).reason.idea
    found = [(other, 0.1), (clear, 0.2)]
    old = [Starter("swapping", "exchange", "kept")]
    old += [Starter(idea.value, "classic", position_text(other))] * had_one
    monkeypatch.setattr(starters, "prospects", lambda *_: found)
    monkeypatch.setattr(starters, "starters", lambda: old)
    file = tmp_path / "found.txt"
    starters.main(["classic", "--games", "1", "--each", "1", "--out", str(file)])
    missing = capsys.readouterr().out.split("No game has one on")[1]
    assert "passing" in missing and "swapping" not in missing
    written = [Starter(*line.split()) for line in file.read_text().splitlines()]
    assert written == [old[0], (idea.value, "classic", position_text(other if had_one else clear))]


def test_a_position_in_which_every_card_wins_has_no_best_move():
    view = sure_march().play("call H").play("discard 9H").view(0)
    assert not starters.has_one_best_move(finish(advise(view, budget=1)))


def test_a_sacrifice_gets_the_full_search_though_a_glance_would_miss_it():
    sacrifices = [each for each in shipped() if each.idea == Idea.SACRIFICE.value]
    views = [Drill(each.position, each.idea).view() for each in sacrifices]
    assert Idea.SACRIFICE in map(starters.likely_idea, views)


@pytest.mark.parametrize("game", ["partners", "two-handed"])
def test_a_seed_gives_the_same_positions_again(game):
    first, again = (list(starters.prospects(game, 1, 0)) for _ in range(2))
    assert first == again
    assert min(len(view.legal_moves()) for view, _ in first) > 1


def test_a_file_that_cannot_be_written_is_refused_before_the_search(tmp_path, capsys):
    with pytest.raises(SystemExit):
        starters.main(["classic", "--out", str(tmp_path / "nowhere/found.txt")])
    assert "a folder that exists" in capsys.readouterr().err
