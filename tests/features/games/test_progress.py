"""The level, the trend and the rows of Your games."""

from datetime import date, timedelta

from euchre3.app import routes
from euchre3.coach.scale import ENOUGH_DECISIONS
from euchre3.features.games.progress import CHARTED, AccuracyBadge, Trend
from euchre3.features.report.grading import CARD
from euchre3.storage.grades import STORE
from tests.app.games import FINISHED
from tests.coach.samples import made_up_card
from tests.support import saved


def your_games(browser, cards):
    """Your games, with a finished game for each of these report cards, which come oldest first."""
    for day, card in enumerate(cards, 1):
        started = str(date(2026, 1, 1) + timedelta(day))
        browser.history.put(save := saved(FINISHED)._replace(started=started))
        browser.disk.texts[f"grades:{save.id}"] = STORE.contents.write({CARD: card})
    return browser.tab(stack=(routes.YourGames(),))


def heading(tab):
    title, _, detail = tab.part("games-progress").blocks[0].prose
    return title.words, detail.words


def test_no_level_is_named_until_there_are_enough_decisions(browser):
    tab = your_games(browser, [made_up_card(decisions=ENOUGH_DECISIONS[3] - 1, loss=0.0)])
    assert heading(tab)[1] == "It takes 1 more decision of your own to tell. That’s about 1 game."
    assert not tab.all(Trend)


def test_games_with_few_decisions_add_up_to_a_level_however_many_it_takes(browser):
    each = ENOUGH_DECISIONS[3] // (CHARTED + 5)
    tab = your_games(browser, [made_up_card(decisions=each, loss=0.0)] * (CHARTED + 10))
    needed = -(-ENOUGH_DECISIONS[3] // each)
    assert heading(tab) == ("You play like a strong bot", f"Last {needed} games")


def test_your_games_leads_to_people(browser):
    assert your_games(browser, []).offered(routes.People)


def test_the_level_is_that_of_the_latest_games_and_is_set_against_those_before(browser):
    earlier, latest = (made_up_card(decisions=1000, loss=loss) for loss in (70.0, 0.0))
    hinted = made_up_card(decisions=0, loss=0.0)
    tab = your_games(browser, [*[earlier] * 10, *[latest] * 10, hinted])
    change = f"up {100 - earlier.accuracy} from the 10 before"
    assert heading(tab) == ("You play like a strong bot", f"Last 10 games, {change}")
    (trend,) = tab.all(Trend)
    assert trend.games == (earlier.accuracy,) * 10 + (100,) * 10
    assert trend.running == tuple(sorted(trend.running))
    assert tab.all(AccuracyBadge) == [(100,)] * 4


def test_a_row_says_won_or_lost_with_the_players_own_score_first(browser):
    for seat in range(3):
        levels = [None if each == seat else "casual" for each in range(3)]
        browser.history.put(saved(FINISHED, levels)._replace(started=f"2026-01-0{9 - seat}"))
    labels = [label for label in your_games(browser, []).labels if label[:4] in ("Won ", "Lost")]
    assert [label.partition("–")[0] for label in labels] == [
        f"{'Won' if seat == FINISHED.winner else 'Lost'} {score}"
        for seat, score in enumerate(FINISHED.scores)
    ]


def test_each_size_of_table_counts_toward_a_level_by_what_it_takes_there(browser):
    halves = [made_up_card(decisions=ENOUGH_DECISIONS[n] // 2, seats=n, loss=0.0) for n in (3, 4)]
    nearly = [halves[0], halves[1]._replace(decisions=halves[1].decisions - 10)]
    assert heading(your_games(browser, nearly))[1].startswith("It takes 10 more decisions")
    assert heading(your_games(browser, halves[1:]))[0] == "You play like a strong bot"
