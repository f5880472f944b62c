// Keeps the screen from sleeping, where the browser can and will.

let wanted = false;
/** @type {WakeLockSentinel | undefined} */
let lock;
/** One change at a time, so that a lock that is granted late is still given up. */
let changing = Promise.resolve();

async function change() {
  const held = lock && !lock.released;
  if (!wanted) await lock?.release();
  else if (!held && !document.hidden) lock = await navigator.wakeLock?.request("screen");
}

function settle() {
  changing = changing.then(change).catch(() => {}); // Refused: on a low battery, or in a frame.
}

/** @param {boolean} awake */
export function keepAwake(awake) {
  wanted = awake;
  settle();
}

// The browser takes the lock away whenever the page is hidden.
document.addEventListener("visibilitychange", settle);
