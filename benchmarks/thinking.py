"""How long the bots and the coach think in Chromium."""

import json
from statistics import median
from time import monotonic
from typing import Any

from playwright.sync_api import Browser

from benchmarks.instruments import report_time, visit
from euchre3 import Game, Rules
from euchre3.ai import TRAINED_GAMES
from euchre3.lab.arena import play_game
from euchre3.session.players import seat_players
from euchre3.storage.save import Save

# Run by the page's own Python. Loading the networks is left out: it happens once, in short steps.
TIMER = """
import json, time
from pyscript import window
from euchre3 import Game, make_bot
from euchre3.ai.neural.policy import warm_up
times = {"strong": [], "expert": []}
for game in map(Game.from_text, json.loads(window.records)):
    list(warm_up(game.rules))
    for hand in (h.rewound(n) for h in game.hands for n in range(len(h.moves))):
        for level in times if len(hand.legal_moves()) > 1 else ():
            bot, view, start = make_bot(level), hand.view(hand.to_act), time.perf_counter()
            bot.choose(view)
            times[level].append(1000 * (time.perf_counter() - start))
window.times = json.dumps(times)
"""


def games() -> list[Game]:
    return [play_game(Rules(game), ["casual"] * 3, 0, 0) for game in TRAINED_GAMES]


def bots(browser: Browser, host: Any) -> list[bool]:
    page = visit(browser, host.url).panel("Ask").page
    page.evaluate(
        """([records, textContent]) => {
            window.records = records;
            const script = Object.assign(document.createElement('script'), { textContent });
            script.type = 'py';
            document.body.append(script);
        }""",
        [json.dumps([game.to_text() for game in games()]), TIMER],
    )
    times = json.loads(page.wait_for_function("() => window.times").json_value())
    page.context.close()
    strong, expert = times["strong"], times["expert"]
    return [
        report_time(
            f"Strong, worst of {len(strong)} (median {median(strong):.1f})", max(strong), 20, "ms"
        ),
        report_time("Expert, median", median(expert), 400, "ms"),
        report_time("Expert, worst, without the page's deadline", max(expert), 1000, "ms"),
    ]


def reviews(browser: Browser, host: Any) -> list[bool]:
    results = []
    for game in games():
        visitor = visit(browser, host.url)
        visitor.sit(Save.new(game, seat_players((None, "casual", "casual")))).asked()
        visitor.page.evaluate("longTasks.length = 0")
        visitor.press("Review")
        start, seconds = monotonic(), []
        for words in ("so far", "decisions:"):
            shown = f"() => document.getElementById('review')?.textContent.includes('{words}')"
            visitor.page.wait_for_function(shown, polling=50)
            seconds.append(monotonic() - start)
        long_tasks = visitor.page.evaluate("longTasks")
        visitor.page.context.close()
        what = f"Review of {len(game.hands)} hands of {game.rules.title}"
        results += [
            report_time(f"{what}, first result", seconds[0], 2, "s"),
            report_time(f"{what}, in all (long tasks: {long_tasks})", seconds[1], 40, "s"),
        ]
    return results
