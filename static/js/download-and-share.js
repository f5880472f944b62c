// Saves text or a picture as a file, copies it, or passes it to the device's own Share.
import { element } from "./page.js";

/** @type {(name: string, content: string | Blob) => void} */
export function download(name, content) {
  const kind = name.endsWith(".csv") ? "csv" : "plain";
  const type = content instanceof Blob ? content.type : `text/${kind};charset=utf-8`;
  const href = URL.createObjectURL(new Blob([content], { type }));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Show the outcome on the button for a moment. @type {(button: HTMLElement, words: string) => void} */
function report(button, words) {
  button.dataset.label ??= button.textContent ?? "";
  button.textContent = words;
  button.focus();
  setTimeout(() => button.replaceChildren(button.dataset.label ?? ""), 2500);
}

/** @type {(field: HTMLTextAreaElement, button: HTMLElement) => Promise<void>} */
export async function copy(field, button) {
  field.select();
  try {
    // The older call also works in a frame that has no clipboard permission.
    if (!document.execCommand("copy")) await navigator.clipboard.writeText(field.value);
    report(button, "Copied");
  } catch {
    field.closest(".unseen")?.classList.remove("unseen");
    report(button, "Selected: now copy it");
  }
}

/** @type {(how: string, button: HTMLElement) => Promise<void>} */
export async function takePicture(how, button) {
  const drawing = /** @type {SVGSVGElement} */ (document.querySelector(".postcard"));
  const name = `${drawing.dataset.file}`;
  const png = import("./postcard.js").then(({ pngOf }) => pngOf(drawing));
  try {
    if (how === "copy") {
      // Safari allows this only during the tap, so it is given the promise.
      await navigator.clipboard.write([new ClipboardItem({ "image/png": png })]);
      report(button, "Copied");
    } else if (how === "share") {
      const files = [new File([await png], name, { type: "image/png" })];
      await navigator.share({ files, text: button.dataset.link });
    } else {
      download(name, await png);
    }
  } catch (error) {
    if (/** @type {Error} */ (error).name === "AbortError") return;
    report(button, how === "save" ? "Couldn’t save: reload" : "Not here: save it");
  }
}
