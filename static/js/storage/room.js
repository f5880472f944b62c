// How much the browser will store, and for how long.
const NEARLY_FULL = 0.9;

export async function nearlyFull() {
  const estimate = await navigator.storage?.estimate?.().catch(() => undefined);
  return (estimate?.usage ?? 0) / (estimate?.quota ?? Infinity) > NEARLY_FULL;
}

/** Ask the browser not to clear this site's storage. An installed game's is never cleared. */
export async function lasts() {
  const granted = await navigator.storage?.persist?.().catch(() => false);
  return Boolean(granted) || matchMedia("(display-mode: standalone)").matches;
}
