"""What a hint argues against, what it calls as good, and what it advises in a toss-up."""

import pytest

from euchre3.coach import advice as advising
from euchre3.coach.advice import advise, explained, searched
from euchre3.coach.drills import is_worth_a_drill
from euchre3.coach.habits import is_foolish, taught_move
from euchre3.coach.ideas import Idea
from euchre3.coach.reasons.facts import Why
from euchre3.coach.work import finish
from euchre3.engine.notation import read_move
from euchre3.words.figures import legend, option_note
from euchre3.words.reasons import word_reason
from tests.coach.samples import CLASSIC, comparing, seen, with_figures
from tests.support import CUTTHROAT, EXCHANGE, PARTNERS, TWO_HANDED


def hint(view, best, *own, gap=0.05):
    """The advice if the search found this move better than every other by so much."""
    options = with_figures(view, best, gap)
    return finish(explained(view, options, *map(read_move, own)))


def said(reason):
    return str(word_reason(reason))


def toss_up(monkeypatch, view, top):
    """The move that is advised if this one leads the rest, but by less than the noise."""
    options = tuple(each._replace(gap_error=0.02) for each in with_figures(view, top, 0.01))
    monkeypatch.setattr(advising, "evaluate", lambda *_: iter([options]))
    return str(finish(searched(view, budget=1, seed=0))[0].move)


@pytest.mark.parametrize(
    ("view", "best", "rival"),
    [
        (seen(EXCHANGE, 0, "9H TH QH AC AD", "JC", "keep; keep; keep"), "call C", "pass"),
        (seen(PARTNERS, 0, "JS JC AS AH 9D", "KS", "pass; pass; pass"), "call S alone", "call S"),
        (seen(PARTNERS, 0, "JS JC AS AH 9D", "KS", "pass; pass; pass"), "call S", "call S alone"),
        (seen(TWO_HANDED, 1, "JH TH AC TD 9D", "KH"), "pass", "call H"),
        (seen(CLASSIC, 2, "JH JD AH AS 9C", "9H", "call H; took"), "JH", "AS"),
    ],
)
def test_a_hint_is_against_the_move_that_tempts(view, best, rival):
    assert str(hint(view, best).reason.rival) == rival


def test_the_players_own_move_comes_before_any_other():
    view = seen(CLASSIC, 2, "JH JD AH AS 9C", "9H", "call H; took")
    assert str(hint(view, "JH", "9C").reason.rival) == "9C"
    assert str(hint(view, "JH", "JD").reason.rival) == "AS"  # It is the same move.


@pytest.mark.parametrize(
    ("view", "best", "line"),
    [
        (
            seen(CUTTHROAT, 0, "AD JS TS JC TC", "QD", "call D"),
            "discard TS",
            "That’s one of your lowest cards.",
        ),
        (seen(PARTNERS, 3, "TS AD TD AC QC", "9H"), "pass", "In hearts you would have no trump."),
        (
            seen(EXCHANGE, 1, "9D KC TC AD TD", "KH", "keep; keep; keep; call H; took; AS"),
            "9D",
            "Your partner’s A♠ is winning, so throw off 9♦ and hold on to A♦.",
        ),
        (
            seen(EXCHANGE, 1, "JD KC TC AD TD", "KH", "keep; keep; keep; call H; took; AS"),
            "TC",
            "Your partner’s A♠ is winning, so throw off 10♣ and save your trump.",
        ),
        (
            seen(TWO_HANDED, 1, "KD QD 9D 9S AC", "JD", "pass; call D; took; AC; 9C; 9S; AS; JD"),
            "9D",
            "You can’t beat J♦, so play low.",
        ),
        (
            seen(CLASSIC, 0, "QH 9H AC TC JD", "9C", "pass; pass; pass; pass; pass"),
            "call H",
            "You’re stuck, and your best suit is hearts, with the left bower, two more trump and "
            "an off ace.",
        ),
    ],
)
def test_with_nothing_to_tempt_there_is_one_line_and_no_rival(view, best, line):
    reason = hint(view, best).reason
    assert (reason.rival, said(reason)) == (None, line)


def test_touching_cards_are_one_move():
    view = seen(CLASSIC, 2, "AS KS 9D TC QC", "9H", "pass; call H; took")
    advice = hint(view, "AS")
    assert advice.as_good(read_move("KS"))
    assert said(advice.reason_against(read_move("KS"))) == (
        "A♠ and K♠ are equals here, so either will do."
    )
    assert not any("K♠" in said(each) for each in advice.reasons if str(each.rival) != "KS")


def test_cards_that_touch_through_the_seats_own_are_equals_and_no_more_is_claimed():
    moves = "swap; keep; keep; pass; pass; call C alone; discard 9H; TD; KD; QD; KH"
    advice = hint(seen(EXCHANGE, 1, "JC AC QD 9H JS", "KC", moves, (2, 0, 0)), "KC")
    assert said(advice.reason) == (
        "The cards that you can play are equals here, so it makes no difference."
    )


@pytest.mark.parametrize(
    ("view", "top", "advised"),
    [
        (seen(EXCHANGE, 0, "JS AS 9S QH QD"), "swap", "keep"),
        (seen(EXCHANGE, 0, "JC TH 9S JS KS", scores=(0, 1, 4)), "flip", "keep"),
        (seen(CLASSIC, 2, "JD QD 9D AC 9S", "KD"), "pass", "call D"),
        (seen(CLASSIC, 2, "JD QD 9D TH 9S", "AD"), "call D", "pass"),
        (seen(CLASSIC, 2, "AS KS 9D TC QC", "9H", "pass; call H; took"), "KS", "AS"),
        (seen(PARTNERS, 3, "KC 9C QS TS 9D", "JH", scores=(9, 7, 9, 7)), "pass", "call H"),
        (seen(PARTNERS, 3, "KC 9C QS TS 9D", "JH", scores=(9, 6, 9, 6)), "call H", "pass"),
    ],
)
def test_a_toss_up_goes_to_the_move_that_the_ideas_teach(monkeypatch, view, top, advised):
    assert toss_up(monkeypatch, view, top) == advised


def test_flipping_early_is_never_advised_even_with_the_best_figure(monkeypatch):
    view = seen(EXCHANGE, 0, "JC TH 9S JS KS")
    options = with_figures(view, "flip", 0.05)
    monkeypatch.setattr(advising, "evaluate", lambda *_: iter([options]))
    advice = finish(advise(view))
    assert str(advice.best.move) == "keep" and advice.as_good(read_move("flip"))


def test_the_safety_call_is_not_taught_to_a_hand_that_can_stop_a_loner():
    view = seen(PARTNERS, 3, "JH 9C QS TS 9D", "KH", scores=(9, 7, 9, 7))
    assert str(taught_move(view)) == "pass"


def test_nothing_foolish_is_called_as_good():
    moves = "swap; keep; keep; pass; call D alone"
    advice = hint(seen(EXCHANGE, 2, "TD JD QD TS QS", "AD", moves, (2, 9, 6)), "discard TS", gap=0)
    leave = read_move("discard AD")
    assert option_note(advice, advice.option(leave)) == ""
    assert said(advice.reason_against(leave)) == (
        "That leaves you with four trump rather than three. There’s no reason to leave A♦."
    )


@pytest.mark.parametrize(
    ("view", "foolish", "sensible"),
    [
        (
            seen(PARTNERS, 0, "JH KS QS TD AC", "QH", "pass; pass; pass; call H"),
            "discard AC",
            "discard QS",
        ),
        (
            seen(EXCHANGE, 1, "JD KC TC AD TD", "KH", "keep; keep; keep; call H; took; AS"),
            "JD",
            "KC",
        ),
        (seen(TWO_HANDED, 1, "9C AD KC TS AS", "JH", "pass; call H; took; 9C; AC; JH"), "AD", "KC"),
        (seen(PARTNERS, 3, "QH TH KC 9C QS", "KH"), "call H alone", "call H"),
        (seen(EXCHANGE, 0, "JC TH 9S JS KS"), "swap", "keep"),
    ],
)
def test_each_kind_of_foolish_move_is_known(view, foolish, sensible):
    assert is_foolish(view, read_move(foolish)) and not is_foolish(view, read_move(sensible))


def test_a_defender_who_wont_help_is_named_as_why_a_poor_hand_makes_it():
    view = seen(CLASSIC, 2, "AS 9D AC TC 9C", "JS", "pass; pass; pass", (0, 9, 3))
    advice = hint(view, "call C")
    assert said(advice.reason).startswith(
        "A euchre would win the player on your left the game, so the other defender won’t help"
    )
    assert "the other won’t help" in legend(advice)


def test_a_pass_against_the_rules_of_thumb_names_the_exception():
    reason = comparing(seen(CLASSIC, 2, "JD QD 9D AC 9S", "KD"), "pass", "call D")
    assert said(reason).startswith(
        "With the right bower, two more trump and an off ace you would usually call, but not here. "
        "You’d be handing the dealer K♦."
    )


@pytest.mark.parametrize(("more_points", "is_drill"), [(-0.3, False), (0.3, True)])
def test_a_call_that_only_the_score_makes_right_says_so_and_is_no_drill(more_points, is_drill):
    view = seen(CLASSIC, 2, "JH JD 9H AC 9S", "KH", scores=(1, 7, 2))
    call, passing = with_figures(view, "call H", 0.01)
    call = call._replace(net_points=passing.net_points + more_points)
    reason = finish(explained(view, (call, passing))).reason
    assert (is_worth_a_drill(reason), reason.by_the_score) == (is_drill, not is_drill)
    assert said(reason).startswith("Only the score makes this right.") != is_drill


def test_there_is_a_reason_against_every_third_move():
    view = seen(PARTNERS, 3, "AD KD TD AC 9S", "KH", "pass; pass; pass; pass")
    advice = hint(view, "call D")
    for move in set(view.legal_moves()) - {advice.best.move}:
        assert advice.reason_against(move).rival == move
    assert said(advice.reason_against(read_move("call S"))).startswith(
        "In diamonds you hold three trump; in spades, one trump."
    )


@pytest.mark.parametrize(
    ("view", "best", "rival", "idea", "words"),
    [
        (
            seen(PARTNERS, 2, "JH AH 9H 9C QS", "KH", "pass"),
            "call H",
            "pass",
            Idea.ORDERING_UP_PARTNER,
            "Your partner gets K♥, and you have the right bower and two more trump to go with it.",
        ),
        (
            seen(PARTNERS, 3, "AD KD TD AC 9S", "KH", "pass; pass; pass; pass"),
            "call D",
            "pass",
            Idea.CALLING_NEXT,
            "The dealer turned down hearts, so the red jacks are less likely to be against you.",
        ),
        (
            seen(PARTNERS, 3, "JD AC 9C KS TD", "9H", "pass; pass; call H; took"),
            "JD",
            "9C",
            Idea.LEADING_TRUMP_TO_PARTNER,
            "Your partner called it, so lead trump and help pull theirs.",
        ),
        (
            seen(PARTNERS, 0, "JS JC AS AH 9D", "KS", "pass; pass; pass"),
            "call S alone",
            "call S",
            Idea.GOING_ALONE,
            "try for 4 points instead of 2. You make your loner",
        ),
        (
            seen(PARTNERS, 0, "JS JC AS AH 9D", "KS", "pass; pass; pass", (9, 5, 9, 5)),
            "call S",
            "call S alone",
            Idea.PLAYING_TO_THE_SCORE,
            "You need only one more to win, so a loner gains you nothing.",
        ),
        (
            seen(PARTNERS, 3, "AC AS 9S TD 9D", "QH", "pass; pass; pass; call H alone; took"),
            "AC",
            "9D",
            Idea.DEFENDING_A_LONER,
            "Against a loner, lead one of your aces now",
        ),
        (
            seen(PARTNERS, 3, "KC 9C QS TS 9D", "JH", scores=(9, 7, 9, 7)),
            "call H",
            "pass",
            Idea.SAFETY_CALL,
            "A loner would win them the game, and a euchre only takes them to 9.",
        ),
    ],
)
def test_each_four_handed_idea_is_named_where_it_fits(view, best, rival, idea, words):
    reason = comparing(view, best, rival, budget=1500)
    assert reason.idea is idea and words in said(reason)


def test_next_is_no_reason_for_the_team_that_turned_it_down():
    view = seen(PARTNERS, 2, "AD KD TD AC 9S", "KH", "pass; pass; pass; pass; pass")
    assert comparing(view, "call D", "pass").cause.kind is not Why.NEXT


def test_a_proof_names_the_card_behind_it():
    moves = "call H; left; JH; 9H; AC; 9C; KC; TC"
    advice = finish(advise(seen(TWO_HANDED, 1, "JH JD AC KC AS", "TH", moves), budget=1))
    assert str(advice.best.move) == "JD"
    assert said(advice.reason).endswith("If you lead A♠, it could get trumped by A♥.")
