// A Nostr relay that misbehaves on request, in the ways that public ones are reported to.
// It knows no transport: relay-rig.mjs runs it in memory, and scripted-relay-server.mjs on loopback.
import { matchFilters } from "nostr-tools/filter";

const LATE_MS = 9000;
const EVENTS_A_MINUTE = 3;

export class ScriptedRelay {
  /**
   * This lists what it does wrong, and can be changed at any time:
   * - "hides": it accepts events of `hiddenKind`, and shows them to nobody.
   * - "refuses": it refuses every event of the first key that writes to it.
   * - "limits": it takes three events a minute.
   * - "bans": it refuses the next event, hangs up, and turns away every later dial.
   * - "closes": it closes each new subscription, and says `closedBecause`.
   * - "late": it says everything nine seconds late.
   * - "never": it ignores events, but answers subscriptions.
   * - "silent": it ignores everything, and closes nothing.
   */
  ways = [];
  hiddenKind = 33524;
  closedBecause = "error: shutting down";
  /** This has an entry for each dial and each message, with its time. */
  log = [];
  #clients = new Set();
  #stored = new Map();
  #takenAt = [];
  #refusedKey;
  #banned = false;

  /** Accept a socket, and return the function that takes its messages. */
  connect(socket) {
    const client = { socket, subscriptions: new Map(), dead: false };
    this.log.push({ type: "dial", at: Date.now() });
    if (this.#banned && this.ways.includes("bans")) socket.close();
    else this.#clients.add(client);
    return (text) => this.#receive(client, JSON.parse(text));
  }

  /** Kill every open socket without a word, as a phone's network does. New ones work. */
  silenceSockets() {
    for (const client of this.#clients) client.dead = true;
  }

  /** Send any text at all to every socket. */
  broadcast(text) {
    for (const { socket } of this.#clients) socket.send(text);
  }

  #receive(client, [type, ...rest]) {
    this.log.push({ type, at: Date.now(), event: type === "EVENT" ? rest[0] : undefined });
    if (client.dead || this.ways.includes("silent")) return;
    if (type === "EVENT") this.#write(client, rest[0]);
    if (type === "REQ") this.#subscribe(client, rest[0], rest.slice(1));
    if (type === "CLOSE") client.subscriptions.delete(rest[0]);
  }

  #subscribe(client, name, filters) {
    if (this.ways.includes("closes")) return this.#say(client, "CLOSED", name, this.closedBecause);
    client.subscriptions.set(name, filters);
    for (const event of this.#stored.values()) this.#show(client, name, event);
    this.#say(client, "EOSE", name);
  }

  #write(client, event) {
    if (this.ways.includes("never")) return;
    const refusal = this.#refusal(event);
    this.#say(client, "OK", event.id, !refusal, refusal);
    if (this.ways.includes("bans")) client.socket.close();
    const address = `${event.kind} ${event.pubkey} ${event.tags.find(([name]) => name === "d")}`;
    if (refusal || this.#stored.get(address)?.created_at >= event.created_at) return;
    this.#stored.set(address, event);
    for (const each of this.#clients) {
      for (const name of each.subscriptions.keys()) this.#show(each, name, event);
    }
  }

  #refusal(event) {
    if (this.ways.includes("bans")) {
      this.#banned = true;
      return "banned: too many events";
    }
    if (this.ways.includes("refuses")) {
      this.#refusedKey ??= event.pubkey;
      if (event.pubkey === this.#refusedKey) return "restricted: not in the web of trust";
    }
    if (this.ways.includes("limits")) {
      this.#takenAt = this.#takenAt.filter((time) => time > Date.now() - 60_000);
      if (this.#takenAt.length >= EVENTS_A_MINUTE) return "rate-limited: slow down";
      this.#takenAt.push(Date.now());
    }
    return "";
  }

  #show(client, name, event) {
    if (this.ways.includes("hides") && event.kind === this.hiddenKind) return;
    if (matchFilters(client.subscriptions.get(name), event))
      this.#say(client, "EVENT", name, event);
  }

  #say(client, ...message) {
    if (client.dead || this.ways.includes("silent")) return;
    const send = () => client.socket.send(JSON.stringify(message));
    if (this.ways.includes("late")) setTimeout(send, LATE_MS);
    else send();
  }
}
