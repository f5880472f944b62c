// Keeps this device's latest message for each reader and topic. An older one is never sent again.
import { now } from "./clock.js";

/**
 * @import { Event } from "nostr-tools/pure"
 * @import { Sealer } from "./sealing.js"
 * @typedef {Pick<typeof import("../storage/store.js").store, "get" | "set">} Store
 * @typedef {object} Message
 * @property {string} address A newer message with the same address replaces this one.
 * @property {string} reader
 * @property {string} topic
 * @property {string} text
 * @property {number} time
 * @property {Map<number, Event>} events It is sealed once for each kind, when first written.
 * @property {boolean} delivered Some relay has acknowledged it.
 */

/** Storage keeps, under this key, the latest time that this browser has put on an event. */
const LATEST_TIME = "relay-time";
/** A relay refuses an event that is much further ahead than this. */
const FURTHEST_AHEAD_SECONDS = 800;

export class Outbox {
  /** @type {Map<string, Message>} */
  #latest = new Map();
  /** This is the public key of the device that we last heard from. */
  lastSender = "";

  /** @param {Sealer} sealer @param {Store} store */
  constructor(sealer, store) {
    this.sealer = sealer;
    this.store = store;
    this.timeBeforeOpening = Number(store.get(LATEST_TIME)) || 0;
  }

  get messages() {
    return [...this.#latest.values()];
  }

  /** @param {{ reader: string, topic: string, text: string }} message */
  put({ reader, topic, text }) {
    const address = `${reader} ${topic}`;
    // Of two events of the same second a relay may keep either, so each is later than the last.
    const earlier = [this.timeBeforeOpening, this.#latest.get(address)?.time ?? 0];
    const plausible = earlier.filter((time) => time <= now() + FURTHEST_AHEAD_SECONDS);
    const time = Math.max(now(), Math.max(...plausible) + 1);
    const events = new Map();
    this.#latest.set(address, { address, reader, topic, text, time, events, delivered: false });
    this.store.set(LATEST_TIME, String(Math.max(...this.messages.map((each) => each.time))));
  }

  /** @param {Message} message @param {number} kind */
  eventFor(message, kind) {
    const event = message.events.get(kind) ?? this.sealer.seal(message, kind);
    message.events.set(kind, event);
    return event;
  }

  /**
   * Rank a message for writing, lowest first. A move goes to those who haven't seen it, then back
   * to the device that made it. A finished game's parts, and all other topics, come last.
   * @param {Message} message
   */
  rank({ reader, topic }) {
    if (topic !== "state") return 2;
    return reader === this.lastSender ? 1 : 0;
  }
}
