// Keeps the screen from sleeping, where the browser can and will.

/** @type {Set<string>} The screen stays awake while there is any reason for it to. */
const reasons = new Set();
/** @type {WakeLockSentinel | undefined} */
let lock;
/** Changes are made one at a time, so that a lock that is granted late is still given up. */
let changing = Promise.resolve();

async function change() {
  const held = lock && !lock.released;
  if (!reasons.size) await lock?.release();
  else if (!held && !document.hidden) lock = await navigator.wakeLock?.request("screen");
}

function settle() {
  changing = changing.then(change).catch(() => {}); // It is refused on a low battery, or in a frame.
}

/** Add or withdraw one reason to stay awake. @param {boolean} awake @param {string} reason */
export function keepAwake(awake, reason = "screen") {
  if (awake) reasons.add(reason);
  else reasons.delete(reason);
  settle();
}

// The browser takes the lock away whenever the page is hidden.
document.addEventListener("visibilitychange", settle);
// Safari grants a page's first lock only during a tap, so each tap asks again if it was refused.
document.addEventListener("click", settle, { capture: true });
