// Keeps a dialog open for each place that follows the trail's last screen.
import { $, element, focusOn } from "../page.js";
import { tabName, tabsFor } from "./tabs.js";
import { go, trail } from "./trail.js";

/** @import { Place } from "./trail.js" */

/** @type {{ dialog: HTMLDialogElement, depth: number }[]} */
const open = [];

/** A Sheet's own name, and for any other place its kind, as "your-games". @param {Place} place */
const idOf = ([kind, name]) =>
  kind === "Sheet" ? String(name) : kind.replace(/\B[A-Z]/g, "-$&").toLowerCase();

/** @param {HTMLDialogElement} dialog */
function dress(dialog) {
  // A panel can open over another of its kind, as an idea does over the list of them.
  const id = `${dialog.id}-title${$(dialog.id)?.hasAttribute("open") ? open.length : ""}`;
  const heading = element("h2", { id }, dialog.dataset.title ?? "One moment");
  const closer = element("button", {}, "Close");
  closer.dataset.close = "";
  const body = element("div", { className: "body", tabIndex: 0 }, ...dialog.childNodes);
  dialog.setAttribute("aria-labelledby", heading.id);
  dialog.append(element("header", {}, heading, closer), body);
  dialog.addEventListener("close", () => dialog.open || leave(dialog));
  dialog.addEventListener("click", (event) => {
    if (event.target === dialog && !dialog.dataset.page) leave(dialog);
  });
}

/** A dialog for Python to fill in, which says so if that takes a while. @param {string} id */
function waitingDialog(id) {
  const line = element("p", { role: "status" }, "This part of the game is still loading…");
  return element("dialog", { id, className: "waiting" }, line);
}

/**
 * Make it a sheet over the screen, a tab's own page, or a page that was opened from one.
 * @type {(dialog: HTMLDialogElement, place: Place, page: "" | "tab" | "inner") => void}
 */
function shape(dialog, place, page) {
  const header = /** @type {HTMLElement} */ (dialog.firstElementChild);
  const [heading, closer] = header.children;
  closer.textContent = page ? "Back" : "Close";
  if (page) dialog.dataset.page = page;
  else delete dialog.dataset.page;
  dialog.querySelector(".tabs")?.remove();
  if (page !== "tab") return;
  heading.textContent = dialog.dataset.title ?? tabName(place) ?? "";
  header.after(tabsFor(place));
}

/**
 * @param {{ place: Place, depth: number }[]} wanted
 * @param {boolean} inTab Whether they are a tab's page and what was opened from it.
 */
export function showDialogs(wanted, inTab) {
  /** @param {number} index */
  const stays = (index) =>
    wanted[index]?.depth === open[index].depth &&
    idOf(wanted[index].place) === open[index].dialog.id;
  let kept = 0;
  while (kept < open.length && stays(kept)) kept++;
  for (const { dialog } of open.splice(kept).reverse()) {
    if (dialog.contains($("table"))) lendTable(-1);
    dialog.close();
    if (!dialog.dataset.title) dialog.remove();
  }
  for (const { place, depth } of wanted.slice(kept)) {
    const sheet = place[0] === "Sheet" && $(idOf(place));
    const dialog = sheet instanceof HTMLDialogElement ? sheet : waitingDialog(idOf(place));
    if (!dialog.hasAttribute("aria-labelledby")) dress(dialog);
    const page = depth === 0 ? "tab" : "inner";
    shape(dialog, place, inTab ? page : "");
    open.push({ dialog, depth });
    document.body.append(dialog);
    dialog.showModal();
    focusOn(dialog.querySelector("[data-first]") ?? dialog.querySelector(".body"));
  }
}

/** Go back a step within this dialog, or else to what is under it. @param {Element | null} dialog */
export function leave(dialog) {
  const depth = open.find((each) => each.dialog === dialog)?.depth;
  if (depth !== undefined)
    go(trail.slice(0, trail[depth + 1]?.[0] === "Within" ? depth + 1 : depth));
}

/** Whether a dialog puts the screen, or the table that a panel has borrowed, out of reach. */
export const covered = () => open.at(-1)?.dialog.contains($("table")) === false;

/** Move the table into the dialog at this depth, or else back to the page. @param {number} depth */
export function lendTable(depth) {
  const next = dialogAt(depth)?.lastElementChild ?? $("shuffling");
  if ($("table").nextElementSibling !== next) next.before($("table"));
}

/** @param {number} depth */
export const dialogAt = (depth) => open.find((each) => each.depth === depth)?.dialog;
