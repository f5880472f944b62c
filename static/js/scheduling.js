// Finds moments at which Python can do background work without delaying the answer to a tap.

/** How long after the player's last press background work keeps out of the way. */
const QUIET_MS = 500;
let lastPress = Number.NEGATIVE_INFINITY;
for (const type of ["pointerdown", "pointerup", "keydown"]) {
  const note = () => {
    lastPress = performance.now();
  };
  addEventListener(type, note, { capture: true, passive: true });
}

/** Resolve once the page is in view, has time to spare, and hasn't just been pressed. */
export async function idle() {
  // Safari has no requestIdleCallback, and without a timeout Chrome may never call back.
  const whenSpare =
    window.requestIdleCallback ?? ((/** @type {() => void} */ go) => setTimeout(go, 50));
  for (;;) {
    await new Promise((resolve) => whenSpare(() => resolve(undefined), { timeout: 100 }));
    const wait = lastPress + QUIET_MS - performance.now();
    if (wait <= 0 && !document.hidden) return;
    await new Promise((resolve) => {
      if (document.hidden) document.addEventListener("visibilitychange", resolve, { once: true });
      else setTimeout(resolve, wait);
    });
  }
}

/** Resolve once the next frame has been painted, or soon in a hidden tab, which paints none. */
export function painted() {
  if (document.hidden) return Promise.resolve();
  return new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve));
    setTimeout(resolve, 100);
  });
}
