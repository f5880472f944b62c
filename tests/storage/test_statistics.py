import json

from euchre3 import Rules
from euchre3.storage import statistics
from euchre3.storage.save import GameKind
from euchre3.storage.statistics import Counts, GameSummary
from tests.support import CUTTHROAT, FIXTURES, deal, game_of, games_in, random_game, saved

_, SAVE = games_in((FIXTURES / "games-1.txt").read_text("utf-8"))
FIRST, SECOND, THIRD = ((FIXTURES / f"summary-{n}.json").read_text("utf-8") for n in (1, 2, 3))


def test_a_version_1_summary_opens_whole():
    assert GameSummary.from_text(FIRST) == GameSummary.of(SAVE)._replace(kind=None)


def test_a_summary_of_version_2_or_3_opens_whole():
    summary = GameSummary.of(SAVE._replace(kind=GameKind.DAILY, daily="2026-12-25"))
    assert GameSummary.from_text(SECOND) == GameSummary.from_text(THIRD) == summary
    assert summary.to_text() == THIRD.strip()


def test_a_later_summary_is_read_as_far_as_it_is_known():
    later = json.dumps([4, *json.loads(THIRD)[1:], None, "more"])
    assert GameSummary.from_text(later) == GameSummary.from_text(SECOND)


def test_a_march_is_counted_for_the_maker_and_for_a_defender():
    hand = deal(
        Rules("exchange", target=2),
        dealer=0,
        hands=("JH JD AH KH QH", "", ""),
        upcard="9H",
        moves="keep; keep; keep; call H; discard 9H",
    )
    while hand.to_act is not None:
        hand = hand.play(hand.legal_moves()[0])
    maker = GameSummary.of(saved(game_of(hand))).counts
    assert maker == Counts(1, 1, hands=1, calls=1, made=1, marches=1)
    defender = GameSummary.of(saved(game_of(hand), ("casual", None, "casual"))).counts
    assert defender == Counts(games=1, hands=1, defenses=1)


def test_helped_games_and_games_among_friends_are_counted_apart():
    game = random_game(CUTTHROAT, 1)
    saves = [
        saved(game),
        saved(game),
        saved(game).revised(game, "undo"),
        saved(game, (None, "casual", "expert")),
        saved(game, (None, None, "casual")),
    ]
    games = {
        assisted: {
            level: counts.games
            for (_, level), counts in statistics.by_game_and_level(
                map(GameSummary.of, saves), assisted=assisted
            ).items()
        }
        for assisted in (False, True)
    }
    assert games == {False: {"casual": 2, "mixed": 1}, True: {"casual": 1}}


def test_practice_and_a_second_go_at_a_daily_game_are_not_counted():
    own = GameSummary.of(SAVE)
    practice = own._replace(id="practice", kind=GameKind.PRACTICE)
    first = own._replace(id="first", kind=GameKind.DAILY, daily="2026-12-25")
    second = first._replace(id="second", started="2026-12-25T23:00:00")
    other = second._replace(id="other", game="cutthroat")
    assert set(statistics.counted([second, practice, own, other, first])) == {own, first, other}
