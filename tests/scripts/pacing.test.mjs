// Measures how long the host's paced writes hold up a card at a table of four, on a made-up clock.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Outbox } from "../../static/js/relay/outbox.js";
import { Writer } from "../../static/js/relay/writer.js";

const SEATS = ["host", "left", "across", "right"];
const HEARTBEAT_MS = 15_000;
const TICK_MS = 50;

/** Play 200 cards, each `thinkMs` after its player saw the last, and return the delays in ms. */
function delays(context, thinkMs) {
  let now = 0;
  context.mock.timers.enable({ apis: ["setTimeout"] });
  context.mock.method(performance, "now", () => now);
  const seal = (message) => ({ id: `${message.address} ${message.text}`, ...message });
  const outbox = new Outbox({ seal }, new Map());
  const [written, playedAt, found] = [[], [], []];
  const seen = new Map(SEATS.map((seat) => [seat, 0]));
  const send = ([, event]) => written.push(event);
  const quiet = { isSpare: () => true, onTimeout() {}, onChange() {} };
  const writer = new Writer({ url: `relay ${thinkMs}`, kind: 1, outbox, send, ...quiet });
  writer.start();
  for (let thought = 0; playedAt.length < 200; now += TICK_MS) {
    const player = SEATS[playedAt.length % 4];
    if (player === "host" || seen.get(player) === playedAt.length) thought += TICK_MS;
    if (thought >= thinkMs) {
      thought = 0;
      if (player !== "host") outbox.lastSender = player;
      const text = String(playedAt.push(now));
      for (const reader of SEATS.slice(1)) outbox.put({ reader, topic: "state", text });
    }
    if (now % HEARTBEAT_MS === 0) outbox.put({ reader: "host", topic: "door", text: `${now}` });
    writer.flush();
    for (const { id, reader, topic, text } of written.splice(0)) {
      writer.succeeded(id);
      if (topic !== "state") continue;
      for (let card = seen.get(reader); card < Number(text); card++) {
        if (SEATS[card % 4] !== reader) found.push(now - playedAt[card]);
      }
      seen.set(reader, Number(text));
    }
    context.mock.timers.tick(TICK_MS);
  }
  return found;
}

for (const [thinkMs, mostMs] of [
  [4000, 0],
  [2000, 3000],
  [1000, 3000],
]) {
  test(`with a card every ${thinkMs} ms, none is held up for over ${mostMs} ms`, (context) => {
    const found = delays(context, thinkMs);
    const mean = found.reduce((sum, each) => sum + each) / found.length;
    context.diagnostic(`mean ${Math.round(mean)} ms, longest ${Math.max(...found)} ms`);
    assert.ok(Math.max(...found) <= mostMs);
  });
}
