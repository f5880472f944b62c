"""The lab's search for Practice's starter positions."""

import pytest

from euchre3.coach.advice import advise
from euchre3.coach.drills import solution
from euchre3.coach.ideas import Idea
from euchre3.coach.work import finish
from euchre3.engine.notation import read_move
from euchre3.features.practice.drills import position_text
from euchre3.features.practice.starters import Starter
from euchre3.lab import starters
from euchre3.lab.likely_ideas import likely_ideas
from euchre3.lab.starters import Prospect
from tests.coach.samples import seen
from tests.session.sure_things import sure_march
from tests.support import PARTNERS


@pytest.mark.parametrize("had_one", [False, True])
def test_a_game_gets_its_clearest_or_its_old_starters_and_others_keep_theirs(
    tmp_path, monkeypatch, capsys, had_one
):
    monkeypatch.setattr("euchre3.coach.drills.CLOSE_LOOK", 600)
    clear, other = sure_march().view(0), sure_march(upcard="TH").view(0)
    idea = finish(solution(clear)).reason.idea
    found = [
        Prospect(other, idea, 0.1),
        Prospect(clear, idea, 0.2),
        Prospect(clear, Idea.PASSING, 1),
    ]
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


@pytest.mark.parametrize(
    ("best", "rival", "guess"),
    [("call H", "pass", Idea.CALLING_ON_STRENGTH), ("pass", "call H", Idea.PASSING)],
)
def test_the_guess_at_an_idea_goes_by_the_move_and_the_score(best, rival, guess):
    moves = read_move(best), read_move(rival)
    assert list(likely_ideas(sure_march(scores=(0, 0, 0)).view(0), *moves)) == [guess]
    assert set(likely_ideas(sure_march().view(0), *moves)) == {guess, Idea.PLAYING_TO_THE_SCORE}


@pytest.mark.parametrize(
    ("dealer", "moves", "scores", "best", "rival", "guess"),
    [
        (2, "pass", None, "call H", "pass", Idea.ORDERING_UP_PARTNER),
        (3, "", (9, 6, 9, 6), "call H", "pass", Idea.SAFETY_CALL),
        (3, "pass; pass; call H; took", None, "TH", "AC", Idea.LEADING_TRUMP_TO_PARTNER),
        (3, "pass; pass; pass; call H alone; took", None, "9S", "AC", Idea.DEFENDING_A_LONER),
    ],
)
def test_the_four_handed_ideas_are_guessed(dealer, moves, scores, best, rival, guess):
    view = seen(PARTNERS, dealer, "TH AC 9C 9S TD", "KH", moves, scores)
    assert guess in likely_ideas(view, read_move(best), read_move(rival))


@pytest.mark.parametrize("game", ["partners", "two-handed"])
def test_a_seed_gives_the_same_positions_again(game):
    first, again = (list(starters.prospects(game, 1, 0)) for _ in range(2))
    assert first == again
    assert min(len(each.view.legal_moves()) for each in first) > 1


def test_a_file_that_cannot_be_written_is_refused_before_the_search(tmp_path, capsys):
    with pytest.raises(SystemExit):
        starters.main(["classic", "--out", str(tmp_path / "nowhere/found.txt")])
    assert "a folder that exists" in capsys.readouterr().err
