"""The page's speed and memory in Chromium, beside a stock PyScript page.

python -m benchmarks.page [PART ...]
"""

import gzip
import json
import shutil
import sys
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

from playwright.sync_api import Browser, sync_playwright

from benchmarks.calibration import slowness
from benchmarks.instruments import report, report_time, visit
from benchmarks.record import full_record
from benchmarks.remote import remote_play
from benchmarks.report_card.speed import report_cards
from benchmarks.thinking import bots
from euchre3.site.bundles import files_under
from euchre3.site.locate import CHECKOUT, built_site
from tests.browser import chromium
from tests.browser.hosting import PATH, Host

RUNS = 3
GAMES = 50
STOCK_PAGE = """<!doctype html><script type="module" src="pyscript/core.js"></script>
<script type="py" config='{"interpreter": "./pyodide/pyodide.mjs"}'>
from pyscript import document
document.documentElement.setAttribute("data-ready", "")
</script>"""
PRESS_AT_ONCE = """addEventListener("DOMContentLoaded", () => {
  document.getElementById("%s").click();
  const look = () => document.querySelector("#hand [data-card]")?.checkVisibility()
    ? setTimeout(() => (window.cardsAt = performance.now())) : requestAnimationFrame(look);
  requestAnimationFrame(look);
});"""
# Random play from inside the page, which is far quicker than real clicks.
AUTOPLAY = """async (games) => {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const turn = () => new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(0);
  });
  while (games) {
    if (all("[data-winner]").length) games--, all("#actions [data-do*=Rematch]")[0].click();
    all("[data-do*=Suggest]")[0]?.click();
    const moves = all("[data-move]");
    moves[Math.floor(Math.random() * moves.length)]?.click();
    await turn();
  }
}"""
PLAN_A_NIGHT = """() => new Promise((resolve) => {
  const start = performance.now();
  const look = () => document.querySelector(".night-table") && resolve(performance.now() - start);
  new MutationObserver(look).observe(document.body, { childList: true, subtree: true });
  document.querySelector("[data-do*=StartNight]").click();
})"""


def gzipped(paths: Iterable[Path]) -> int:
    return sum(len(gzip.compress(path.read_bytes())) for path in set(paths))


def sizes(site: Path, browser: Browser, host: Any) -> list[bool]:
    page = visit(browser, host.url).page
    entries = "performance.getEntriesByType('resource').filter(e => e.startTime < readyAt)"
    urls = page.evaluate(f"{entries}.map(e => e.name)")
    page.context.close()
    to_ready = [site / "index.html", *(site / url.partition(PATH)[2] for url in urls)]
    first = [path for path in to_ready if path.suffix == ".html" or "shell-" in str(path)]
    return [
        report("First screen, gzipped", gzipped(first) / 1e3, 50, "KB"),
        report("To data-ready, gzipped", gzipped(to_ready) / 1e6, 6, "MB"),
        report("The whole site, gzipped", gzipped(files_under(site)) / 1e6, 8, "MB"),
    ]


def cards_at_once(browser: Browser, url: str, button: str, slowdown: int) -> float:
    """Seconds from opening the page again to cards painted, pressing as soon as the page can."""
    visitor = visit(browser, url)
    page = visitor.press("Deal").asked().page
    visitor("html[data-offline-ready]").wait_for(state="attached")
    page.goto("about:blank")
    page.add_init_script(PRESS_AT_ONCE % button)
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
    page.goto(url)
    seconds = float(page.wait_for_function("() => window.cardsAt").json_value()) / 1000
    page.context.close()
    return seconds


def start_up(browser: Browser, host: Any) -> list[bool]:
    def seconds(url: str, slowdown: int) -> float:
        page = visit(browser, url, slowdown).page
        ready = float(page.evaluate("readyAt")) / 1000
        page.context.close()
        return ready

    results = []
    with TemporaryDirectory() as folder:
        shutil.copytree(CHECKOUT / "node_modules/pyodide", Path(folder, "pyodide"))
        shutil.copytree(CHECKOUT / "node_modules/@pyscript/core/dist", Path(folder, "pyscript"))
        Path(folder, "index.html").write_text(STOCK_PAGE)
        stock = Host(Path(folder), cacheable=True)
        for slowdown in (1, 4):
            pairs = [
                (seconds(host.url, slowdown), seconds(stock.url, slowdown)) for _ in range(RUNS)
            ]
            ours, theirs = map(median, zip(*pairs, strict=True))
            what = f"Start-up, CPU slowed {slowdown}x: {ours:.2f} s against stock's {theirs:.2f} s"
            results.append(report(what, ours / theirs, 0.55, ""))
            for button in ("continue", "deal"):
                cards = median(
                    cards_at_once(browser, host.url, button, slowdown) for _ in range(RUNS)
                )
                what = f"  Cards after {button.title()} on a return visit: {cards:.2f} s"
                results.append(report(what, cards / theirs, 0.1, ""))
        stock.stop()
    return results


def responsiveness(browser: Browser, host: Any) -> list[bool]:
    taps, long_tasks = [], []
    for game, pace in (("cutthroat", "fast"), ("exchange", "instant")):
        visitor = visit(browser, f"{host.url}?game={game}&level=expert&seed=1&pace={pace}")
        visitor.play_to_the_end()
        taps += visitor.page.evaluate("taps")
        long_tasks += [ms for ms in visitor.page.evaluate("longTasks") if ms > 50 * slowness()]
        visitor.page.context.close()
    return [
        report_time(
            f"Tap to paint, worst of {len(taps)} (median {median(taps):.0f} ms)",
            max(taps),
            50,
            "ms",
        ),
        report(
            f"Tasks over 50 ms, against experts {json.dumps(long_tasks)}", len(long_tasks), 0, ""
        ),
    ]


def leaks(browser: Browser, host: Any) -> list[bool]:
    page = visit(browser, f"{host.url}?game=cutthroat&level=casual&pace=instant").page
    devtools = page.context.new_cdp_session(page)

    def after(games: int) -> tuple[float, int, int]:
        page.evaluate(AUTOPLAY, games)
        page.evaluate("taps.length = 0")
        devtools.send("HeapProfiler.collectGarbage")
        heap, dom = devtools.send("Runtime.getHeapUsage"), devtools.send("Memory.getDOMCounters")
        wasm = page.evaluate("wasmMemory.buffer.byteLength")
        return (heap["usedSize"] + wasm) / 1e6, dom["nodes"], dom["jsEventListeners"]

    early, late = after(10), after(GAMES)
    page.context.close()
    return [
        report(
            f"Memory growth in {GAMES} games, from {early[0]:.1f} MB", late[0] - early[0], 1, "MB"
        ),
        report(f"DOM growth, from {early[1]} nodes", late[1] - early[1], 100, ""),
        report(f"Listener growth, from {early[2]}", late[2] - early[2], 5, ""),
    ]


def night_plan(browser: Browser, host: Any) -> list[bool]:
    """Time the largest plan, from the tap until its first round is on the page."""
    visitor = visit(browser, host.url).panel("NewNight")
    page = visitor.page
    page.fill("#night-names", "\n".join(f"Guest{number}" for number in range(48)))
    page.select_option("#night-count", "16")
    browser.start_tracing(page=page, categories=["disabled-by-default-devtools.timeline"])
    milliseconds = page.evaluate(PLAN_A_NIGHT)
    events = json.loads(browser.stop_tracing())["traceEvents"]
    page.context.close()
    tasks: dict[int, list[float]] = {}
    for event in (event for event in events if event["name"] == "RunTask"):
        tasks.setdefault(event["tid"], []).append(event.get("tdur", 0) / 1000)
    on_main_thread = max(tasks.values(), key=sum)
    return [
        report_time("A night of 16 rounds for 48 is seated and shown", milliseconds, 2000, "ms"),
        report_time("The main thread's processor time for that", sum(on_main_thread), 2000, "ms"),
        report_time("Its longest task, in processor time", max(on_main_thread), 100, "ms"),
    ]


def main() -> int:
    site = built_site()
    host = Host(site, cacheable=True)
    parts: dict[str, Callable[[Browser, Any], list[bool]]] = {
        "sizes": partial(sizes, site),
        "start-up": start_up,
        "taps": responsiveness,
        "leaks": leaks,
        "bots": bots,
        "report": report_cards,
        "record": full_record,
        "night": night_plan,
        "remote": partial(remote_play, site),
    }
    if unknown := set(sys.argv[1:]) - set(parts):
        sys.exit(f"There is no part called {min(unknown)}. Choose from: {', '.join(parts)}.")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=chromium.executable(), args=[chromium.LOOPBACK_ONLY]
        )
        met = [each for name in sys.argv[1:] or parts for each in parts[name](browser, host)]
    return int(not all(met))


if __name__ == "__main__":
    sys.exit(main())
