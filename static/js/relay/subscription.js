// Stays subscribed to one relay. It notices a socket that has died in silence, and dials again.
import { ANSWER_MS, RelaySocket } from "./socket.js";

/**
 * @typedef {object} SubscriptionOptions
 * @property {string} url
 * @property {object[]} filters
 * @property {() => number} waitToDial It returns the milliseconds for which dialing is barred.
 * @property {(message: any[]) => void} onMessage
 * @property {() => void} onChange
 */

const QUIET_MS = 25_000;
/** Someone who has just come back to the page is waiting, and a needless redial does no harm. */
const ANSWER_ON_RETURN_MS = 3000;
const FIRST_REDIAL_MS = 1000;
const LONGEST_REDIAL_MS = 30_000;
const REDIAL_AFTER_CLOSED_MS = 60_000;
/** No event has this id, so a live relay answers with nothing but an EOSE. */
const PROBE = ["REQ", "probe", { ids: ["0".repeat(64)], limit: 1 }];

export class Subscription {
  /** @type {"connecting" | "open" | "down"} Once down, it stays so until a redial succeeds. */
  state = "connecting";
  /** @type {RelaySocket | undefined} */
  #socket;
  #probing = false;
  #dialedAt = 0;
  #lostAt = 0;
  #barredUntil = 0;
  #redialMs = FIRST_REDIAL_MS;
  /** One timer serves in turn for the answer to a dial, for silence, for a probe and for a redial. */
  #timer = 0;
  #options;

  /** @param {SubscriptionOptions} options */
  constructor(options) {
    this.#options = options;
  }

  /** @param {unknown[]} message */
  send(message) {
    this.#socket?.send(message);
  }

  /** Find out whether the open socket is still alive, unless we are already asking. */
  probe() {
    if (!this.#probing) this.#probeFor(ANSWER_MS);
  }

  /** Probe an open socket, or else dial without further delay. */
  wake() {
    if (this.state === "open") this.#probeFor(ANSWER_ON_RETURN_MS);
    else this.redial();
  }

  /** Cut a long wait for the next dial short, because the game has lost its last good relay. */
  hurry() {
    const justLost = performance.now() - this.#lostAt < FIRST_REDIAL_MS;
    if (!this.#socket && !justLost) this.redial();
  }

  /** Give up any socket and dial afresh, as soon as the relay allows it. */
  redial() {
    this.#redialMs = FIRST_REDIAL_MS;
    this.#dial();
  }

  close() {
    clearTimeout(this.#timer);
    this.#socket?.close();
    this.#socket = undefined;
    this.#probing = false;
  }

  #dial() {
    const { url, filters, waitToDial } = this.#options;
    this.close();
    const wait = Math.max(0, this.#barredUntil - performance.now()) || waitToDial();
    if (wait > 0) {
      this.#after(wait, () => this.#dial());
      return this.#become("down");
    }
    this.#dialedAt = performance.now();
    const receive = (/** @type {any[]} */ message) => this.#receive(message);
    this.#socket = new RelaySocket(url, ["REQ", "table", ...filters], receive, () => this.#lose());
    this.#after(ANSWER_MS, () => this.#lose());
    if (this.state === "open") this.#become("connecting");
  }

  /** @param {any[]} message */
  #receive(message) {
    const [type, name] = message;
    this.#options.onMessage(message);
    if (type === "CLOSED" && name === "table") {
      this.#barredUntil = performance.now() + REDIAL_AFTER_CLOSED_MS;
      return this.#lose();
    }
    if (type === "EOSE" && name === "table") this.#become("open");
    if (name === "probe" && (type === "EOSE" || type === "CLOSED")) {
      this.#probing = false;
      if (type === "EOSE") this.send(["CLOSE", "probe"]);
    }
    if (this.state === "open" && !this.#probing) this.#after(QUIET_MS, () => this.probe());
  }

  /** @param {number} patience The socket counts as dead after this many milliseconds. */
  #probeFor(patience) {
    if (!this.#probing) this.send(PROBE);
    this.#probing = true;
    this.#after(patience, () => this.#lose());
  }

  #lose() {
    this.close();
    this.#lostAt = performance.now();
    // Only a socket that lasted resets the delay, or a relay that drops each one would be hammered.
    if (this.#lostAt - this.#dialedAt > LONGEST_REDIAL_MS) this.#redialMs = FIRST_REDIAL_MS;
    const jitter = 1 - Math.random() / 4;
    this.#after(this.#redialMs * jitter, () => this.#dial());
    this.#redialMs = Math.min(LONGEST_REDIAL_MS, 2 * this.#redialMs);
    this.#become("down");
  }

  /** @param {number} ms @param {() => void} action */
  #after(ms, action) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, ms);
  }

  /** @param {Subscription["state"]} state */
  #become(state) {
    if (state === this.state) return;
    this.state = state;
    this.#options.onChange();
  }
}
