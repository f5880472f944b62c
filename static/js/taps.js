// Taps on the page's own buttons. Those with `data-do` are Python's, and wait for it.

import { copy, takePicture } from "./download-and-share.js";
import { closeDialog } from "./navigation/dialogs.js";
import { navigate, routes } from "./navigation/routes.js";
import { $, root } from "./page.js";
import { shell } from "./shell.js";
import { startPython } from "./start/loading.js";
import { keepTap, takeStoredDeal } from "./table/picture.js";

const NEW_DEAL = JSON.stringify(["NewDeal"]);

/** @type {(intent: string, button: HTMLElement) => void} */
function keepForPython(intent, button) {
  const dealt = intent === NEW_DEAL && takeStoredDeal();
  if (dealt) navigate([["Table", dealt]]);
  else if (intent !== NEW_DEAL && root.dataset.screen === "table") keepTap(intent, button);
  else navigate([...routes.filter(([kind]) => kind === "Puzzle"), ["Shuffling", intent]]);
  startPython();
}

/** @param {MouseEvent} event */
function tapped(event) {
  const button = /** @type {Element} */ (event.target).closest("button");
  if (!button) return;
  const asks = button.dataset;
  const dialog = button.closest("dialog");
  // A menu has done its job once something in it is chosen.
  const chosen = asks.do ?? asks.go ?? asks.open;
  if ("close" in asks || (chosen && dialog && "passing" in dialog.dataset)) closeDialog(dialog);
  if (asks.open) navigate([...routes, ["Sheet", asks.open]]);
  if (asks.go) {
    navigate([...routes, JSON.parse(asks.go)]);
    startPython();
  }
  if (asks.tab) navigate(JSON.parse(asks.tab));
  if ("reload" in asks) location.reload();
  if ("print" in asks) print();
  if (asks.copy) copy(/** @type {HTMLTextAreaElement} */ ($(asks.copy)), button);
  if (asks.picture) takePicture(asks.picture, button);
  if (asks.do && !shell.tools) keepForPython(asks.do, button);
}

export function listenForTaps() {
  addEventListener("click", tapped, { capture: true });
}
