// Turns a message into a signed and encrypted Nostr event, and back.
import { decrypt, encrypt, getConversationKey } from "nostr-tools/nip44";
import { finalizeEvent, generateSecretKey, getPublicKey, verifyEvent } from "nostr-tools/pure";
import { bytesToHex, hexToBytes } from "nostr-tools/utils";

/** @import { Event } from "nostr-tools/pure" */

const LIFETIME_SECONDS = 7 * 24 * 3600;

/** Return a new private key and its public key, in hex. */
export function makeKeys() {
  const key = generateSecretKey();
  return [bytesToHex(key), getPublicKey(key)];
}

export class Sealer {
  /** @type {Map<string, Uint8Array>} Shared keys are cached, as each takes milliseconds. */
  #shared = new Map();
  #key;

  /**
   * @param {string} privateKey
   * @param {string} [doorKey] It encrypts what the host addresses to itself, for any guest to read.
   */
  constructor(privateKey, doorKey) {
    this.#key = hexToBytes(privateKey);
    this.publicKey = getPublicKey(this.#key);
    this.doorKey = doorKey;
  }

  /** @type {(author: string, reader: string) => Uint8Array} */
  #keyBetween(author, reader) {
    if (author === reader && this.doorKey) return hexToBytes(this.doorKey);
    const other = author === this.publicKey ? reader : author;
    const key = this.#shared.get(other) ?? getConversationKey(this.#key, other);
    if (this.#shared.size < 64) this.#shared.set(other, key);
    return key;
  }

  /**
   * Encrypt and sign a message. A relay keeps only the latest event for each author and "d" tag.
   * @param {{ reader: string, topic: string, text: string, time: number }} message
   * @param {number} kind
   */
  seal({ reader, topic, text, time }, kind) {
    const tags = [
      ["d", `${reader} ${topic}`],
      ["p", reader],
      ["expiration", String(time + LIFETIME_SECONDS)],
    ];
    const content = encrypt(text, this.#keyBetween(this.publicKey, reader));
    return finalizeEvent({ kind, created_at: time, tags, content }, this.#key);
  }

  /**
   * Return the event's text, unless it is forged or wasn't encrypted for this reader.
   * @param {Event} event
   */
  open(event) {
    try {
      if (!verifyEvent(event)) return undefined;
      return decrypt(event.content, this.#keyBetween(event.pubkey, tagOf(event, "p")));
    } catch {
      return undefined;
    }
  }
}

/** @type {(event: Event, name: string) => string} */
export const tagOf = (event, name) => event.tags.find(([key]) => key === name)?.[1] ?? "";
