"""Play across devices: three people at a person's pace, with four of five relays misbehaving."""

import random
import subprocess
import time
from contextlib import ExitStack, closing
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

from playwright.sync_api import Browser

from benchmarks.instruments import report, report_time
from euchre3.site.export import export
from tests.browser.friends import Friend, deal, play
from tests.browser.hosting import Host
from tests.browser.relays import ScriptedRelays

MOVES = 50
THINKING_MS = (1500, 3500)
OFFLINE_MS = SETTLING_MS = 5000
PATIENCE_MS = 120_000
LONG_GAME = {"game": "cutthroat", "cutthroat.target": "30"}
CARD = "#hand [data-move]"
# This records when each card is tapped and painted, and what is sent, written and heard.
INSTRUMENTS = """() => {
  Object.assign(window, { tapped: [], painted: [], messages: [], writes: [], heard: 0 });
  addEventListener("click", ({ target }) => {
    const card = target.closest("#hand [data-move]");
    if (card) tapped.push([card.dataset.card, Date.now()]);
  }, true);
  let lying = [];
  new MutationObserver(() => {
    const now = [...document.querySelectorAll("#felt [data-card]")].map((e) => e.dataset.card);
    for (const card of now.filter((each) => !lying.includes(each)))
      requestAnimationFrame(() => setTimeout(() => painted.push([card, Date.now()])));
    lying = now;
  }).observe(document.getElementById("felt"), { subtree: true, childList: true });
  const { prototype } = euchre3.tools.relay.Connection, { send } = prototype;
  prototype.send = function (json, peers) {
    messages.push(...JSON.parse(json));
    return send.call(this, json, peers);
  };
  prototype.dispatchEvent = function (event) {
    if (event.type === "heard") heard++;
    return EventTarget.prototype.dispatchEvent.call(this, event);
  };
  const write = WebSocket.prototype.send;
  WebSocket.prototype.send = function (text) {
    if (text.startsWith('["EVENT"')) writes.push([this.url, performance.now()]);
    write.call(this, text);
  };
}"""


def _delays(friends: list[Any]) -> list[float]:
    """List the milliseconds from each tap on a card to its showing on each other device."""
    painted = {friend: friend.page.evaluate("painted") for friend in friends}
    return [
        min(when for shown, when in painted[other] if shown == card and when >= tapped) - tapped
        for friend in friends
        for card, tapped in friend.page.evaluate("tapped")
        for other in friends
        if other is not friend
    ]


def _most_writes_a_minute(friend: Any) -> int:
    """Count this device's writes to the busiest relay in its busiest minute."""
    writes = friend.page.evaluate("writes")
    return max(
        sum(other == url and start <= when < start + 60_000 for other, when in writes)
        for url, start in writes
    )


def _play_like_people(friends: list[Any]) -> None:
    thinking, moves = random.Random(1), 0
    while moves < MOVES:
        play(friends, until=lambda: any(friend.has_a_move() for friend in friends))
        for friend in friends:
            if friend.has_a_move() and friend.step() == "moved":
                moves += 1
                friend.page.wait_for_timeout(thinking.uniform(*THINKING_MS))


def _seconds_to_recover(friends: list[Any], relays: Any, *, silent: bool) -> float:
    """Time a guest's card through an outage, until the host shows it and the guest hears back."""
    host, guest = friends[:2]
    play(friends, until=guest(CARD).count)
    host.page.wait_for_timeout(SETTLING_MS)
    host.page.evaluate("painted.length = 0")
    guest.page.evaluate("heard = 0")
    if silent:
        relays.silence_sockets()
        start = time.monotonic()
        guest(CARD).first.click()
    else:
        guest.page.context.set_offline(True)
        guest(CARD).first.click()
        host.page.wait_for_timeout(OFFLINE_MS)
        guest.page.context.set_offline(False)
        start = time.monotonic()
    card = guest.page.evaluate("tapped.at(-1)[0]")
    host.page.wait_for_function("card => painted.some(([shown]) => shown === card)", arg=card)
    guest.page.wait_for_function("() => heard > 0")
    return time.monotonic() - start


def _contacts_when_banned() -> int:
    command = ["node", "--no-warnings", str(Path(__file__).with_name("banned.mjs"))]
    return int(subprocess.run(command, capture_output=True, check=True).stdout)


def remote_play(site: Path, browser: Browser, _: Any) -> list[bool]:
    with TemporaryDirectory() as folder, ExitStack() as stack:
        relays = stack.enter_context(closing(ScriptedRelays()))
        export(site, Path(folder), relays=relays.urls)
        server = Host(Path(folder), cacheable=True)
        stack.callback(server.stop)
        host, *guests = friends = [
            stack.enter_context(closing(Friend(browser, server.url, name, paced=True, **LONG_GAME)))
            for name in ("Pat", "Sam", "Kim")
        ]
        invite = host.host()
        relays.misbehave()
        for guest in guests:
            guest.join(invite).sees("You have a seat")
        for friend in friends:
            friend.page.set_default_timeout(PATIENCE_MS)
            friend.page.evaluate(INSTRUMENTS)
        deal(host, *guests)
        _play_like_people(friends)
        delays = _delays(friends)
        offline = _seconds_to_recover(friends, relays, silent=False)
        silence = _seconds_to_recover(friends, relays, silent=True)
        writes = max(map(_most_writes_a_minute, friends))
        longest = max(len(text.encode()) for _, _, text in host.page.evaluate("messages"))
    shows = f"A card shows on another device, median of {len(delays)}"
    return [
        report_time(shows, median(delays), 300, "ms"),
        report("Back in play after being offline", offline, 3, "s"),
        report("Back in play after every socket goes silent", silence, 40, "s"),
        report("Writes to one relay from one device, in any minute", writes, 64, ""),
        report("Writes and dials in ten minutes of a ban", _contacts_when_banned(), 3, ""),
        report("The longest message, before encryption", longest / 1000, 2, "KB"),
    ]
