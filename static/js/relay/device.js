// The device's own means of passing a link on, and of staying awake.
import { renderSVG } from "uqr";

/** Markup. @param {string} link */
export const qrCode = (link) => renderSVG(link, { border: 4, pixelSize: 1 });

/**
 * By the share sheet where there is one. Resolves to "shared", "copied" or "failed".
 * @param {string} url
 * @param {string} text
 */
export async function sendLink(url, text) {
  try {
    if (navigator.share) {
      await navigator.share({ url, text });
      return "shared";
    }
    await navigator.clipboard.writeText(url);
    return "copied";
  } catch (error) {
    return error instanceof DOMException && error.name === "AbortError" ? "shared" : "failed";
  }
}

/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let lock;

/** The browser lets go whenever the page is hidden, so ask again then. @param {boolean} wanted */
export function keepAwake(wanted) {
  lock?.then((held) => held?.release());
  lock = wanted ? navigator.wakeLock?.request("screen").catch(() => undefined) : undefined;
}
