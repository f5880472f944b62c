// Fetches the long text of a sheet that has `data-text`, from its file in static/pages/texts.
import { element } from "../page.js";

/** @param {HTMLDialogElement} dialog */
export async function loadText(dialog) {
  const body = /** @type {HTMLElement} */ (dialog.lastElementChild);
  body.replaceChildren(element("p", { role: "status" }, "Loading…"));
  try {
    const response = await fetch(new URL(`${dialog.id}.html`, import.meta.url));
    if (!response.ok) throw new Error(response.statusText);
    body.innerHTML = await response.text();
    delete dialog.dataset.text;
  } catch {
    const cause = element(
      "p",
      { role: "alert" },
      "This page couldn’t load. Check your connection.",
    );
    const retry = element("button", { onclick: () => loadText(dialog) }, "Try again");
    body.replaceChildren(cause, retry);
  }
}
