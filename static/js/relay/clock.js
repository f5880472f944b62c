// Tells the time for events. Relays refuse one from the future, and a phone's clock can be wrong.
const PATIENCE_MS = 2000;
/** A smaller difference may be only a cached answer, and no relay minds it. */
const WRONG_MS = 300_000;

let error = 0;

/** Return the corrected Unix time, in seconds. */
export const now = () => Math.floor((Date.now() - error) / 1000);

/** Set the clock by the site's own server, and resolve to whether that moved it. */
export async function setClock() {
  try {
    const signal = AbortSignal.timeout(PATIENCE_MS);
    const { headers } = await fetch(".", { method: "HEAD", cache: "no-store", signal });
    const ahead = Date.now() - Date.parse(headers.get("Date") ?? "");
    const wrong = Math.abs(ahead - error) > WRONG_MS;
    if (wrong) error = ahead;
    return wrong;
  } catch {
    return false; // The device is offline, and we try again when it is back.
  }
}
