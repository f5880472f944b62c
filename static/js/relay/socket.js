// One relay: stays subscribed, and sees that it has the latest of this device's events.
import { AbstractRelay } from "nostr-tools/abstract-relay";

/**
 * @import { Filter } from "nostr-tools/filter"
 * @import { Event } from "nostr-tools/pure"
 * @typedef {object} Owner
 * @property {Filter} filter
 * @property {Map<string, Event>} outbox
 * @property {() => void} changed Called when a socket's state has.
 * @property {(event: Event) => void} [acknowledged]
 * @property {(failures: number) => number} patience How many milliseconds to wait after so many.
 */

export const CONNECT_MS = 5000;
const SLOW_DOWN_MS = 2000;
const SLOWEST_MS = 60_000;

export class Relay extends AbstractRelay {
  /** Events are verified once they are through the Inbox. @param {string} url */
  constructor(url) {
    super(url, { verifyEvent: /** @type {any} */ (() => true) });
    this.onnotice = () => {};
  }

  /**
   * At once. The library waits for the running script to end, by which time the table has been
   * drawn, or the socket closed.
   * @param {string} message
   */
  async send(message) {
    const { ws } = /** @type {{ ws?: WebSocket }} */ (/** @type {unknown} */ (this));
    if (ws?.readyState === WebSocket.OPEN) ws?.send(message);
  }
}

export class Socket {
  /** @type {"connecting" | "up" | "down"} It stays down while it tries again. */
  state = "connecting";
  /** @type {Relay | undefined} */
  #relay;
  /** @type {WeakSet<Event>} */
  #sent = new WeakSet();
  #failures = 0;
  #refusals = 0;
  #slowDown = 0;
  #paused = false;
  #timer = 0;

  /** @param {string} url @param {Owner} owner @param {(event: Event) => void} heard */
  constructor(url, owner, heard) {
    this.url = url;
    this.owner = owner;
    this.heard = heard;
  }

  /** Afresh: a socket that has slept may be dead without knowing it. */
  async open() {
    this.close();
    const relay = new Relay(this.url);
    this.#relay = relay;
    if (this.state === "up") this.#become("connecting");
    try {
      await relay.connect({ timeout: CONNECT_MS });
    } catch {
      return this.#lose(relay);
    }
    if (relay !== this.#relay) return;
    relay.subscribe([this.owner.filter], {
      onevent: this.heard,
      oneose: () => relay === this.#relay && !this.#refusals && this.#become("up"),
      onclose: () => this.#lose(relay),
    });
    this.flush();
  }

  close() {
    const relay = this.#relay;
    clearTimeout(this.#timer);
    this.#relay = undefined;
    this.#sent = new WeakSet();
    this.#paused = false;
    relay?.close();
  }

  flush() {
    const relay = this.#relay;
    if (!relay?.connected || this.#paused) return;
    for (const event of this.owner.outbox.values()) {
      if (this.#sent.has(event)) continue;
      this.#sent.add(event);
      relay.publish(event).then(
        () => this.#answered(relay, event, ""),
        (error) => this.#answered(relay, event, error.message || "refused"),
      );
    }
  }

  /** @type {(relay: Relay, event: Event, refusal: string) => void} */
  #answered(relay, event, refusal) {
    if (relay !== this.#relay) return;
    if (/^($|duplicate:|replaced:)/.test(refusal)) {
      this.#failures = this.#refusals = this.#slowDown = 0;
      this.#become("up");
      this.owner.acknowledged?.(event);
    } else if (refusal.startsWith("rate-limited:")) {
      this.#sent.delete(event);
      this.#pause();
    } else {
      this.#refusals++;
      this.#lose(relay);
    }
  }

  #pause() {
    if (this.#paused) return;
    this.#paused = true;
    this.#slowDown = Math.min(SLOWEST_MS, 2 * this.#slowDown || SLOW_DOWN_MS);
    this.#timer = setTimeout(() => {
      this.#paused = false;
      this.flush();
    }, this.#slowDown);
  }

  /** @param {Relay} relay */
  #lose(relay) {
    if (relay !== this.#relay) return;
    this.close();
    // One that answers with a refusal is left alone for longer each time, whatever the need.
    const rest = this.#refusals && Math.min(SLOWEST_MS, 500 * 2 ** this.#refusals);
    const wait = Math.max(rest, this.owner.patience(++this.#failures));
    this.#timer = setTimeout(() => this.open(), wait);
    this.#become("down");
  }

  /** @param {Socket["state"]} state */
  #become(state) {
    if (state === this.state) return;
    this.state = state;
    this.owner.changed();
  }
}
