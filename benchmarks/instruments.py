"""A visit to a page that times its start, its taps and its long tasks."""

from typing import Any

from playwright.sync_api import Browser

from benchmarks.calibration import slowness
from tests.browser.visitor import PHONE, Visitor

INSTRUMENTS = """
new MutationObserver(() => {
  if (document.documentElement?.hasAttribute("data-ready")) window.readyAt ??= performance.now();
}).observe(document, { subtree: true, attributeFilter: ["data-ready"] });
window.longTasks = [];
new PerformanceObserver((list) => longTasks.push(...list.getEntries()
  .filter((task) => task.startTime > window.readyAt).map((task) => task.duration)))
  .observe({ type: "longtask" });
const instantiate = WebAssembly.instantiateStreaming;
WebAssembly.instantiateStreaming = async (...given) => {
  const made = await instantiate(...given);
  window.wasmMemory = made.instance.exports.memory ?? given[1].env.memory;
  return made;
};
window.taps = [];
addEventListener("click", ({ timeStamp }) => requestAnimationFrame(
  () => setTimeout(() => taps.push(performance.now() - timeStamp))), true);
"""


def report(what: str, value: float, limit: float, unit: str) -> bool:
    """Print a figure beside its target, and return whether the target is met."""
    missed = "  MISSED" if value > limit else ""
    print(f"{what:<58}{value:9.2f} {unit:<3} (target {limit:.4g}){missed}")
    return not missed


def report_time(what: str, value: float, limit: float, unit: str) -> bool:
    """Report a time that depends on the processor, against a target scaled to this machine."""
    return report(what, value, limit * slowness(), unit)


def visit(browser: Browser, url: str, slowdown: int = 1) -> Any:
    context = browser.new_context(viewport={"width": PHONE[0], "height": PHONE[1]})
    page = context.new_page()
    page.add_init_script(INSTRUMENTS)
    context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
    visitor = Visitor(page, url, busy=False)
    page.set_default_timeout(180_000)
    return visitor.open()
