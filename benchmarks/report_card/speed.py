"""How soon the report card shows in Chromium: python -m benchmarks.report_card.speed"""

import argparse
import sys
from math import ceil
from typing import Any

from playwright.sync_api import Browser, sync_playwright

from benchmarks.calibration import slowness
from benchmarks.instruments import report, report_time, visit
from euchre3 import make_bot
from euchre3.engine.named_games import GAMES
from euchre3.lab.flags import whole_number
from euchre3.site.locate import built_site
from tests.browser import chromium
from tests.browser.hosting import Host

THINKING_MS = 1000
"""The player takes this long over each tap, which is quick for a person."""
# The result is drawn as soon as the last card has been gathered.
TIMER = """new MutationObserver(() => {
  if (document.querySelector("[data-winner]")) window.overAt ??= performance.now();
  if (document.querySelector("#report-luck b:not(:empty)")) window.cardAt ??= performance.now();
}).observe(document.getElementById("result"), { subtree: true, childList: true });"""
HIDE = """hidden => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


def _play(visitor: Any) -> None:
    """Play to the end as the casual bot would, with a real press for each move."""
    bot = make_bot("casual")
    while not visitor.asked()("[data-winner]").count():
        visitor.page.wait_for_timeout(THINKING_MS)
        visitor.page.keyboard.press("Shift")  # Grading keeps clear of a press.
        hand = visitor.save().game.hand
        if hand.to_act is None:
            visitor.do("NextHand")
        else:
            visitor.do("Play", ["Move", str(bot.choose(hand.view(hand.to_act)))])


def _busy_while_hidden(visitor: Any) -> float:
    """Return the milliseconds of script in two hidden seconds, with a whole game left to grade."""
    page, devtools = visitor.page, visitor.page.context.new_cdp_session(visitor.page)
    devtools.send("Performance.enable")

    def script_ms() -> float:
        metrics = devtools.send("Performance.getMetrics")["metrics"]
        return 1000 * next(float(m["value"]) for m in metrics if m["name"] == "ScriptDuration")

    key = f"grades:{visitor.save().id}"
    visitor.do("GoHome").page.evaluate("key => euchre3.store.remove(key)", key)
    visitor.panel("YourGames").page.wait_for_function("key => euchre3.store.get(key)", arg=key)
    page.evaluate(HIDE, True)
    page.wait_for_timeout(500)
    before = script_ms()
    page.wait_for_timeout(2000)
    return script_ms() - before


def report_cards(browser: Browser, host: Any, games: int = 10, target: int = 10) -> list[bool]:
    waits, long_tasks, hidden = [], [], 0.0
    for number in range(games):
        game = [*GAMES][number % len(GAMES)]
        visitor = visit(browser, f"{host.url}?game={game}&target={target}&seed={number + 1}")
        page = visitor.page
        page.evaluate(TIMER)
        _play(visitor)
        page.wait_for_function("() => window.cardAt")
        waits.append(page.evaluate("cardAt - overAt"))
        long_tasks += [ms for ms in page.evaluate("longTasks") if ms > 50 * slowness()]
        hidden = hidden if number else _busy_while_hidden(visitor)
        page.context.close()
    nine_in_ten = sorted(waits)[ceil(0.9 * games) - 1] / 1000
    return [
        report_time(f"Report card's delay, in 9 of 10 ({games} games)", nine_in_ten, 1, "s"),
        report(f"Tasks over 50 ms, while grading {long_tasks}", len(long_tasks), 0, ""),
        report("Script time in 2 s of a hidden page", hidden, 5, "ms"),
    ]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=whole_number(1), default=10, help="default: 10")
    parser.add_argument("--target", type=whole_number(1), default=10, help="for shorter games")
    args = parser.parse_args()
    host = Host(built_site(), cacheable=True)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=chromium.executable(), args=[chromium.LOOPBACK_ONLY]
        )
        return int(not all(report_cards(browser, host, args.games, args.target)))


if __name__ == "__main__":
    sys.exit(main())
