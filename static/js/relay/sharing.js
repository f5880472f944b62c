// Passes an invite's link on, as a QR code or through the device's share sheet.
import { renderSVG } from "uqr";

/** Return the link's QR code as SVG markup. @param {string} link */
export const qrCode = (link) => renderSVG(link, { border: 4, pixelSize: 1 });

/**
 * Open the share sheet, or copy the link where there is none.
 * It resolves to "shared", "copied" or "failed".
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
