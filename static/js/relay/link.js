// Joins the reading and the writing of one relay. A refused write never stops the reading.
import { matchFilters } from "nostr-tools/filter";
import { validateEvent } from "nostr-tools/pure";
import { Subscription } from "./subscription.js";
import { NEEDED_REST_MS, Writer } from "./writer.js";

/**
 * @import { Filter } from "nostr-tools/filter"
 * @import { Event } from "nostr-tools/pure"
 * @import { Inbox } from "./inbox.js"
 * @typedef {object} LinkOptions
 * @property {string} url
 * @property {number} kind
 * @property {Filter[]} filters They match this device's own events as well as those sent to it.
 * @property {Inbox} inbox
 * @property {import("./outbox.js").Outbox} outbox
 * @property {() => boolean} isSpare It tells whether some relay is taking our writes.
 * @property {() => void} onChange
 */

// A relay begins each refusal with a word that says what sort it is.
const ALREADY_STORED = /^(duplicate|replaced):/;
const BUSY = /^(rate-limited|error):/;
const BANNED = /^(blocked|banned|restricted):/;

export class RelayLink {
  /** A relay can say OK to an event and show it to nobody, so its OK counts once it has shown one. */
  #showsEvents = false;
  #dialedWhileBannedAt = -Infinity;
  #options;

  /** @param {LinkOptions} options */
  constructor(options) {
    this.#options = options;
    this.writer = new Writer({
      ...options,
      send: (message) => this.subscription.send(message),
      onTimeout: () => this.subscription.probe(),
    });
    /** @type {Subscription} */
    this.subscription = new Subscription({
      ...options,
      waitToDial: () => this.#waitToDial(),
      onMessage: (message) => this.#receive(message),
      onChange: () => {
        if (this.subscription.state === "open") this.writer.start();
        else this.writer.stop();
        options.onChange();
      },
    });
  }

  /** Return "up" if a move would get through here, or else "connecting", "read-only" or "down". */
  get reach() {
    const { state } = this.subscription;
    if (state !== "open") return state;
    if (this.writer.failure) return "read-only";
    return this.writer.isUntried ? "connecting" : "up";
  }

  close() {
    this.writer.stop();
    this.subscription.close();
  }

  /** Allow one dial for each rest of a ban, because the relay may still let us read. */
  #waitToDial() {
    if (this.writer.failure?.cause !== "ban") return 0;
    const wait = this.writer.restLeft(this.#dialedWhileBannedAt);
    if (!wait) this.#dialedWhileBannedAt = performance.now();
    return Math.min(wait, NEEDED_REST_MS);
  }

  /** @param {any[]} message */
  #receive([type, name, value, reason]) {
    if (type === "EVENT") this.#receiveEvent(value);
    if (type === "OK") this.#receiveAnswer(String(name), value === true, String(reason));
    if (type === "CLOSED" && name === "table" && BANNED.test(value)) this.writer.failed("ban");
  }

  /** @param {Event} event */
  #receiveEvent(event) {
    const { filters, inbox, outbox } = this.#options;
    if (!validateEvent(event) || !matchFilters(filters, event)) return;
    this.#showsEvents = true;
    if (event.pubkey !== outbox.sealer.publicKey) inbox.add(event);
    else if (this.writer.awaits(event.id)) this.writer.succeeded(event.id);
  }

  /** @param {string} id @param {boolean} accepted @param {string} reason */
  #receiveAnswer(id, accepted, reason) {
    if (accepted || ALREADY_STORED.test(reason)) {
      if (this.#showsEvents) this.writer.succeeded(id);
    } else {
      this.writer.failed(BUSY.test(reason) ? "busy" : "ban", id);
    }
  }
}
