// Runs the page's relay client under Node, with scripted relays in memory and a fake clock.
import { setMaxListeners } from "node:events";
import { mock } from "node:test";
import { Connection, makeKeys } from "../../static/js/relay/index.js";
import { ScriptedRelay } from "./scripted-relay.mjs";

export const KINDS = [33524, 30078];
const TICK_MS = 20;
const LATENCY_MS = 20;
const relays = new Map();

/** Give the client what it needs of a page. The site's server can't be reached. */
export function openPage() {
  const page = Object.assign(new EventTarget(), { hidden: false });
  setMaxListeners(0);
  globalThis.document = page;
  globalThis.addEventListener = page.addEventListener.bind(page);
  globalThis.fetch = () => Promise.reject(new Error("offline"));
}

class MemorySocket {
  static OPEN = 1;
  readyState = 0;

  constructor(url) {
    const later = (action) => setTimeout(action, LATENCY_MS);
    const hangUp = () => later(() => this.onclose?.());
    const send = (data) => later(() => this.onmessage?.({ data }));
    this.receive = relays.get(new URL(url).host)?.connect({ send, close: hangUp });
    if (!this.receive) hangUp();
    else later(() => this.readyState === 0 && this.#open());
  }

  #open() {
    this.readyState = MemorySocket.OPEN;
    this.onopen();
  }

  send(text) {
    this.receive(text);
  }

  close() {
    this.readyState = 3;
  }
}

/** Start afresh with a fake clock and sockets in memory. No timer of an earlier test survives. */
export function simulate() {
  openPage();
  mock.timers.reset();
  mock.timers.enable({ apis: ["setTimeout", "Date"], now: 1_800_000_000_000 });
  Math.random = () => 0; // With no jitter, every redial takes its longest.
  performance.now = () => Date.now();
  globalThis.WebSocket = MemorySocket;
}

/** Run the clock for so many seconds, or until `done`. It resolves to the seconds that passed. */
export async function wait(seconds, done = () => false) {
  const start = Date.now();
  await new Promise(setImmediate);
  while (Date.now() - start < seconds * 1000 && !done()) {
    mock.timers.tick(TICK_MS);
    await new Promise(setImmediate);
  }
  return (Date.now() - start) / 1000;
}

export function relay(...ways) {
  const host = `relay${relays.size}.invalid`;
  relays.set(host, Object.assign(new ScriptedRelay(), { ways, url: `ws://${host}` }));
  return relays.get(host);
}

/** List the times at which a relay was dialed or sent a message, of any of these types. */
export const timesOf = (relay, ...types) =>
  relay.log.filter(({ type }) => types.includes(type)).map(({ at }) => at);

/** Count the most of these times that fall within any stretch of so many seconds. */
export const mostWithin = (seconds, times) =>
  Math.max(
    ...times.map((from) => times.filter((at) => at >= from && at < from + seconds * 1000).length),
  );

/** A Device records what its Connection tells it. With no `host`, it is the host. */
export class Device {
  heard = [];
  reach = "connecting";
  deliveries = 0;

  constructor(relays, { host, kind = KINDS[0] } = {}) {
    const [privateKey, key] = makeKeys();
    const stored = new Map();
    this.key = key;
    const table = { relays: this.relaySet(relays, kind), privateKey, host: host?.key ?? key };
    this.connection = new Connection({ ...table, doorKey: "ab".repeat(32) }, stored);
    this.connection.addEventListener("heard", ({ detail }) => this.heard.push(detail[1]));
    this.connection.addEventListener("reach", ({ detail }) => (this.reach = detail));
    this.connection.addEventListener("delivered", () => this.deliveries++);
  }

  /** Writes are paced by address, so each device has its own, as if it were another page. */
  relaySet(relays, kind) {
    return [relays.map(({ url }) => `${url}/?${this.key}`), kind];
  }

  send(reader, text, topic = "state") {
    this.sendAll([reader, text, topic]);
  }

  sendAll(...letters) {
    const rows = letters.map(([reader, text, topic = "state"]) => [reader.key, topic, text]);
    this.connection.send(JSON.stringify(rows), JSON.stringify(rows.map(([key]) => key)));
  }
}
