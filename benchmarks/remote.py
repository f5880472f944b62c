"""Play across devices: three people, each in a browser context, through two relays on loopback."""

import time
from collections import Counter
from contextlib import ExitStack
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory, mkdtemp
from typing import Any

from playwright.sync_api import Browser

from benchmarks.instruments import report
from euchre3.play.remote.messages import HostUpdate, read_message
from tests.browser.friends import Friend, deal, play
from tests.browser.hosting import Host
from tests.browser.relays import Relay, site_with, start_all

OUTAGES = 3
OUTAGE_MS = 5000
THINKING_MS = 300
ANSWERED = "() => !/will wait|Sending/.test(document.getElementById('prompt').innerText)"
# When each card was tapped here, when each was painted on the felt, and every letter sent.
INSTRUMENTS = """() => {
  Object.assign(window, { tapped: [], painted: [], letters: [] });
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
    letters.push(...JSON.parse(json));
    return send.call(this, json, peers);
  };
}"""


def _delays(friends: list[Any]) -> list[float]:
    """From each tap on a card to its showing on each other device."""
    painted = {friend: friend.page.evaluate("painted") for friend in friends}
    return [
        min(when for shown, when in painted[other] if shown == card and when >= tapped) - tapped
        for friend in friends
        for card, tapped in friend.page.evaluate("tapped")
        for other in friends
        if other is not friend
    ]


def _messages_a_hand(letters: list[list[str]]) -> list[int]:
    """A HostUpdate counts for the hand that the one before it was in."""
    counts: Counter[tuple[str, int]] = Counter()
    hands: dict[str, int] = {}
    for reader, _, text in letters:
        message, _ = read_message(text)
        if isinstance(message, HostUpdate) and message.game:
            counts[reader, hands.get(reader, 1)] += 1
            hands[reader] = message.states[-1].number
    return list(counts.values())


def _outage(friends: list[Any], relays: list[Any], *, of_relays: bool) -> float:
    """A guest moves with no connection. The seconds from its return until that is answered."""
    host, guest = friends[:2]
    play(friends, until=guest.has_a_move)
    if of_relays:  # No event tells the page when this kind ends.
        for relay in relays:
            relay.kill()
    else:
        guest.page.context.set_offline(True)
    guest.sees("No relay can be reached").step()
    host.page.wait_for_timeout(OUTAGE_MS)
    sent = host.page.evaluate("letters.length")
    if of_relays:
        relays[0].start().listening()
    else:
        guest.page.context.set_offline(False)
    returned = time.monotonic()
    host.page.wait_for_function("sent => letters.length > sent", arg=sent)
    guest.page.wait_for_function(ANSWERED)
    return time.monotonic() - returned


def remote_play(site: Path, browser: Browser, _: Any) -> list[bool]:
    with TemporaryDirectory() as folder, ExitStack() as stack:
        relays = [Relay(mkdtemp(dir=folder)) for _ in range(2)]
        for relay in relays:
            stack.callback(relay.kill)
        server = Host(site_with(start_all(relays), site, Path(folder, "site")), cacheable=True)
        stack.callback(server.stop)
        host, *guests = friends = [Friend(browser, server.url, n) for n in ("Pat", "Sam", "Kim")]
        invite = host.host()
        for friend in friends:
            stack.callback(friend.close)
            if friend is not host:
                friend.join(invite).sees("You have a seat")
            friend.page.evaluate(INSTRUMENTS)
        deal(host, *guests)
        while not all(friend("[data-winner]").count() for friend in friends):
            for friend in friends:
                if friend.step() == "moved":
                    host.page.wait_for_timeout(THINKING_MS)
        delays, letters = _delays(friends), host.page.evaluate("letters")
        for friend in friends:
            friend.press("Rematch")
        offline, no_relays = (
            max(_outage(friends, relays, of_relays=kind) for _ in range(OUTAGES))
            for kind in (False, True)
        )
    counts = _messages_a_hand(letters)
    longest = max(len(text.encode()) for _, _, text in letters)
    return [
        report(
            f"A card shows on another device, median of {len(delays)}", median(delays), 200, "ms"
        ),
        report(f"Back in play after being offline, worst of {OUTAGES}", offline, 3, "s"),
        report(f"Back in play after every relay died, worst of {OUTAGES}", no_relays, 3, "s"),
        report(
            f"Messages a hand to a guest, at most (median {median(counts):g})", max(counts), 20, ""
        ),
        report("The longest message, before encryption", longest / 1000, 2, "KB"),
    ]
