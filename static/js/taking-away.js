// Text that leaves the page: as a file, or on the clipboard.
import { element } from "./page.js";

/** @type {(name: string, text: string) => void} */
export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "text/plain;charset=utf-8" }));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @type {(field: HTMLTextAreaElement, button: HTMLElement) => Promise<void>} */
export async function copy(field, button) {
  field.select();
  button.dataset.label ??= button.textContent ?? "";
  try {
    // The older call also works in a frame that has no clipboard permission.
    if (!document.execCommand("copy")) await navigator.clipboard.writeText(field.value);
    button.textContent = "Copied";
  } catch {
    button.textContent = "Selected: now copy it";
  }
  button.focus();
  setTimeout(() => button.replaceChildren(button.dataset.label ?? ""), 2500);
}
