from argparse import Namespace

import pytest

from benchmarks.paired import gain_in, measure
from euchre3.ai.score.win_chances import win_chances
from euchre3.engine.scoring import totals
from euchre3.lab.arena import chooser, play_game
from tests.support import PARTNERS, TWO_HANDED


def chance(hand, seat):
    return win_chances(hand.board.rules, totals(hand.board), hand.board.next_dealer)[seat]


@pytest.mark.parametrize("rules", [PARTNERS, TWO_HANDED], ids=lambda rules: rules.game)
def test_the_gain_is_what_playing_the_whole_hand_again_gives(rules):
    team, casual, gains = rules.seating.teams[1], chooser("casual", 0), []
    levels = ["beginner" if seat in team else "casual" for seat in rules.seats]
    for hand in play_game(rules, levels, 0, 1).hands:
        again = hand.rewound(0)
        while again.to_act is not None:
            again = again.play(casual(again))
        gains.append(gain_in(hand, team, casual))
        assert gains[-1] == chance(hand, 1) - chance(again, 1)
    assert any(gains)


def test_a_hand_with_no_different_move_isnt_played_again():
    hand, casual, asked = (
        play_game(PARTNERS, ["casual"] * 4, 0, 0).hands[0],
        chooser("casual", 0),
        [],
    )
    assert gain_in(hand, (0, 2), lambda at: asked.append(at.to_act) or casual(at)) == 0
    assert set(asked) == {0, 2}


def test_totals_are_printed_along_the_way(capsys):
    flags = Namespace(level="casual", against="casual", release=None, ruthless=False, seed=0)
    measure(TWO_HANDED, Namespace(**vars(flags), games=6, every=4, jobs=1))
    early, last = capsys.readouterr().out.splitlines()
    assert early.startswith("two-handed so far: casual won 50.0%") and "of 4 games" in early
    assert last.endswith("of 6 games; paired gain +0.0 ± 0.0")
