// Taps on the page's own buttons. Those with `data-do` are Python's, and wait for it.
import { leave } from "./navigation/dialogs.js";
import { needsPython } from "./navigation/screens.js";
import { go, trail } from "./navigation/trail.js";
import { $, root } from "./page.js";
import { shell } from "./shell.js";
import { writeEmbedLine } from "./start/embed.js";
import { startPython } from "./start/loading.js";
import { copy } from "./taking-away.js";

/** @type {DOMRect | undefined} Where the last button tapped was. */
let lastTapped;

/** The second click of a double click lands on whatever the first one put there. */
const isEcho = (/** @type {MouseEvent} */ { detail, clientX: x, clientY: y }) =>
  detail > 1 &&
  (!lastTapped ||
    (x >= lastTapped.left &&
      x <= lastTapped.right &&
      y >= lastTapped.top &&
      y <= lastTapped.bottom));

/** @param {string} intent */
function keepForPython(intent) {
  shell.pending = intent;
  go(trail.filter(([kind]) => kind === "Puzzle"));
  root.dataset.screen = "start"; // It has the progress bar.
  startPython(true);
}

/** @param {MouseEvent} event */
function tapped(event) {
  const button = /** @type {Element} */ (event.target).closest("button");
  if (!button) return;
  const asks = button.dataset;
  if (isEcho(event) && !("repeats" in asks)) return event.stopPropagation();
  lastTapped = button.getBoundingClientRect();
  const dialog = button.closest("dialog");
  // A menu has done its job once something in it is chosen.
  const chosen = asks.do ?? asks.go ?? asks.open;
  if ("close" in asks || (chosen && dialog && "passing" in dialog.dataset)) leave(dialog);
  if (asks.open === "embed") writeEmbedLine();
  if (asks.open) go([...trail, ["Sheet", asks.open]]);
  if (asks.go) {
    shell.pending = "";
    go([...trail, JSON.parse(asks.go)]);
    startPython(true);
  }
  if (asks.tab) {
    go(JSON.parse(asks.tab));
    if (needsPython()) shell.pending = "";
  }
  if ("reload" in asks) location.reload();
  if (asks.copy) copy(/** @type {HTMLTextAreaElement} */ ($(asks.copy)), button);
  if (asks.do && !shell.tools) keepForPython(asks.do);
}

/** A held key is one press. @param {KeyboardEvent} event */
function keyRepeated(event) {
  const onButton = /** @type {Element} */ (event.target).closest("button");
  if (event.repeat && onButton && ["Enter", " "].includes(event.key)) event.preventDefault();
}

export function listenForTaps() {
  addEventListener("click", tapped, { capture: true });
  addEventListener("keydown", keyRepeated, { capture: true });
  $("embed-theme").onchange = writeEmbedLine;
}
