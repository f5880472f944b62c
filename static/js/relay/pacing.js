// Keeps this page's writes to each relay to a burst of four, and then one a second.
// Relays limit and ban by IP address, which a whole family may share.
const BURST = 4;
/** The browser tests set this global, so that they can play faster than people do. */
const GAP_MS = Number(Reflect.get(globalThis, "euchre3WriteGapMs") ?? 1000);

/** @type {Map<string, number>} This holds the time at which each relay's token bucket is full. */
const fullAt = new Map();

/** Return how many milliseconds must pass before the next write. @param {string} url */
export function waitToWrite(url) {
  return Math.max(0, (fullAt.get(url) ?? 0) - (BURST - 1) * GAP_MS - performance.now());
}

/** Take a token from the relay's bucket. @param {string} url */
export function countWrite(url) {
  fullAt.set(url, Math.max(fullAt.get(url) ?? 0, performance.now()) + GAP_MS);
}
