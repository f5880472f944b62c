"""The lab's search for Practice's starter positions."""

import pytest

from euchre3.coach.advice import advise
from euchre3.coach.work import finish
from euchre3.formats.drills import Drill
from euchre3.lab import starters
from tests.play.sure_things import sure_march


def test_only_a_position_with_one_best_move_is_written_and_only_so_many(tmp_path, monkeypatch):
    clear = sure_march()
    all_equal = clear.play("call H").play("discard 9H")
    views = [all_equal.view(0), clear.view(0), sure_march(upcard="TH").view(0)]
    monkeypatch.setattr(starters, "candidates", lambda *_: [(view, view) for view in views])
    monkeypatch.setattr(starters, "GAMES", ["classic"])
    starters.main(["--games", "1", "--each", "1", "--out", str(file := tmp_path / "found.txt")])
    ((idea, game, position),) = map(str.split, file.read_text().splitlines())
    assert (game, Drill(position, idea).view()) == ("classic", clear.view(0))
    assert not starters.has_one_best_move(finish(advise(views[0], budget=1)))


def test_a_seed_gives_the_same_positions_again():
    first, again = (next(starters.candidates("exchange", 1, 0)) for _ in range(2))
    assert first == again
    assert len(first.view.legal_moves()) > 1


def test_a_file_that_cannot_be_written_is_refused_before_the_search(tmp_path, capsys):
    with pytest.raises(SystemExit):
        starters.main(["--out", str(tmp_path / "nowhere/found.txt")])
    assert "a folder that exists" in capsys.readouterr().err
