// The time to put on events. Relays refuse one from the future, and a phone's clock can be wrong.
const PATIENCE_MS = 2000;
/** Less than this may be only a cached answer, and no relay minds it. */
const WRONG_MS = 300_000;

let error = 0;

/** In seconds. */
export const now = () => Math.floor((Date.now() - error) / 1000);

/** Set it by the site's own server. Resolves to whether that moved it. */
export async function setClock() {
  try {
    const signal = AbortSignal.timeout(PATIENCE_MS);
    const { headers } = await fetch(".", { method: "HEAD", cache: "no-store", signal });
    const ahead = Date.now() - Date.parse(headers.get("Date") ?? "");
    const wrong = Math.abs(ahead - error) > WRONG_MS;
    if (wrong) error = ahead;
    return wrong;
  } catch {
    return false; // Offline: the next connection tries again.
  }
}
