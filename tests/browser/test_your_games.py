"""Your games, and the daily game."""

from datetime import UTC, datetime
from zoneinfo import ZoneInfo

from euchre3.features.daily.deals import deal_daily
from euchre3.features.daily.result import daily_result
from tests.browser.screens import backup_of, past_games, short_game
from tests.browser.visitor import Visitor
from tests.support import EXCHANGE, first_game_where, games_in, saved


def export_of(visitor):
    with visitor.page.expect_download() as download:
        visitor.press("Export")
    return download.value.path().read_text()


def exported(visitor):
    """The finished games in an export."""
    return {save for save in games_in(export_of(visitor)) if save.game.winner is not None}


def test_finished_games_are_kept_counted_exported_and_merged(player):
    nearly = first_game_where(
        EXCHANGE, lambda g: g.scores[0] == 9 and g.hand.points is None, from_seed=3
    )
    player.page.evaluate("euchre3.store.remove('told-storage')")
    player.sit(saved(nearly))
    won = player.play_to_the_end() == 0
    played = player.save()
    player.page.wait_for_function("() => euchre3.store.get('told-storage')")
    assert player.reload()("[data-winner]").inner_text()
    player.press("Rematch", "Menu", "Start screen")
    assert "Add to Home Screen" in player.text("#notices")
    player.press("Your games")
    assert f"Wins (average is 1 in 3) {int(won)} of 1" in player.text(
        "#games-charts .bars >> nth=0"
    )
    player.page.get_by_label("With help").check()
    assert "No such games" in player.text("#games-charts")

    everything = {played, *past_games()}
    player.upload(backup_of(list(everything))[:-9])
    player("#games-problem", has_text="Nothing was changed").wait_for()
    assert exported(player) == {played}
    player.upload(backup_of(list(everything)))
    player(
        "#games-status", has_text="Added 6 finished games. Already here: 1 finished game."
    ).wait_for()

    # A game that ended as its page closed is kept at the next start, and its slot freed.
    player.store("game:side-1", short_game().to_text())
    player.reload().page.wait_for_function("() => !euchre3.store.get('game:side-1')")
    assert exported(player.filled_in()) == {*everything, short_game()}
    assert "Home Screen" not in player.text("#notices")
    player("#games-past button").first.click()
    assert player.filled_in().text("#review-title") == "Review"


def test_the_daily_game_follows_the_local_date(browser, host):
    zone = "Pacific/Kiritimati" if datetime.now(UTC).hour >= 10 else "Etc/GMT+12"
    with browser.new_context(timezone_id=zone) as context:  # Where the date is not UTC's.
        visitor = Visitor(context.new_page(), host.url)
        dates = {datetime.now(ZoneInfo(zone)).date().isoformat()}
        save = visitor.open("?pace=instant").press("Today’s game", "Exchange").asked().save()
        dates.add(datetime.now(ZoneInfo(zone)).date().isoformat())
    assert save.daily in dates
    assert save.game.seed == deal_daily(save.daily, "exchange").game.seed
    visitor.check()


def test_a_daily_result_can_be_copied(player):
    save = short_game()._replace(daily="2026-03-01")
    player.sit(save).asked().press("Your result")
    assert player("#daily-text").input_value() == daily_result(save, player.url)
    assert "only on this computer" in player.text("#daily-result")
