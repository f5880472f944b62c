// Writes the outbox to one relay at a pace that it will accept, and rests when it objects.
import { countWrite, waitToWrite } from "./pacing.js";
import { ANSWER_MS } from "./socket.js";

/**
 * @import { Message, Outbox } from "./outbox.js"
 * @typedef {"timeout" | "busy" | "ban"} Failure A refusal by policy counts as a ban.
 * @typedef {object} WriterOptions
 * @property {string} url
 * @property {number} kind
 * @property {Outbox} outbox
 * @property {(message: unknown[]) => void} send
 * @property {() => boolean} isSpare It tells whether some relay is taking our writes.
 * @property {() => void} onTimeout
 * @property {() => void} onChange
 */

const FIRST_REST_MS = 15_000;
const LONGEST_REST_MS = 300_000;
const BAN_REST_MS = 600_000;
/** No rest is longer than this while the game has no other relay to write to. */
export const NEEDED_REST_MS = 30_000;
/** After this many messages have jumped the queue, the one at its head goes next. */
const MOST_JUMPS = 3;

export class Writer {
  /** @type {{ cause: Failure, since: number, ms: number } | undefined} It lasts until a success. */
  failure;
  #open = false;
  #hasSucceeded = false;
  /** @type {WeakSet<Message>} */
  #acknowledged = new WeakSet();
  /** @type {Map<string, number>} This holds a timer for each event id that awaits its answer. */
  #inFlight = new Map();
  /** @type {Map<string, number>} This holds the time of the last write to each address. */
  #writtenAt = new Map();
  #jumps = 0;
  #timer = 0;
  #options;

  /** @param {WriterOptions} options */
  constructor(options) {
    this.#options = options;
  }

  /** Tell whether the relay has yet to answer the first of our messages. */
  get isUntried() {
    return !this.#hasSucceeded && !this.failure && this.#options.outbox.messages.length > 0;
  }

  /** Return the milliseconds that are left of the rest, or of an equal one from another start. */
  restLeft(since = this.failure?.since ?? 0) {
    if (!this.failure) return 0;
    const { ms } = this.failure;
    const length = this.#options.isSpare() ? ms : Math.min(ms, NEEDED_REST_MS);
    return Math.max(0, since + length - performance.now());
  }

  /** Begin writing on a socket that has just opened. */
  start() {
    this.#open = true;
    this.flush();
  }

  /** Stop, because the socket has gone. What was unanswered is written again on the next one. */
  stop() {
    this.#open = false;
    for (const timer of [this.#timer, ...this.#inFlight.values()]) clearTimeout(timer);
    this.#inFlight.clear();
    if (this.failure?.cause !== "timeout") return;
    // The dead socket explains the timeout, so the next one gets a fresh try.
    this.failure = undefined;
    this.#hasSucceeded = false;
  }

  /** Write as much as the pace allows, and come back for the rest. */
  flush() {
    clearTimeout(this.#timer);
    while (this.#open && this.#waiting().length) {
      // A relay that may refuse us gets one event at a time.
      if (this.#inFlight.size && (this.failure || !this.#hasSucceeded)) return;
      const wait = Math.max(this.restLeft(), waitToWrite(this.#options.url));
      if (wait > 0) {
        this.#timer = setTimeout(() => this.flush(), Math.min(wait, NEEDED_REST_MS));
        return;
      }
      this.#write(this.#next());
    }
  }

  /** Write all but a finished game's parts without waiting, because the page is about to go. */
  flushBeforeExit() {
    if (!this.#open || this.failure) return;
    for (const message of this.#waiting())
      if (!message.topic.startsWith("part")) this.#write(message);
  }

  /** Tell whether this event is one that we still want an answer to. @param {string} id */
  awaits(id) {
    const message = this.#messageOf(id);
    return this.#inFlight.has(id) || Boolean(message && !this.#acknowledged.has(message));
  }

  /** Record that the relay has taken an event, however late it says so. @param {string} id */
  succeeded(id) {
    this.#forget(id);
    const message = this.#messageOf(id);
    if (message) {
      this.#acknowledged.add(message);
      message.delivered = true;
    }
    this.#hasSucceeded = true;
    if (this.failure?.cause === "timeout" || !this.restLeft()) this.failure = undefined;
    this.#options.onChange();
  }

  /** Begin a rest. A burst of failures counts as one. @param {Failure} cause @param {string} id */
  failed(cause, id = "") {
    this.#forget(id);
    const isNewBan = cause === "ban" && this.failure?.cause !== "ban";
    if (isNewBan || !this.restLeft()) {
      const doubled = Math.min(LONGEST_REST_MS, 2 * (this.failure?.ms ?? 0) || FIRST_REST_MS);
      const ms = cause === "ban" ? BAN_REST_MS : doubled;
      this.failure = { cause, since: performance.now(), ms };
    }
    this.#options.onChange();
  }

  /** List the messages that this relay has neither acknowledged nor just been sent. */
  #waiting() {
    const { outbox, kind } = this.#options;
    return outbox.messages.filter(
      (each) =>
        !this.#acknowledged.has(each) && !this.#inFlight.has(each.events.get(kind)?.id ?? ""),
    );
  }

  /** Choose the most urgent message, unless that would starve the one that is longest overdue. */
  #next() {
    const { outbox } = this.#options;
    const writtenAt = (/** @type {Message} */ each) => this.#writtenAt.get(each.address) ?? 0;
    const queue = this.#waiting().sort((a, b) => writtenAt(a) - writtenAt(b));
    const [urgent] = [...queue].sort((a, b) => outbox.rank(a) - outbox.rank(b));
    const chosen = this.#jumps < MOST_JUMPS ? urgent : queue[0];
    this.#jumps = chosen === queue[0] ? 0 : this.#jumps + 1;
    return chosen;
  }

  /** @param {Message} message */
  #write(message) {
    const { url, kind, outbox, send, onTimeout } = this.#options;
    const event = outbox.eventFor(message, kind);
    const timer = setTimeout(() => {
      this.failed("timeout", event.id);
      onTimeout();
    }, ANSWER_MS);
    this.#inFlight.set(event.id, timer);
    this.#writtenAt.set(message.address, performance.now());
    countWrite(url);
    send(["EVENT", event]);
  }

  /** @param {string} id */
  #messageOf(id) {
    const { outbox, kind } = this.#options;
    return outbox.messages.find((message) => message.events.get(kind)?.id === id);
  }

  /** @param {string} id */
  #forget(id) {
    clearTimeout(this.#inFlight.get(id));
    this.#inFlight.delete(id);
  }
}
