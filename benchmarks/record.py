"""Start-up and Your record, with many games stored."""

import json
from statistics import median
from typing import Any

from playwright.sync_api import Browser

from benchmarks.instruments import report, visit
from benchmarks.thinking import games
from euchre3.table.players import seat_players
from euchre3.table.save import Save
from euchre3.table.statistics import Summary

GAMES = 5000
RUNS = 5
NOISE = 1.1
OPEN = """async () => {
  const start = performance.now();
  document.querySelector('[data-do=record]').click();
  while (!document.querySelector('#record-games button')) await new Promise(requestAnimationFrame);
  return performance.now() - start;
}"""


def full_record(browser: Browser, host: Any) -> list[bool]:
    played, players = games(), seat_players((None, "strong", "strong"))
    saves = [Save.new(played[number % 2], players) for number in range(GAMES)]
    rows = json.dumps([(save.id, Summary.of(save).to_text(), save.to_text()) for save in saves])
    empty, full = visitors = [visit(browser, host.url) for _ in range(2)]
    full.page.evaluate("async rows => (await euchre3.history()).add(rows)", rows)

    def start_up(visitor: Any) -> float:
        ready = float(visitor.reload().page.evaluate("readyAt"))
        visitor.panel("ask").press("Close")  # Waits for the rest to load.
        return ready

    pairs = [(start_up(empty), start_up(full)) for _ in range(RUNS)]
    without, with_games = map(median, zip(*pairs, strict=True))
    opening = full.page.evaluate(OPEN)
    for visitor in visitors:
        visitor.page.context.close()
    return [
        report(f"Start-up with {GAMES:,} games, against none", with_games / without, NOISE, ""),
        report(f"Your record opens, with {len(rows) / 1e6:.0f} MB of games", opening, 1000, "ms"),
    ]
