"""These tests check where things go at a table of four seats, and of two."""

import re

from euchre3.features.table import taps
from euchre3.features.table.html import regions
from euchre3.features.table.scene import Flight
from tests.features.table.tapping import sit, step
from tests.support import CUTTHROAT, PARTNERS, TWO_HANDED, deal, game_of, saved

HANDS = ("JD 9H AS KC TD", "AH JH KH QS 9S", "TH QD AD TS 9C", "AC JC QC KD 9D")


def table(rules, moves="", levels=None, dealer=0):
    seats = len(rules.seats)
    scores = (6, 7, 6, 7)[:seats]
    hand = deal(rules, dealer, hands=HANDS[:seats], upcard="QH", moves=moves, scores=scores)
    return sit(saved(game_of(hand), levels))


def scores_drawn(scene):
    return re.findall(r'data-score="(\d)">(\d+)', "".join(regions(scene).values()))


def test_your_partner_sits_opposite_and_your_team_is_us_from_any_seat():
    scene = table(PARTNERS, levels=("casual", "casual", "casual", None)).scene()
    sides = [(plate.seat, plate.side) for plate in scene.plates]
    assert sides == [(3, "me"), (0, "left"), (1, "top"), (2, "right")]
    assert [plate.role for plate in scene.plates] == ["", "", "Your partner", ""]
    assert scene.scoreboard == (("Us",), ("Them",))
    assert scores_drawn(scene) == [("1", "7"), ("0", "6")]
    assert (list(map(str, scene.column.names)), scene.column.totals) == (["Us", "Them"], (7, 6))
    assert scene.extra is None


def test_friends_on_one_device_see_the_names_of_the_teams():
    session = table(PARTNERS, levels=(None, None, "casual", "casual"))
    session.press(taps.ShowMyCards())
    names = [list(map(str, team)) for team in session.scene().scoreboard]
    assert names == [["Player 1", "Hare"], ["Player 2", "Owl"]]


def test_in_two_handed_the_opponent_sits_opposite_with_a_score_of_their_own():
    scene = table(TWO_HANDED).scene()
    assert [plate.side for plate in scene.plates] == ["me", "top"]
    assert (scene.scoreboard, scene.extra) == ((), None)
    assert scores_drawn(scene) == [("0", "6"), ("1", "7")]


def test_every_table_draws_every_region_so_that_nothing_is_left_from_the_last():
    drawn = {frozenset(regions(table(each).scene())) for each in (CUTTHROAT, PARTNERS, TWO_HANDED)}
    assert len(drawn) == 1


def test_a_loners_partner_lays_their_hand_down():
    session = table(PARTNERS, "pass", dealer=2)
    session.press(taps.Play(next(m for m in session.state.view.legal_moves() if m.alone)))
    scene = session.scene()
    assert scene.motion.flights == (Flight("top", "slot-top", 5, 600),)
    assert [plate.laid_down for plate in scene.plates] == [False, False, True, False]
    assert str(scene.kitty.caption) == "Q♥ not picked up"
    assert [row.sat_out for row in scene.column.tricks] == [False, False, True, False]


def test_a_trick_goes_to_the_pile_that_partners_share():
    session = table(PARTNERS, "call H; discard TD; 9S; TS; QC; AS; KC; QS; 9C")
    step(session)  # The seat on the right has the last card, and every club that can win.
    assert session.save.game.hand.board.tricks[-1].winner == 3
    step(session)
    scene = session.scene()
    assert scene.motion.goes_to == "won-left"
    piles = re.findall(r'id="won-(\w+)"[^>]*aria-label="([^"]+)"', regions(scene)["scores"])
    assert piles == [("me", "1 trick"), ("left", "1 trick")]
