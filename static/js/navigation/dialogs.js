// Keeps a dialog open for each route that comes after the last full screen.
import { $, element, focusOn } from "../page.js";
import { navigate, routes } from "./routes.js";
import { tabName, tabsFor } from "./tabs.js";
import { loadText } from "./texts.js";

/** @import { Route } from "./routes.js" */

/** @type {{ dialog: HTMLDialogElement, depth: number }[]} */
const open = [];

/** Return the id of a route's dialog, such as "menu" or "your-games". @param {Route} route */
const idOf = ([kind, name]) =>
  kind === "Sheet" ? String(name) : kind.replace(/\B[A-Z]/g, "-$&").toLowerCase();

/** Give a dialog its title and its ways to close. @param {HTMLDialogElement} dialog */
function addHeader(dialog) {
  // A panel can open over another of its kind, as an idea does over the list of them.
  const id = `${dialog.id}-title${$(dialog.id)?.hasAttribute("open") ? open.length : ""}`;
  const heading = element("h2", { id }, dialog.dataset.title ?? "One moment");
  const closer = element("button", {}, "Close");
  closer.dataset.close = "";
  const body = element("div", { className: "body", tabIndex: 0 }, ...dialog.childNodes);
  dialog.setAttribute("aria-labelledby", heading.id);
  dialog.append(element("header", {}, heading, closer), body);
  dialog.addEventListener("close", () => dialog.open || closeDialog(dialog));
  dialog.addEventListener("click", (event) => {
    if (event.target === dialog && !dialog.dataset.page) closeDialog(dialog);
  });
}

/** Make a dialog for Python to fill in, which says that it is loading. @param {string} id */
function waitingDialog(id) {
  const line = element("p", { role: "status" }, "This part of the game is still loading…");
  return element("dialog", { id, className: "waiting" }, line);
}

/**
 * Make a dialog a sheet over the screen, a tab's own page, or a page that was opened from one.
 * @type {(dialog: HTMLDialogElement, route: Route, page: "" | "tab" | "inner") => void}
 */
function setPageStyle(dialog, route, page) {
  const header = /** @type {HTMLElement} */ (dialog.firstElementChild);
  const [heading, closer] = header.children;
  closer.textContent = page ? "Back" : "Close";
  if (page) dialog.dataset.page = page;
  else delete dialog.dataset.page;
  dialog.querySelector(".tabs")?.remove();
  if (page !== "tab") return;
  heading.textContent = dialog.dataset.title ?? tabName(route) ?? "";
  header.after(tabsFor(route));
}

/**
 * Open and close dialogs until just these routes have one.
 * @param {{ route: Route, depth: number }[]} wanted
 * @param {boolean} inTab Whether they are a tab's page and what was opened from it.
 */
export function showDialogs(wanted, inTab) {
  /** @param {number} index */
  const stays = (index) =>
    wanted[index]?.depth === open[index].depth &&
    idOf(wanted[index].route) === open[index].dialog.id;
  let kept = 0;
  while (kept < open.length && stays(kept)) kept++;
  for (const { dialog } of open.splice(kept).reverse()) {
    if (dialog.contains($("table"))) lendTable(-1);
    dialog.close();
    if (!dialog.dataset.title) dialog.remove();
  }
  for (const { route, depth } of wanted.slice(kept)) {
    const sheet = route[0] === "Sheet" && $(idOf(route));
    const dialog = sheet instanceof HTMLDialogElement ? sheet : waitingDialog(idOf(route));
    if (!dialog.hasAttribute("aria-labelledby")) addHeader(dialog);
    if ("text" in dialog.dataset) loadText(dialog);
    const page = depth === 0 ? "tab" : "inner";
    setPageStyle(dialog, route, inTab ? page : "");
    open.push({ dialog, depth });
    document.body.append(dialog);
    dialog.showModal();
    focusOn(dialog.querySelector("[data-first]") ?? dialog.querySelector(".body"));
  }
}

/** Go back a step within this dialog, or else to what is under it. @param {Element | null} dialog */
export function closeDialog(dialog) {
  const depth = open.find((each) => each.dialog === dialog)?.depth;
  if (depth !== undefined)
    navigate(routes.slice(0, routes[depth + 1]?.[0] === "Within" ? depth + 1 : depth));
}

/** Tell whether a dialog puts the screen, or the table that a panel has borrowed, out of reach. */
export const covered = () => open.at(-1)?.dialog.contains($("table")) === false;

/** Move the table into the dialog at this depth, or else back to the page. @param {number} depth */
export function lendTable(depth) {
  const next = dialogAt(depth)?.lastElementChild ?? $("shuffling");
  if ($("table").nextElementSibling !== next) next.before($("table"));
}

/** @param {number} depth */
export const dialogAt = (depth) => open.find((each) => each.depth === depth)?.dialog;
