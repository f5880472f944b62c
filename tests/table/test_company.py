"""Friends on one device, lessons, and playing a hand again."""

from random import Random

import pytest

from euchre3 import Game, make_bot
from euchre3.engine.variants import VARIANTS
from euchre3.table import recap, results
from euchre3.table.lessons import SCRIPTS, Lesson
from euchre3.table.replaying import Subject, replay, still
from euchre3.table.settings import Settings
from euchre3.table.sitting import Waiting
from euchre3.table.table import Table
from tests.support import (
    CUTTHROAT,
    EXCHANGE,
    deal,
    first_game_where,
    game_of,
    play,
    random_game,
    saved,
)
from tests.table.tapping import run_bots, tap_at_random


@pytest.mark.parametrize("rules", [CUTTHROAT, EXCHANGE], ids=VARIANTS)
@pytest.mark.parametrize("levels", [(None, None, None), ("casual", None, None)], ids=str)
def test_a_friends_cards_show_only_between_their_claim_and_the_next_hand_over(rules, levels):
    table, rng = Table(saved(Game.new(rules, 3), levels), Settings(auto_play=True)), Random(3)
    claimed = None
    while table.save.game.winner is None:
        if table.waiting in (Waiting.HAND_OVER, Waiting.RESULT):
            claimed = None
            assert not table.can_undo
        shown = {face.card for face in table.scene().controls.hand}
        assert shown <= (set() if claimed is None else set(table.hand.view(claimed).cards))
        assert not Table(table.save, Settings()).scene().controls.hand  # As after a reload.
        if table.waiting is Waiting.HAND_OVER:
            claimed = table.hand.to_act
        tap_at_random(table, rng)


def test_among_friends_every_defender_is_asked_about_going_alone():
    hand = deal(CUTTHROAT, 0, hands=("9C TC 9S TS 9D", "", ""), upcard="QH", moves="pass; call H")
    hand = hand.play("discard QH").play("alone")
    assert Table(saved(game_of(hand)), Settings()).waiting is Waiting.FORCED
    friends = Table(saved(game_of(hand), (None, None, None)), Settings())
    friends.press("claim")
    assert friends.waiting is Waiting.PERSON


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_lesson_takes_only_its_own_moves_and_ends_in_a_march(variant):
    lesson = Lesson(variant, Settings(auto_play=True, always_ask=True))
    assert lesson.deciding == (variant == "exchange")
    lesson.press("go-on")
    lesson.press("go-on")
    for move, tip in filter(lambda step: step[1], SCRIPTS[variant].steps):
        run_bots(lesson)
        assert lesson.scene().tip == tip
        before = lesson.hand
        for other in before.legal_moves():
            if other != before.play(move).moves[-1]:
                lesson.press(f"move:{other}")
        assert lesson.hand == before
        lesson.press(f"move:{move}")
    run_bots(lesson)
    assert lesson.hand.points == (lesson.board.rules.march_points, 0, 0)


def test_the_memory_aid_follows_a_hand_that_was_given_up():
    hand = deal(EXCHANGE, 0, hands=("9C TC 9S TS 9D", "", ""), moves="swap")
    assert recap.fates(hand.view(0))["9C"] == "spare"
    fates = recap.fates(hand.play("swap").view(0))
    assert fates["9C"] == "given"
    assert sum(map(bool, fates.values())) == 10


def test_a_replay_in_mid_game_does_not_show_the_deals_to_come():
    finished = random_game(CUTTHROAT, 5)
    going_on = Game(finished.rules, finished.seed, finished.hands[:2])
    assert replay(Subject.of(saved(finished), 0), 2, 3).game.seed == finished.seed
    again = replay(Subject.of(saved(going_on), 1), 2, 3)
    assert again.game.seed != finished.seed
    assert (again.game.hand, again.people) == (finished.hands[1].rewound(3), (1,))


def test_a_step_as_it_was_seen_shows_one_seats_cards():
    subject = Subject.of(saved(random_game(CUTTHROAT, 5)), 0)
    hand = subject.game.hand
    for step in range(len(hand.moves) + 1):
        rows = still(hand, step, 0, subject.voice, open_cards=False).rows
        assert {f.card for row in rows for f in row.faces} == {*hand.rewound(step).view(0).cards}


def test_the_table_says_why_a_strong_defender_let_the_maker_through():
    def owl_would_have_won(game):
        return (
            game.hand.points == (1, 0, 0)
            and game.winner is None
            and game.scores[1] < 8 <= game.scores[2]
        )

    game = first_game_where(CUTTHROAT, owl_would_have_won)
    remarks = [
        results.let_through(save, Table(save, Settings()).voice)
        for save in (saved(game, (None, "strong", "strong")), saved(game))
    ]
    assert remarks == ["A euchre would have won Owl the game, so Fox didn’t want one.", ""]


@pytest.mark.parametrize(
    ("scores", "fox", "remark"),
    [
        ((1, 2, 8), "alone", "A euchre would have won Owl the game, so Fox went alone."),
        ((9, 2, 8), "alone", "A euchre would have won Owl the game, so Fox went alone."),
        ((9, 2, 8), "together", ""),
        ((1, 2, 7), "together", "A euchre would have put Owl on 9, near a win."),
        ((5, 2, 7), "together", ""),
        ((0, 2, 4), "together", ""),
    ],
)
def test_so_is_not_helping_a_runaway_leader(scores, fox, remark):
    hand = deal(CUTTHROAT, hands=("JH JD AH KH QH", "", ""), upcard="9H", scores=scores)
    hand, bot = play(hand, f"call H; discard 9H; alone; {fox}"), make_bot("casual")
    while hand.to_act is not None:
        hand = hand.play(bot.choose(hand.view(hand.to_act)))
    assert hand.points[0]
    save = saved(Game.from_hand(hand, 1), (None, "strong", "strong"))
    assert Table(save, Settings()).scene().result.remark == remark


@pytest.mark.parametrize(
    ("mine", "line"),
    [(8, "Sat out: a euchre would win you the game."), (7, "You sit this hand out.")],
)
def test_whoever_sits_out_is_told_at_once(mine, line):
    moves = "pass; call H; discard 9H; alone; alone"
    hand = deal(CUTTHROAT, upcard="9H", moves=moves, scores=(mine, 0, 0))
    table = Table(saved(Game.from_hand(hand, 1), (None, "strong", "strong")), Settings())
    assert table.scene().controls.prompt.detail == line


def test_the_result_says_why_one_of_two_past_the_target_won():
    game = first_game_where(CUTTHROAT, lambda g: g.winner is not None and sorted(g.scores)[1] > 9)
    remark = Table(saved(game), Settings()).scene().result.remark
    assert remark == "More than one reached 10: the highest wins."
