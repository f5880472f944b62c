// Holds one relay's events, and lets them through slowly enough that no flood freezes the page.
// Only the latest on each topic matters, so a sender who is too fast loses nothing.
import { tagOf } from "./sealing.js";

/** @import { Event } from "nostr-tools/pure" */

const GAP_MS = 40;
const LONGEST_CONTENT = 4096;
const MOST_STRANGERS = 32;
const MOST_TOPICS = 256;

export class Inbox {
  /** @type {Map<string, Map<string, Event>>} Events wait here by sender, and then by topic. */
  #waiting = new Map();
  #resting = false;

  /** @param {(sender: string) => boolean} isPeer @param {(event: Event) => void} deliver */
  constructor(isPeer, deliver) {
    this.isPeer = isPeer;
    this.deliver = deliver;
  }

  /** Queue an event, whose signature has not been checked yet. @param {Event} event */
  add(event) {
    const peer = this.isPeer(event.pubkey);
    const topics = this.#waiting.get(event.pubkey) ?? new Map();
    const topic = peer ? tagOf(event, "d") : "";
    const room = peer ? topics.size < MOST_TOPICS : this.#waiting.size < MOST_STRANGERS;
    if (!(event.content.length <= LONGEST_CONTENT && (room || topics.has(topic)))) return;
    if (topics.get(topic)?.created_at > event.created_at) return;
    this.#waiting.set(event.pubkey, topics.set(topic, event));
    if (!this.#resting) this.#letThrough();
  }

  /** Deliver one event from each peer, and one from among all the strangers. */
  #letThrough() {
    const senders = [...this.#waiting.keys()];
    const stranger = senders.find((sender) => !this.isPeer(sender));
    this.#resting = senders.length > 0;
    if (this.#resting) setTimeout(() => this.#letThrough(), GAP_MS);
    for (const [sender, topics] of [...this.#waiting]) {
      if (sender !== stranger && !this.isPeer(sender)) continue;
      const [[topic, event]] = topics;
      topics.delete(topic);
      if (!topics.size) this.#waiting.delete(sender);
      this.deliver(event);
    }
  }
}
