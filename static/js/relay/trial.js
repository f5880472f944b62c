// Chooses relays by using them as a game would. A relay's OK proves little: it may hide the event
// from its reader, or take a few events and then refuse.
import { now, setClock } from "./clock.js";
import { countWrite, waitToWrite } from "./pacing.js";
import { makeKeys, Sealer } from "./sealing.js";
import { ANSWER_MS, RelaySocket } from "./socket.js";

/** @typedef {"works" | "unreachable" | "refuses" | "forgets"} Health */

const VERSIONS = 4;
/** This is as long as the longest message of a game. */
const SAMPLE = "x".repeat(2000);
/** A relay that has said OK has this long to show the event to its reader. */
const SHOW_MS = 3000;
/** With this many good relays, a table survives the loss of one. */
const ENOUGH = 2;
/** The slower candidates get this much longer after the first has passed, and after ENOUGH have. */
const AFTER_FIRST_MS = 4000;
const AFTER_ENOUGH_MS = 1000;

/**
 * Resolve to the quickest candidates that work and their kind, or to no addresses if none does.
 * @param {string[]} candidates
 * @param {[preferred: number, fallback: number]} kinds
 * @param {number} most
 * @returns {Promise<import("./connection.js").RelaySet>}
 */
export async function findRelays(candidates, [preferred, fallback], most) {
  await setClock();
  const { passed, objected } = await tryAll(candidates, preferred, most);
  if (passed.length >= ENOUGH || !objected.length) return [passed, preferred];
  const reached = candidates.filter((url) => passed.includes(url) || objected.includes(url));
  const second = await tryAll(reached, fallback, most);
  return second.passed.length > passed.length ? [second.passed, fallback] : [passed, preferred];
}

/**
 * Resolve to the health of one relay, which works if it carries either kind.
 * @param {string} url
 * @param {[preferred: number, fallback: number]} kinds
 */
export async function checkRelay(url, [preferred, fallback]) {
  await setClock();
  const health = await tryRelay(url, preferred);
  return health === "works" || health === "unreachable" ? health : tryRelay(url, fallback);
}

/**
 * Try the relays together. Those that `objected` were reached, and might carry another kind.
 * @param {string[]} urls
 * @param {number} kind
 * @param {number} most
 */
async function tryAll(urls, kind, most) {
  /** @type {{ passed: string[], objected: string[] }} */
  const found = { passed: [], objected: [] };
  const stop = new AbortController();
  const trials = urls.map(async (url) => {
    const health = await tryRelay(url, kind, stop.signal);
    if (health === "unreachable") return;
    if (health !== "works") return found.objected.push(url);
    if (stop.signal.aborted) return;
    const count = found.passed.push(url);
    if (count === most) stop.abort();
    else setTimeout(() => stop.abort(), count < ENOUGH ? AFTER_FIRST_MS : AFTER_ENOUGH_MS);
  });
  await Promise.all(trials);
  // The candidates' order is kept, so that the same relays always make the same invite.
  return { ...found, passed: urls.filter((url) => found.passed.includes(url)) };
}

/**
 * Write several versions of one event, each of which another key must hear on another socket. The
 * reader arrives after the first, as a guest does, so that one must have been stored.
 * @param {string} url
 * @param {number} kind
 * @param {AbortSignal} [signal] It ends the trial early, with the step that had not yet passed.
 * @returns {Promise<Health>}
 */
function tryRelay(url, kind, signal) {
  const author = new Sealer(makeKeys()[0]);
  const [, reader] = makeKeys();
  const firstTime = now();
  const subscribe = ["REQ", "trial", { kinds: [kind], "#p": [reader] }];
  /** @type {Health} This is the verdict if the relay does nothing more. */
  let verdict = "unreachable";
  /** @type {RelaySocket | undefined} */
  let reading;
  let [heard, awaitedId, timer] = [0, "", 0];

  return new Promise((resolve) => {
    const finish = () => {
      clearTimeout(timer);
      writing.close();
      reading?.close();
      resolve(verdict);
    };
    /** @type {(ms: number, action: () => void) => void} */
    const after = (ms, action) => {
      clearTimeout(timer);
      timer = setTimeout(action, ms);
    };
    const writeNext = () => {
      verdict = "refuses";
      if (waitToWrite(url) > 0) return after(waitToWrite(url), writeNext);
      const message = { reader, topic: "state", text: SAMPLE, time: firstTime + heard };
      const event = author.seal(message, kind);
      awaitedId = event.id;
      countWrite(url);
      writing.send(["EVENT", event]);
      after(ANSWER_MS, finish);
    };
    /** @param {any[]} message */
    const readerHears = ([type, , event]) => {
      if (type === "CLOSED") return finish();
      if (type !== "EVENT" || event?.id !== awaitedId) return;
      awaitedId = "";
      if (++heard < VERSIONS) return writeNext();
      verdict = "works";
      finish();
    };
    /** @param {any[]} message */
    const authorHears = ([type, id, accepted]) => {
      if (verdict === "unreachable" && (type === "EOSE" || type === "CLOSED")) return writeNext();
      if (type !== "OK" || id !== awaitedId) return;
      if (accepted !== true) return finish();
      verdict = "forgets";
      after(SHOW_MS, finish);
      reading ??= new RelaySocket(url, subscribe, readerHears, finish);
    };
    // The author subscribes too, as a device at a table does, and the answer shows that we are in.
    const own = ["REQ", "trial", { kinds: [kind], "#p": [author.publicKey] }];
    const writing = new RelaySocket(url, own, authorHears, finish);
    after(ANSWER_MS, finish);
    signal?.addEventListener("abort", finish);
  });
}
