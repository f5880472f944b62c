// Connects one device to its table, through all of the table's relays at once.
import { setClock } from "./clock.js";
import { Inbox } from "./inbox.js";
import { RelayLink } from "./link.js";
import { Outbox } from "./outbox.js";
import { Sealer } from "./sealing.js";

/**
 * @import { Event } from "nostr-tools/pure"
 * @typedef {[addresses: string[], kind: number]} RelaySet
 * @typedef {object} Table
 * @property {RelaySet} relays
 * @property {string} privateKey
 * @property {string} host This is the host's public key.
 * @property {string} doorKey
 */

const REMEMBERED_EVENTS = 64;
/** A closed connection goes on writing for this long, if something is still undelivered. */
const LINGER_MS = 15_000;
/** The connection's reach is the best that any of its relays has. */
const BEST_FIRST = ["up", "connecting", "read-only", "down"];

/**
 * It dispatches "heard" with [sender, text], "reach" with one of BEST_FIRST, "away" with a boolean,
 * and "delivered" when the last undelivered message has been acknowledged.
 */
export class Connection extends EventTarget {
  /** @type {Map<string, RelayLink>} There is one link for each kind on each relay. */
  #links = new Map();
  /** @type {string[]} Each event comes through every relay, so we remember the latest ids. */
  #heardIds = [];
  /** @type {string[]} */
  #peers = [];
  #reach = "connecting";
  #wasDelivered = true;
  #closing = new AbortController();
  #lingering = 0;
  #host;
  #outbox;
  #clockSet;

  /** @param {Table} table @param {import("./outbox.js").Store} store */
  constructor(table, store) {
    super();
    this.#host = table.host;
    this.#outbox = new Outbox(new Sealer(table.privateKey, table.doorKey), store);
    this.#clockSet = this.#setClock();
    this.use([table.relays]);
    this.#watchPage();
  }

  /** Tell whether every latest message has been acknowledged by at least one relay. */
  get delivered() {
    return this.#outbox.messages.every((message) => message.delivered);
  }

  /** Read and write on these relays from now on, and on no others. @param {RelaySet[]} relaySets */
  use(relaySets) {
    const links = new Map();
    for (const [addresses, kind] of relaySets) {
      for (const url of addresses) {
        const key = `${kind} ${url}`;
        links.set(key, links.get(key) ?? this.#links.get(key) ?? this.#openLink(key, url, kind));
      }
    }
    for (const [key, link] of this.#links) if (!links.has(key)) link.close();
    this.#links = links;
    this.#changed();
  }

  /**
   * Send each message, in place of any earlier one to the same reader on the same topic.
   * @param {string} messages This is JSON: a list of [reader's public key or "" for all, topic, text].
   * @param {string} peers This is JSON: the public keys that are heard before any stranger.
   */
  send(messages, peers) {
    this.#peers = JSON.parse(peers);
    for (const [to, topic, text] of JSON.parse(messages)) {
      this.#outbox.put({ reader: to || this.#outbox.sealer.publicKey, topic, text });
      this.#wasDelivered = false;
    }
    for (const { writer } of this.#links.values()) writer.flush();
  }

  /** Stop dispatching at once, and hang up when the last messages have had time to leave. */
  close() {
    this.#closing.abort();
    this.#lingering ||= setTimeout(() => this.#hangUp(), LINGER_MS);
    this.#changed();
  }

  #hangUp() {
    clearTimeout(this.#lingering);
    for (const link of this.#links.values()) link.close();
    this.#links.clear();
  }

  /** @param {string} key @param {string} url @param {number} kind */
  #openLink(key, url, kind) {
    const own = this.#outbox.sealer.publicKey;
    const incoming =
      own === this.#host ? { "#p": [own] } : { "#p": [own, this.#host], authors: [this.#host] };
    const link = new RelayLink({
      url,
      kind,
      filters: [
        { kinds: [kind], ...incoming },
        { kinds: [kind], authors: [own] },
      ],
      inbox: new Inbox(
        (sender) => this.#peers.includes(sender),
        (event) => this.#hear(event),
      ),
      outbox: this.#outbox,
      isSpare: () => this.#reach === "up",
      onChange: () => this.#changed(),
    });
    // The clock is set first, because an event with the wrong time would be refused like a ban.
    this.#clockSet.then(() => this.#links.get(key) === link && link.subscription.redial());
    return link;
  }

  /** Correct the clock, and give every message a new time if it was wrong. */
  async #setClock() {
    if (!(await setClock())) return;
    for (const message of this.#outbox.messages) this.#outbox.put(message);
    this.#changed();
  }

  #watchPage() {
    const options = { signal: this.#closing.signal };
    const wake = () => {
      for (const { subscription } of this.#links.values()) subscription.wake();
      this.#setClock();
    };
    const shownOrHidden = () => {
      this.#tell("away", document.hidden);
      if (!document.hidden) wake();
    };
    const exit = () => {
      this.#tell("away", true);
      for (const { writer } of this.#links.values()) writer.flushBeforeExit();
    };
    const wentOffline = () => {
      for (const { subscription } of this.#links.values()) subscription.redial();
    };
    document.addEventListener("visibilitychange", shownOrHidden, options);
    addEventListener("pageshow", shownOrHidden, options);
    addEventListener("pagehide", exit, options);
    addEventListener("online", wake, options);
    addEventListener("offline", wentOffline, options);
  }

  /** @param {Event} event */
  #hear(event) {
    if (this.#heardIds.includes(event.id)) return;
    const text = this.#outbox.sealer.open(event);
    if (text === undefined) return;
    this.#heardIds = [event.id, ...this.#heardIds.slice(0, REMEMBERED_EVENTS)];
    this.#outbox.lastSender = event.pubkey;
    this.#tell("heard", [event.pubkey, text]);
  }

  /** Take stock once the running code has finished, so that no listener interrupts it. */
  #changed() {
    queueMicrotask(() => {
      this.#updateReach();
      for (const { writer } of this.#links.values()) writer.flush();
      const justDelivered = this.delivered && !this.#wasDelivered;
      this.#wasDelivered = this.delivered;
      if (justDelivered) this.#tell("delivered", true);
      if (this.delivered && this.#closing.signal.aborted) this.#hangUp();
    });
  }

  #updateReach() {
    const links = [...this.#links.values()];
    const reach = BEST_FIRST.find((best) => links.some((link) => link.reach === best));
    if (!reach || reach === this.#reach) return;
    if (this.#reach === "up") for (const { subscription } of links) subscription.hurry();
    this.#reach = reach;
    this.#tell("reach", reach);
  }

  /** @param {string} type @param {unknown} detail */
  #tell(type, detail) {
    if (!this.#closing.signal.aborted) this.dispatchEvent(new CustomEvent(type, { detail }));
  }
}
