"""Start-up and Your games, with many games stored."""

import json
from statistics import median
from typing import Any

from playwright.sync_api import Browser

from benchmarks.instruments import report, report_time, visit
from benchmarks.thinking import casual_game
from euchre3 import Rules
from euchre3.session.players import seat_players
from euchre3.storage.history import HistoryRow
from euchre3.storage.save import Save

GAMES = 5000
RUNS = 5
NOISE = 1.1
OPEN = """async () => {
  const start = performance.now();
  document.querySelector('[data-go*=YourGames]').click();
  while (!document.querySelector('#games-past button')) await new Promise(requestAnimationFrame);
  return performance.now() - start;
}"""


def full_record(browser: Browser, host: Any) -> list[bool]:
    played = [casual_game(Rules(game)) for game in ("cutthroat", "classic")]
    players = seat_players((None, "strong", "strong"))
    saves = [Save.new(played[number % 2], players) for number in range(GAMES)]
    rows = json.dumps(list(map(HistoryRow.of, saves)))
    empty, full = visitors = [visit(browser, host.url) for _ in range(2)]
    full.page.evaluate("async rows => euchre3.tools.history.add(rows)", rows)

    def start_up(visitor: Any) -> float:
        ready = float(visitor.reload().page.evaluate("readyAt"))
        visitor.panel("Ask").press("Close")  # Waits for the rest to load.
        return ready

    pairs = [(start_up(empty), start_up(full)) for _ in range(RUNS)]
    without, with_games = map(median, zip(*pairs, strict=True))
    opening = full.page.evaluate(OPEN)
    for visitor in visitors:
        visitor.page.context.close()
    return [
        report(f"Start-up with {GAMES:,} games, against none", with_games / without, NOISE, ""),
        report_time(
            f"Your games opens, with {len(rows) / 1e6:.0f} MB of games", opening, 1000, "ms"
        ),
    ]
