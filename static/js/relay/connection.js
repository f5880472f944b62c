// One device's line to a table, through all of the table's relays at once.
import { now, setClock } from "./clock.js";
import { Inbox } from "./inbox.js";
import { KIND, Sealer } from "./sealing.js";
import { Socket } from "./socket.js";

/**
 * @import { Event } from "nostr-tools/pure"
 * @typedef {object} Table
 * @property {string[]} relays
 * @property {string} privateKey
 * @property {string} host Its public key.
 * @property {string} doorKey
 */

/** The key in storage of the latest time on any event that this browser has signed. */
const STAMP = "relay-time";
const REMEMBERED = 64;
/** A relay refuses an event that is much further ahead than this, in seconds. */
const FURTHEST_AHEAD = 800;

/** Its events are "heard" ([sender, text]), "reach" (a Socket's state) and "away" (a boolean). */
export class Connection extends EventTarget {
  /** @type {Map<string, Event>} The latest for each reader and topic. */
  outbox = new Map();
  /** @type {Map<string, [string, string, string]>} The same, before they are sealed. */
  #letters = new Map();
  /** @type {string[]} The ids of events that were read, as each comes through every relay. */
  #read = [];
  /** @type {string[]} */
  #peers = [];
  /** @type {Socket[]} */
  sockets = [];
  #acknowledged = new WeakSet();
  #status = "connecting";
  #open = new AbortController();

  /** @param {Table} table @param {typeof import("../storage/store.js").store} store */
  constructor(table, store) {
    super();
    this.store = store;
    this.sealer = new Sealer(table.privateKey, table.doorKey);
    this.firstStamp = Number(store.get(STAMP)) || 0;
    const own = this.sealer.publicKey;
    this.filter =
      own === table.host
        ? { kinds: [KIND], "#p": [own] }
        : { kinds: [KIND], "#p": [own, table.host], authors: [table.host] };

    const { signal } = this.#open;
    const shown = () => {
      this.#tell("away", document.hidden);
      if (!document.hidden) this.reopen();
    };
    document.addEventListener("visibilitychange", shown, { signal });
    addEventListener("pageshow", shown, { signal });
    addEventListener("pagehide", () => this.#tell("away", true), { signal });
    for (const type of ["online", "offline"]) {
      addEventListener(type, () => this.reopen(), { signal });
    }
    this.use(table.relays);
  }

  /** @param {string[]} urls */
  use(urls) {
    const own = this.sealer.publicKey;
    for (const socket of this.sockets) socket.close();
    this.sockets = urls.map((url) => {
      const isPeer = (/** @type {string} */ sender) => this.#peers.includes(sender);
      const inbox = new Inbox(isPeer, (event) => this.#deliver(event));
      return new Socket(url, this, (event) => event.pubkey === own || inbox.add(event));
    });
    this.reopen();
  }

  get delivered() {
    return [...this.outbox.values()].every((event) => this.#acknowledged.has(event));
  }

  /** @param {Event} event */
  acknowledged(event) {
    const before = this.delivered;
    this.#acknowledged.add(event);
    if (this.delivered !== before) this.#tell("delivery", true);
  }

  /**
   * @param {string} letters For each: its reader's public key or "" for all, a topic and a text.
   * @param {string} peers The public keys that are heard before any stranger.
   */
  send(letters, peers) {
    this.#peers = JSON.parse(peers);
    this.#post(JSON.parse(letters));
  }

  /** @param {[string, string, string][]} letters */
  #post(letters) {
    for (const [to, topic, text] of letters) {
      const address = `${to} ${topic}`;
      // Of two events of the same second a relay keeps either, so each must be later than the last.
      const last = this.outbox.get(address)?.created_at ?? this.firstStamp;
      const time = last > now() + FURTHEST_AHEAD ? now() : Math.max(now(), last + 1);
      this.#letters.set(address, [to, topic, text]);
      this.outbox.set(address, this.sealer.seal(to || this.sealer.publicKey, topic, text, time));
      for (const socket of this.sockets) socket.flush();
    }
    const stamps = [...this.outbox.values()].map((event) => event.created_at);
    if (letters.length) this.store.set(STAMP, String(Math.max(...stamps)));
  }

  async reopen() {
    for (const socket of this.sockets) socket.open();
    if ((await setClock()) && !this.#open.signal.aborted) {
      this.#post([...this.#letters.values()]);
      for (const socket of this.sockets) socket.open();
    }
  }

  close() {
    this.#open.abort();
    for (const socket of this.sockets) socket.close();
  }

  /** @param {Event} event */
  #deliver(event) {
    if (this.#read.includes(event.id)) return;
    const text = this.sealer.open(event);
    if (text === undefined) return;
    this.#read = [event.id, ...this.#read.slice(0, REMEMBERED)];
    this.#tell("heard", [event.pubkey, text]);
  }

  /** @type {(type: string, detail: unknown) => void} */
  #tell(type, detail) {
    if (!this.#open.signal.aborted) this.dispatchEvent(new CustomEvent(type, { detail }));
  }

  /** While any relay works a dead one can wait. With none, the game is waiting. */
  patience(/** @type {number} */ failures) {
    const longest = this.#status === "up" ? 60_000 : failures > 200 ? 15_000 : 1500;
    return Math.min(longest, 250 * 2 ** failures);
  }

  changed() {
    const states = this.sockets.map((socket) => socket.state);
    const status = ["up", "connecting"].find((state) => states.some((s) => s === state)) ?? "down";
    if (status === this.#status || this.#open.signal.aborted) return;
    const lost = this.#status === "up" && status === "down";
    this.#status = status;
    this.#tell("reach", status);
    if (lost) for (const socket of this.sockets) socket.open();
  }
}
