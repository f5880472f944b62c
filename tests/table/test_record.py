"""Statistics, the file of past games, and the daily game."""

import pytest

from euchre3 import Game, Rules
from euchre3.table import backup, daily, statistics
from euchre3.table.statistics import Counts, Summary
from tests.support import CUTTHROAT, EXCHANGE, FIXTURES, deal, game_of, random_game, saved

BACKUP = (FIXTURES / "games-1.txt").read_text("utf-8")


def read(text):
    return [save for save, _ in backup.read(text)]


def test_a_version_1_backup_and_summary_open_whole():
    first, second = read(BACKUP)
    assert (first.game, second.game) == (random_game(CUTTHROAT, 1), random_game(EXCHANGE, 2))
    assert (second.players[0].name, second.assists) == ("Zoë 李", {"hint"})
    stored = (FIXTURES / "summary-1.json").read_text("utf-8")
    assert Summary.from_text(stored) == Summary.of(second)


@pytest.mark.parametrize(
    "handled",
    [
        "\ufeff" + BACKUP,
        BACKUP.replace("\n", "\r\n"),
        BACKUP.replace("\n", " \n\n"),
        "My games\n" + BACKUP.rstrip(),
    ],
    ids=["BOM", "CRLF", "blank lines", "title"],
)
def test_a_backup_survives_handling(handled):
    assert read(handled) == read(BACKUP)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "not a file of exported games"),
        (BACKUP[:-40], "Line 3 .* cut short"),
        (BACKUP.rstrip().rpartition("\n")[0], "should have 2 games but has 1"),
        (BACKUP.replace('"version": 1', '"version": 2', 1), "Line 1 .* newer release"),
        (BACKUP.replace("Seed: 2", "Seed: 3"), "Line 3"),
        (f"{backup.heading(1)}\n{saved(Game.new(EXCHANGE, 1)).to_text()}", "isn't finished"),
    ],
    ids=range(6),
)
def test_a_bad_backup_names_the_cause(text, cause):
    with pytest.raises(ValueError, match=cause):
        read(text)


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
    maker = Summary.of(saved(game_of(hand))).counts
    assert maker == Counts(1, 1, hands=1, bids=1, made=1, marches=1, bowers=2, bowers_about=2)
    assert maker.expected_bowers == pytest.approx(10 / 23)
    defender = Summary.of(saved(game_of(hand), ("casual", None, "casual"))).counts
    assert defender == Counts(games=1, hands=1, defences=1, bowers_about=2)


def test_bowers_dealt_come_to_the_expected_number():
    total = statistics.total(Summary.of(saved(random_game(EXCHANGE, n))).counts for n in range(150))
    assert total.bowers == pytest.approx(total.expected_bowers, abs=3 * total.expected_bowers**0.5)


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
                map(Summary.of, saves), assisted=assisted
            ).items()
        }
        for assisted in (False, True)
    }
    assert games == {False: {"casual": 2, "mixed": 1}, True: {"casual": 1}}


def test_the_daily_deals_never_change():
    save = daily.deal("2027-01-01", "cutthroat")
    assert save.game.seed == 232441102685404402822911301068330543869
    assert [player.level for player in save.players] == [None, "strong", "strong"]
    assert save.game.rules == CUTTHROAT
    assert daily.deal("2027-01-02", "cutthroat").game.seed != save.game.seed


def test_the_daily_result_tells_only_the_scores():
    game = random_game(CUTTHROAT, 1)
    save = saved(game).revised(game, "hint")._replace(daily="2027-01-01")
    assert daily.result(save, "https://example.org/").splitlines() == [
        "Euchre for three: daily Cutthroat, 2027-01-01",
        "Came second, 6–11–5, with hint",
        "https://example.org/",
    ]
