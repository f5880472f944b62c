from euchre3 import Game
from euchre3.session.reviewing import Subject
from euchre3.storage.save import GameKind
from tests.support import CUTTHROAT, random_game, saved


def test_a_review_is_of_the_table_as_it_was_set():
    game = random_game(CUTTHROAT, 5)
    for ruthless in (False, True):
        decisions = Subject.of(saved(game, ruthless=ruthless), 0).decisions(1)
        assert {decision.ruthless for decision in decisions} == {ruthless}


def test_a_replay_in_mid_game_does_not_show_the_deals_to_come():
    finished = random_game(CUTTHROAT, 5)
    going_on = Game(finished.rules, finished.seed, finished.hands[:2])
    assert Subject.of(saved(finished), 0).replay(2, 3).game.seed == finished.seed
    again = Subject.of(saved(going_on), 1).replay(2, 3)
    assert again.game.seed != finished.seed
    assert (again.game.hand, again.people) == (finished.hands[1].rewound(3), (1,))
    assert again.kind is GameKind.PRACTICE
