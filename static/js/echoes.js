// An unsteady finger taps the same spot again, and lands on whatever the first tap put there.
import { root } from "./page.js";

const ECHO_MS = 900;
/** A run of echoes is believed in the end: someone who keeps tapping means it. */
const PATIENCE_MS = 2000;
const NEAR_PX = 24;

/** @type {{ x: number, y: number, first: number, last: number, box?: DOMRect, over: unknown } | undefined} */
let tap;

/** @type {(event: MouseEvent, button: HTMLElement | null) => boolean} */
export function isEcho(event, button) {
  if (!event.detail) return false; // A key, a script, or a label passing its click on.
  const { clientX: x, clientY: y, timeStamp: now } = event;
  const over = /** @type {Element} */ (event.target).closest("dialog");
  if (tap && !button?.hasAttribute("data-repeats")) {
    const { box } = tap;
    const onLastButton = box && x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;
    const again =
      Math.hypot(x - tap.x, y - tap.y) < NEAR_PX &&
      now - tap.last < ECHO_MS &&
      now - tap.first < PATIENCE_MS;
    // The action bar guards itself. These are the other ways for the table to change underfoot.
    // In Practice, an echo would skip the coach's reason, or answer the next position unseen.
    const solving = Boolean(button?.closest("#solve #actions"));
    const risky =
      solving ||
      button?.hasAttribute("data-wary") ||
      (over !== tap.over && !button?.hasAttribute("data-close"));
    const paced = (solving || root.dataset.screen === "table") && root.dataset.pace !== "instant";
    if ((event.detail > 1 && onLastButton) || (again && risky && paced)) {
      tap.last = now;
      return true;
    }
  }
  tap = { x, y, first: now, last: now, box: button?.getBoundingClientRect(), over };
  return false;
}
