"""How long the bots think in Chromium: python -m benchmarks.thinking"""

import argparse
import json
import sys
from collections.abc import Iterable
from statistics import median
from typing import Any

from playwright.sync_api import Browser, sync_playwright

from benchmarks.instruments import report_time, visit
from euchre3 import Game, Rules
from euchre3.engine.named_games import GAMES
from euchre3.lab.arena import play_game
from euchre3.site.locate import built_site
from tests.browser import chromium
from tests.browser.hosting import Host

EVERY_GAME = tuple(map(Rules, GAMES))

# Run by the page's own Python. Loading the networks is left out: it happens once, in short steps.
TIMER = """
import json, time
from pyscript import window
from euchre3 import Game, make_bot
from euchre3.ai.neural.policy import warm_up
times = {"strong": [], "expert": []}
game = Game.from_text(window.record)
list(warm_up(game.rules))
for hand in (position for each in game.hands for position in each.positions()):
    for level in times if len(hand.legal_moves()) > 1 else ():
        bot, view, start = make_bot(level), hand.view(hand.to_act), time.perf_counter()
        bot.choose(view)
        times[level].append(1000 * (time.perf_counter() - start))
window.times = json.dumps(times)
"""


def casual_game(rules: Rules) -> Game:
    return play_game(rules, ["casual" for _ in rules.seats], 0, 0)


def _times(browser: Browser, host: Any, rules: Rules) -> dict[str, list[float]]:
    """Return each level's milliseconds for every choice of a whole game."""
    visitor = visit(browser, f"{host.url}?game={rules.game}&level=expert&pace=instant&seed=1")
    # The coach's answer shows that this game's networks have come.
    page = visitor.asked().panel("Hint").page
    page.wait_for_selector("#hint [data-do*=Play]")
    page.evaluate(
        """([record, textContent]) => {
            window.record = record;
            const script = Object.assign(document.createElement('script'), { textContent });
            script.type = 'py';
            document.body.append(script);
        }""",
        [casual_game(rules).to_text(), TIMER],
    )
    text = page.wait_for_function("() => window.times").json_value()
    page.context.close()
    return dict(json.loads(text))


def bots(browser: Browser, host: Any, games: Iterable[Rules] = EVERY_GAME) -> list[bool]:
    results = []
    for rules in games:
        times = _times(browser, host, rules)
        strong, expert = times["strong"], times["expert"]
        worst = f"worst of {len(strong)} (median {median(strong):.1f})"
        results += [
            report_time(f"{rules.title}: strong, {worst}", max(strong), 20, "ms"),
            report_time(f"{rules.title}: expert, median", median(expert), 400, "ms"),
            report_time(f"{rules.title}: expert, worst, with no deadline", max(expert), 1000, "ms"),
        ]
    return results


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", choices=GAMES, help="default: all")
    parser.add_argument("--target", type=int, choices=range(1, 11), help="for a shorter game")
    args = parser.parse_args()
    games = [Rules(game, target=args.target) for game in ([args.game] if args.game else GAMES)]
    host = Host(built_site(), cacheable=True)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=chromium.executable(), args=[chromium.LOOPBACK_ONLY]
        )
        met = bots(browser, host, games)
    return int(not all(met))


if __name__ == "__main__":
    sys.exit(main())
