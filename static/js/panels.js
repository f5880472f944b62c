// Dialogs. Each open one has a history entry, so that Back closes it and not the game.
import { $, announce, element, focusOn, framed } from "./page.js";

const open = [];
let entries = 0;
let goingBack = false;
let nextPlace = null;

function dress(dialog, title) {
  const heading = element("h2", { id: `${dialog.id}-title` }, title);
  const closer = element("button", {}, "Close");
  closer.dataset.close = "";
  const body = element("div", { className: "body", tabIndex: 0 }, ...dialog.childNodes);
  dialog.setAttribute("aria-labelledby", heading.id);
  dialog.append(element("header", {}, heading, closer), body);
  dialog.addEventListener("close", () => dialog.open || closePanel(dialog.id));
  dialog.addEventListener("click", (event) => event.target === dialog && event.detail < 2 && closePanel(dialog.id));
}

/** Open a panel and return its body. One that isn't in the page is made, and removed on closing. */
export function openPanel(id, title = "", className = "") {
  closePassing(id);
  const dialog = $(id) ?? document.body.appendChild(element("dialog", { id, className }));
  if (!dialog.hasAttribute("aria-labelledby")) dress(dialog, dialog.dataset.title ?? title);
  if (!open.includes(dialog)) {
    open.push(dialog);
    dialog.showModal();
    focusOn(dialog.querySelector("[data-first]") ?? dialog.lastElementChild);
    changed();
  }
  return dialog.lastElementChild;
}

export function closePanel(id) {
  const dialog = $(id);
  if (!open.includes(dialog)) return;
  open.splice(open.indexOf(dialog), 1);
  dialog.close();
  if (!dialog.dataset.title) dialog.remove();
  changed();
}

/** Close the menus and questions, which have done their job once something is chosen. */
export function closePassing(except) {
  for (const dialog of [...open]) if ("passing" in dialog.dataset && dialog.id !== except) closePanel(dialog.id);
}

export function closePanels() {
  while (open.length) closePanel(open.at(-1).id);
}

export const topPanel = () => open.at(-1)?.id ?? "";

/** Set the address, and the save slot that a reload resumes, once the history has settled. */
export function setPlace(url, slot) {
  nextPlace = { url, slot };
  queueMicrotask(settle);
}

function changed() {
  queueMicrotask(() => {
    settle();
    announce("panels");
  });
}

function settle() {
  if (goingBack || framed) return; // A frame's entries would take over the post's Back button.
  const wanted = nextPlace ? 0 : open.length;
  if (entries > wanted) {
    goingBack = true;
    history.go(wanted - entries);
    entries = wanted;
    return;
  }
  if (nextPlace) history.replaceState({ slot: nextPlace.slot }, "", nextPlace.url);
  nextPlace = null;
  while (entries < open.length) history.pushState({ slot: history.state?.slot, panels: ++entries }, "");
}

addEventListener("popstate", ({ state }) => {
  if (!goingBack) {
    entries = Math.min(entries, state?.panels ?? 0);
    while (open.length > entries) closePanel(open.at(-1).id);
  }
  goingBack = false;
  settle();
});

// After a reload with a panel open, this entry is the page's own.
if (history.state?.panels) history.replaceState({ slot: history.state.slot }, "");
