// Tests the relay client against scripted relays, on a fake clock. test_relay.py runs it.
import assert from "node:assert/strict";
import { beforeEach, mock, test } from "node:test";
import { Inbox } from "../../static/js/relay/inbox.js";
import { checkRelay, findRelays } from "../../static/js/relay/index.js";
import { makeKeys, Sealer } from "../../static/js/relay/sealing.js";
import { Device, KINDS, mostWithin, relay, simulate, timesOf, wait } from "./relay-rig.mjs";

const [KIND, FALLBACK] = KINDS;
const WAYS = ["hides", "refuses", "limits", "bans", "closes", "late", "never", "silent"];
const NOBODY = { key: makeKeys()[1] };
const DEAD = { url: "ws://nowhere.invalid" };

beforeEach(simulate);

/** Seat a host and a guest, who have heard each other, and let their buckets fill again. */
async function table(...relays) {
  const pat = new Device(relays);
  const sam = new Device(relays, { host: pat });
  pat.send(sam, "welcome");
  sam.send(pat, "hello");
  await wait(5);
  return [pat, sam];
}

/** Send one message, and resolve to the seconds until it is heard. */
async function exchange(from, to, text, patience = 1) {
  from.send(to, text);
  const seconds = await wait(patience, () => to.heard.includes(text));
  assert.equal(to.heard.at(-1), text);
  return seconds;
}

/** List the whole seconds between each time and the next. */
const gaps = (times) => times.slice(1).map((at, n) => Math.round((at - times[n]) / 1000));

const happen = (type) => document.dispatchEvent(new Event(type));

test("only its reader can open a message, even among those who hold the invite", () => {
  const door = "ab".repeat(32);
  const [host, sam, kim] = [0, 1, 2].map(() => new Sealer(makeKeys()[0], door));
  const sealed = (author, { publicKey }, text) =>
    JSON.parse(JSON.stringify(author.seal({ reader: publicKey, topic: "", text, time: 1 }, KIND)));
  const toSam = sealed(host, sam, "JH");
  const toAll = sealed(host, host, "open");
  const kims = sealed(kim, host, "pass");
  assert.equal(host.open({ ...kims, pubkey: sam.publicKey }), undefined);
  assert.equal(sam.open({ ...toSam, created_at: 2 }), undefined);
  assert.deepEqual([sam.open(toSam), kim.open(toSam)], ["JH", undefined]);
  assert.deepEqual([host.open(kims), sam.open(kims)], ["pass", undefined]);
  assert.deepEqual([kim.open(toAll), new Sealer(makeKeys()[0]).open(toAll)], ["open", undefined]);
});

test("a flood comes through slowly, and holds up no peer's latest message", () => {
  const heard = [];
  const inbox = new Inbox(
    (sender) => sender === "sam",
    ({ pubkey, created_at }) => heard.push(`${pubkey} ${created_at}`),
  );
  const add = (pubkey, created_at, content = "") =>
    inbox.add({ pubkey, created_at, content, tags: [["d", "state"]] });
  for (let time = 0; time < 5000; time++) {
    add(`stranger${time}`, time);
    add("sam", time);
  }
  add("sam", 1);
  add("sam", 9999, "x".repeat(5000));
  mock.timers.tick(40);
  assert.deepEqual(heard.sort(), ["sam 4999", "stranger0 0", "stranger1 1"]);
  for (let tick = 0; tick < 200; tick++) mock.timers.tick(40);
  assert.ok(heard.length < 40);
});

for (const way of WAYS) {
  test(`play goes on at full speed through one good relay, beside one that is "${way}"`, async () => {
    const [pat, sam] = await table(relay(way), relay());
    for (let move = 0; move < 5; move++) {
      await exchange(sam, pat, `move ${move}`, 0.1);
      await exchange(pat, sam, `state ${move}`, 0.1);
      await wait(12);
      assert.deepEqual([pat.reach, sam.reach, pat.connection.delivered], ["up", "up", true]);
    }
    assert.equal(sam.heard.length, 6);
  });
}

for (const [way, reach] of Object.entries({
  hides: "read-only",
  refuses: "read-only",
  never: "read-only",
  bans: "down",
  closes: "down",
  silent: "down",
})) {
  test(`with only a relay that is "${way}", it is ${reach} until the relay mends`, async () => {
    const only = relay(way);
    const pat = new Device([only]);
    pat.send(NOBODY, "state");
    await wait(12, () => assert.notEqual(pat.reach, "up"));
    assert.deepEqual([pat.reach, pat.connection.delivered, pat.deliveries], [reach, false, 0]);
    only.ways = [];
    pat.send(NOBODY, "newer state");
    await wait(60, () => pat.reach === "up");
    assert.deepEqual([pat.reach, pat.connection.delivered, pat.deliveries], ["up", true, 1]);
  });
}

test("a relay that answers in nine seconds still carries a game, with nothing sent twice", async () => {
  const slow = relay("late");
  const [pat, sam] = await table(slow);
  await wait(15);
  await exchange(sam, pat, "move", 10);
  await wait(60, () => assert.equal(sam.reach, "up"));
  assert.deepEqual([timesOf(slow, "dial").length, timesOf(slow, "EVENT").length], [2, 3]);
});

test("a device that is refused goes on reading, on the same socket", async () => {
  const picky = relay("refuses");
  const [pat, sam] = await table(picky);
  await wait(100);
  await exchange(sam, pat, "move");
  assert.deepEqual([pat.reach, sam.reach, timesOf(picky, "dial").length], ["read-only", "up", 2]);
});

test("writes come in a burst of four and then one a second, and the last state arrives", async () => {
  const good = relay();
  const [pat, sam] = await table(good);
  good.log.length = 0;
  for (let state = 0; state < 280; state++) {
    pat.send(sam, `state ${state}`);
    await wait(0.24);
  }
  await wait(1);
  assert.ok([63, 64].includes(mostWithin(60, timesOf(good, "EVENT"))));
  assert.equal(sam.heard.at(-1), "state 279");
  const times = good.log.flatMap(({ event }) => event?.created_at ?? []);
  assert.ok(times.every((time, n) => n === 0 || time > times[n - 1]));
});

test("a move goes to the others, then to its maker, then a game's parts follow", async () => {
  const good = relay();
  const [pat, sam] = await table(good);
  const kim = new Device([good], { host: pat });
  await exchange(sam, pat, "move");
  kim.heard = sam.heard = [];
  pat.sendAll(...[0, 1, 2, 3, 4, 5].map((n) => [sam, `part ${n}`, `part ${n}`]));
  pat.sendAll([sam, "to Sam"], [kim, "to Kim"]);
  await wait(5);
  assert.deepEqual(sam.heard.slice(4), ["to Kim", "to Sam", "part 4", "part 5"]);
});

test("no topic starves behind moves that never stop", async () => {
  const [pat, sam] = await table(relay());
  for (let state = 0; state < 40; state++) {
    pat.sendAll([sam, `state ${state}`], [NOBODY, `state ${state}`]);
    if (state === 10) pat.sendAll([sam, "first part", "part 0"], [sam, "last part", "part 1"]);
    await wait(0.4);
  }
  assert.ok(sam.heard.includes("first part") && sam.heard.includes("last part"));
});

test("told to slow down, it rests for 15 s, doubling to five minutes", async () => {
  const strict = relay();
  const pat = new Device([strict, relay()]);
  strict.ways = ["never"];
  pat.send(NOBODY, "first");
  await wait(1);
  const refuse = () => [
    "OK",
    strict.log.findLast(({ event }) => event).event.id,
    false,
    "rate-limited: no",
  ];
  for (let writes = 1; writes < 8; writes++) {
    strict.broadcast(JSON.stringify(refuse()));
    await wait(400, () => timesOf(strict, "EVENT").length > writes);
  }
  assert.deepEqual(gaps(timesOf(strict, "EVENT")), [16, 30, 60, 120, 240, 300, 300]);
});

test("after a rest only the newest state is written", async () => {
  const strict = relay("limits");
  const [pat, sam] = await table(strict);
  for (const text of ["taken", "refused", "outdated", "newest"]) {
    pat.send(sam, text);
    await wait(1);
  }
  assert.equal(pat.reach, "read-only");
  await wait(80);
  assert.deepEqual([sam.heard, pat.reach], [["welcome", "taken", "newest"], "up"]);
});

for (const way of ["bans", "refuses", "closes"]) {
  test(`a relay that "${way}" by policy gets three writes and dials in ten minutes`, async () => {
    const hostile = Object.assign(relay(way), { closedBecause: "blocked: go away" });
    const pat = new Device([hostile, relay()]);
    for (let minute = 0; minute < 12; minute++) {
      pat.sendAll([NOBODY, `state ${minute}`], [NOBODY, `part ${minute}`, "part 0"]);
      await wait(60);
      happen("visibilitychange");
    }
    const times = timesOf(hostile, "dial", "EVENT");
    assert.ok(mostWithin(600, times) <= 3, String(gaps(times)));
    assert.ok(times.at(-1) - times[0] >= 600_000, "It is tried again afterward.");
  });
}

test("sockets that die in silence are replaced, and only the unacknowledged is sent again", async () => {
  const good = relay();
  const [pat, sam] = await table(good);
  await exchange(sam, pat, "acknowledged");
  good.silenceSockets();
  good.log.length = 0;
  assert.ok((await exchange(sam, pat, "move", 40)) > 30);
  await wait(1);
  assert.deepEqual([pat.reach, sam.reach, timesOf(good, "EVENT").length], ["up", "up", 2]);
});

test("a move made just before the silence is noticed also arrives within 40 s of it", async () => {
  const good = relay();
  const [pat, sam] = await table(good);
  await exchange(sam, pat, "before");
  good.silenceSockets();
  await wait(24);
  await exchange(sam, pat, "move", 16);
});

test("a quiet socket that answers its probes is kept, also on a return to the page", async () => {
  const good = relay();
  const pat = new Device([good]);
  await wait(60);
  happen("visibilitychange");
  await wait(10);
  assert.deepEqual([gaps(timesOf(good, "REQ")), timesOf(good, "dial").length], [[25, 25, 10], 1]);
  good.silenceSockets();
  happen("visibilitychange");
  await wait(4.5);
  assert.deepEqual([pat.reach, timesOf(good, "dial").length], ["up", 2]);
});

test("it redials after 1 s doubling to 30 s, and a minute after CLOSED", async () => {
  const [silent, closing] = [relay("silent"), relay("closes")];
  new Device([silent, closing]);
  await wait(165);
  const waits = gaps(timesOf(silent, "dial")).map((gap) => gap - 10);
  assert.deepEqual(waits, [1, 2, 4, 8, 16, 30, 30]);
  assert.deepEqual(gaps(timesOf(closing, "dial")), [60, 60]);
});

test("a host who moves is heard on both sets of relays, and then leaves the old", async () => {
  const [old, fresh] = [relay(), relay()];
  const [pat, sam] = await table(old);
  const kim = new Device([fresh], { host: pat, kind: FALLBACK });
  pat.send(kim, "sent before the move");
  pat.connection.use([pat.relaySet([old], KIND), pat.relaySet([fresh], FALLBACK)]);
  await exchange(sam, pat, "from the old");
  await exchange(kim, pat, "from the new");
  pat.connection.use([pat.relaySet([fresh], FALLBACK)]);
  sam.send(pat, "too late");
  await wait(2);
  assert.deepEqual([kim.heard, pat.heard.at(-1)], [["sent before the move"], "from the new"]);
  assert.equal(timesOf(old, "dial").length, 2);
});

for (const exit of ["close", "pagehide"]) {
  test(`a last message leaves after ${exit}, though the bucket is empty`, async () => {
    const good = relay();
    const [pat, sam] = await table(good);
    for (const text of ["1", "2", "3", "4", "goodbye"]) pat.send(sam, text);
    if (exit === "close") pat.connection.close();
    else happen("pagehide");
    await wait(exit === "close" ? 2 : 0.2);
    assert.equal(sam.heard.at(-1), "goodbye");
    for (const { connection } of [pat, sam]) connection.close();
    good.log.length = 0;
    await wait(60);
    assert.deepEqual(good.log, []);
  });
}

test("garbage from a relay does no harm", async () => {
  const good = relay();
  const [pat, sam] = await table(good);
  const junk = ["", "null", "{}", '["EVENT"]', '["EVENT","table",{"tags":7}]', '["CLOSED"]'];
  for (const text of junk) good.broadcast(text);
  await exchange(sam, pat, "move");
});

/** Resolve to what the promise gives, and the seconds that it took. */
async function timed(promise) {
  let result;
  promise.then((value) => (result = value));
  const seconds = await wait(60, () => result);
  return [result, seconds];
}

const urlsOf = (relays) => relays.map(({ url }) => url);
const find = (...relays) => timed(findRelays(urlsOf(relays), KINDS, 5));

test("only relays that work are chosen, and those that never answer hold nothing up", async () => {
  const good = [relay(), relay()];
  const [found, seconds] = await find(...WAYS.map((way) => relay(way)), DEAD, ...good);
  assert.deepEqual(found, [urlsOf(good), KIND]);
  assert.ok(seconds < 1.5);
});

test("no more are chosen than an invite holds", async () => {
  const [[urls]] = await find(...Array.from({ length: 7 }, () => relay()));
  assert.equal(urls.length, 5);
});

test("it falls back to the other kind only where more relays pass with that", async () => {
  const pair = [relay("hides"), relay()];
  const [[urls, kind]] = await find(...pair);
  assert.deepEqual([urls, kind], [urlsOf(pair), FALLBACK]);
  const good = relay();
  assert.deepEqual((await find(relay("bans"), good))[0], [[good.url], KIND]);
  assert.deepEqual((await find(relay("never"), DEAD))[0][0], []);
});

test("the check names the step that a relay fails", async () => {
  const forgetful = relay("hides");
  setTimeout(() => (forgetful.hiddenKind = FALLBACK), 2000);
  const relays = [relay(), relay("hides"), DEAD, relay("silent"), relay("limits"), forgetful];
  const [found] = await timed(Promise.all(urlsOf(relays).map((url) => checkRelay(url, KINDS))));
  assert.deepEqual(found, ["works", "works", "unreachable", "unreachable", "refuses", "forgets"]);
});

test("the screen stays awake for any reason, and a lock that needs a tap is asked for on one", async () => {
  const locks = [];
  let tapping = false;
  const request = async () => {
    if (!tapping) throw new Error("NotAllowedError");
    locks.push({ released: false, release: async () => (locks[0].released = true) });
    return locks.at(-1);
  };
  Object.defineProperty(globalThis, "navigator", { value: { wakeLock: { request } } });
  const { keepAwake } = await import("../../static/js/awake.js");
  const after = async (action) => {
    action();
    await wait(0);
    return locks.map(({ released }) => released);
  };
  assert.deepEqual(await after(() => keepAwake(true, "table")), []);
  tapping = true;
  assert.deepEqual(await after(() => happen("click")), [false]);
  assert.deepEqual(await after(() => keepAwake(false)), [false]);
  assert.deepEqual(await after(() => keepAwake(false, "table")), [true]);
});
