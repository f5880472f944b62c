"""What the table says of a result."""

import pytest

from euchre3 import make_bot
from euchre3.features.daily.result import daily_result
from euchre3.session.reviewing import practice
from tests.features.table.tapping import sit
from tests.support import CUTTHROAT, deal, first_game_where, game_of, play, random_game, saved

STRONG = (None, "strong", "strong")


def remark_on(save):
    return str(sit(save).scene().result.remark)


def played_out(hand):
    while hand.to_act is not None:
        hand = hand.play(make_bot("casual").choose(hand.view(hand.to_act)))
    return hand


def test_the_table_says_why_a_strong_defender_let_the_maker_through():
    def owl_would_have_won(game):
        return (
            game.hand.points == (1, 0, 0)
            and game.winner is None
            and game.scores[1] < 8 <= game.scores[2]
        )

    game = first_game_where(CUTTHROAT, owl_would_have_won, from_seed=27)
    remarks = [remark_on(saved(game, STRONG)), remark_on(saved(game))]
    assert remarks == ["A euchre would have won Owl the game, so Fox didn’t want one.", ""]


@pytest.mark.parametrize(
    ("scores", "fox", "remark"),
    [
        ((1, 2, 8), "alone", "A euchre would have won Owl the game, so Fox went alone."),
        ((9, 2, 8), "alone", "A euchre would have won Owl the game, so Fox went alone."),
        ((9, 2, 8), "together", ""),
        ((1, 2, 7), "together", "A euchre would have put Owl near a win, so Fox didn’t want one."),
        ((5, 2, 7), "together", ""),
        ((0, 2, 4), "together", ""),
    ],
)
def test_so_is_not_helping_a_runaway_leader(scores, fox, remark):
    hand = deal(CUTTHROAT, hands=("JH JD AH KH QH", "", ""), upcard="9H", scores=scores)
    hand = played_out(play(hand, f"call H; discard 9H; alone; {fox}"))
    assert hand.points[0]
    loyal = saved(game_of(hand), STRONG)
    ruthless = loyal._replace(players=tuple(p._replace(ruthless=True) for p in loyal.players))
    assert remark_on(ruthless) == remark
    assert remark_on(loyal) == ("" if "near a win" in remark else remark)


@pytest.mark.parametrize(
    ("mine", "line"),
    [(8, "Sat out: a euchre would win you the game."), (7, "You sit this hand out.")],
)
def test_whoever_sits_out_is_told_at_once(mine, line):
    moves = "pass; call H; discard 9H; alone; alone"
    hand = deal(CUTTHROAT, upcard="9H", moves=moves, scores=(mine, 0, 0))
    assert sit(saved(game_of(hand), STRONG)).scene().controls.prompt.detail == line


def test_the_result_says_why_one_of_two_past_the_target_won():
    game = first_game_where(
        CUTTHROAT, lambda g: g.winner is not None and sorted(g.scores)[1] > 9, from_seed=40
    )
    assert remark_on(saved(game)) == "More than one got to 10. High score wins."


def test_a_lone_defenders_sweep_that_ends_the_game_is_given_as_the_reason():
    hands, moves = ("", "JH JD AH KH QH", ""), "call H; discard 9H; alone; alone"
    hand = played_out(deal(CUTTHROAT, hands=hands, upcard="9H", moves=moves, scores=(0, 7, 0)))
    scene = sit(saved(game_of(hand))).scene()
    assert scene.result.winner == 1
    why = "You called hearts alone, and Fox took all five, alone. Fox and Owl get 4 each."
    assert str(scene.result.why) == why


BOWERS, NO_TRUMP = ("JH JD AH KH QH", "", ""), ("9C TC 9S TS 9D", "JH JD AH KH AS", "")


@pytest.mark.parametrize(
    ("hands", "choice", "scores", "said"),
    [
        (BOWERS, "alone", (0, 0, 0), "A loner! You called hearts alone and took all five."),
        (BOWERS, "dummy", (0, 0, 0), "A sweep! You called hearts and took all five."),
        (
            BOWERS,
            "alone",
            (8, 0, 0),
            "You win! You called hearts alone and took all five. You get 3 points.",
        ),
        (
            BOWERS,
            "dummy",
            (7, 0, 0),
            "You win! You called hearts and took all five. You get 3 points.",
        ),
        (
            NO_TRUMP,
            "alone",
            (0, 0, 8),
            "Owl wins You called hearts alone and took no tricks. Fox and Owl get 2 each.",
        ),
    ],
)
def test_a_sweep_and_the_last_hand_of_a_game_are_told_for_what_they_are(
    hands, choice, scores, said
):
    hand = deal(CUTTHROAT, hands=hands, upcard="9H", scores=scores)
    hand = play(hand, f"call H; discard 9H; {choice}")
    if choice == "dummy":
        hand = hand.play(make_bot("casual").choose(hand.view(0)))
    scene = sit(saved(game_of(played_out(play(hand, "together; together"))))).scene()
    assert f"{scene.result.title} {scene.result.why}" == said
    assert str(scene.chip) == ("Cutthroat to 10" if any(scores) else "♥ Hearts are trump")


def test_a_named_player_has_that_name_on_the_podium_and_in_the_scores():
    scene = sit(saved(random_game(CUTTHROAT, 1), names=("Pat", "", ""))).scene()
    assert [str(plate.name) for (plate,) in scene.result.teams] == ["Pat", "Fox", "Owl"]
    assert str(scene.controls.prompt.title).startswith("Pat\u00a06")


def test_the_header_of_a_replay_says_so():
    def header(moves):
        game = game_of(deal(CUTTHROAT, upcard="9H", moves=moves))
        return str(sit(practice(game, saved(game).players)).scene().chip)

    assert [header(""), header("call H")] == ["Replay: Cutthroat", "Replay: ♥ Hearts"]


def test_the_daily_result_tells_only_the_scores():
    game = random_game(CUTTHROAT, 1)
    save = saved(game).revised(game, "hint")._replace(daily="2027-01-01")
    assert daily_result(save, "https://example.org/").splitlines() == [
        "Euchre for three: daily Cutthroat, 2027-01-01",
        "Came in second, 6–11–5, with hint",
        "https://example.org/",
    ]
