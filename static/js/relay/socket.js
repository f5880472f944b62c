// Speaks NIP-01's JSON arrays over a WebSocket. The relay client in nostr-tools is not used, because
// it makes up an EOSE for a silent relay, and gives up on an OK sooner than real relays send one.

/** A relay has this long to answer anything. A real one's OK can take nine seconds. */
export const ANSWER_MS = 10_000;

export class RelaySocket {
  /** @type {WebSocket | undefined} */
  #socket;

  /**
   * Dial the relay. Neither handler is called during the constructor, or after `close`.
   * @param {string} url
   * @param {unknown[]} greeting This message is sent as soon as the socket opens.
   * @param {(message: any[]) => void} onMessage
   * @param {() => void} onLost
   */
  constructor(url, greeting, onMessage, onLost) {
    try {
      this.#socket = new WebSocket(url);
    } catch {
      return; // The browser forbids this address, so the caller's wait for an answer runs out.
    }
    this.#socket.onopen = () => this.send(greeting);
    this.#socket.onclose = onLost;
    this.#socket.onmessage = ({ data }) => onMessage(parseMessage(data));
  }

  /** @param {unknown[]} message */
  send(message) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  close() {
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onclose = this.#socket.onmessage = null;
    this.#socket.close();
  }
}

/** Return the message as an array, which is empty if it is garbled. @param {string} data */
function parseMessage(data) {
  try {
    return Array.from(JSON.parse(data));
  } catch {
    return [];
  }
}
