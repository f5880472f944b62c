// Keeps a dialog open for each place that follows the trail's last screen.
import { $, element, focusOn } from "../page.js";
import { go, trail } from "./trail.js";

/** @import { Place } from "./trail.js" */

/** @type {{ dialog: HTMLDialogElement, depth: number }[]} */
const open = [];

/** A Sheet's own name, and for any other place its kind, as "your-games". @param {Place} place */
const idOf = ([kind, name]) =>
  kind === "Sheet" ? String(name) : kind.replace(/\B[A-Z]/g, "-$&").toLowerCase();

/** @param {HTMLDialogElement} dialog */
function dress(dialog) {
  const heading = element("h2", { id: `${dialog.id}-title` }, dialog.dataset.title ?? "One moment");
  const closer = element("button", {}, "Close");
  closer.dataset.close = "";
  const body = element("div", { className: "body", tabIndex: 0 }, ...dialog.childNodes);
  dialog.setAttribute("aria-labelledby", heading.id);
  dialog.append(element("header", {}, heading, closer), body);
  dialog.addEventListener("close", () => dialog.open || leave(dialog));
  dialog.addEventListener("click", (event) => {
    if (event.target === dialog && event.detail < 2) leave(dialog);
  });
}

/** A dialog for Python to fill in, which says so if that takes a while. @param {string} id */
function waitingDialog(id) {
  const line = element("p", { role: "status" }, "This part of the game is still loading…");
  return element("dialog", { id, className: "waiting" }, line);
}

/** @param {{ place: Place, depth: number }[]} wanted */
export function showDialogs(wanted) {
  /** @param {number} index */
  const stays = (index) =>
    wanted[index]?.depth === open[index].depth &&
    idOf(wanted[index].place) === open[index].dialog.id;
  let kept = 0;
  while (kept < open.length && stays(kept)) kept++;
  for (const { dialog } of open.splice(kept).reverse()) {
    dialog.close();
    if (!dialog.dataset.title) dialog.remove();
  }
  for (const { place, depth } of wanted.slice(kept)) {
    const sheet = place[0] === "Sheet" && $(idOf(place));
    const dialog = sheet instanceof HTMLDialogElement ? sheet : waitingDialog(idOf(place));
    if (!dialog.hasAttribute("aria-labelledby")) dress(dialog);
    open.push({ dialog, depth });
    document.body.append(dialog);
    dialog.showModal();
    focusOn(dialog.querySelector("[data-first]") ?? dialog.querySelector(".body"));
  }
}

/** Go back to what is under this dialog. @param {Element | null} dialog */
export function leave(dialog) {
  const depth = open.find((each) => each.dialog === dialog)?.depth;
  if (depth !== undefined) go(trail.slice(0, depth));
}

export const covered = () => open.length > 0;

/** @param {number} depth */
export const dialogAt = (depth) => open.find((each) => each.depth === depth)?.dialog;
