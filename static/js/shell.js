// All that Python calls, as `window.euchre3`. Its side is euchre3/web.

import { download } from "./download-and-share.js";
import { guardTable } from "./input-guard.js";
import { covered, dialogAt, lendTable } from "./navigation/dialogs.js";
import { firstLook, forgetLink, navigate, routes, same, setRoutes } from "./navigation/routes.js";
import { passToPython } from "./navigation/screens.js";
import { ask, notice, withdraw } from "./notices.js";
import { askWorker, keepNetworks } from "./offline.js";
import { $, announce, embedded, focusOn, home, parameters, release, root } from "./page.js";
import { embedNumber, embedOrigin, iframeLine } from "./start/embed.js";
import { tools } from "./start/loading.js";
import { chooseGame, chooseRules, settings } from "./start/settings.js";
import { store } from "./storage/store.js";
import { wipePicture } from "./table/picture.js";

/** @type {import("./navigation/routes.js").Route} */
const CRASH = ["Sheet", "crash"];

export const shell = {
  ...{ store, release, embedded, firstLook, embedNumber, embedOrigin, iframeLine, chooseGame },
  ...{ notice, withdraw, download, focusOn, covered, ask, forgetLink, passToPython, wipePicture },
  lendTable,
  keepNetworks,
  askWorker,
  guardTable,
  home: home.href,
  hasRelays: "relays" in root.dataset,
  parameters: JSON.stringify(parameters),
  /** @type {Awaited<typeof tools> | undefined} */
  tools: undefined,

  settings: () => JSON.stringify(settings()),
  /** @param {string} rules */
  chooseRules: (rules) => chooseRules(JSON.parse(rules)),
  routes: () => JSON.stringify(routes),
  /** Show these routes, and announce it once Python has returned. @param {string} stack */
  navigate(stack) {
    setRoutes(JSON.parse(stack));
    queueMicrotask(() => announce("routes"));
  },

  /** Announce a change to storage once Python has returned, so that it isn't entered twice. */
  announceStored: () => queueMicrotask(() => document.dispatchEvent(new Event("euchre3:stored"))),

  async toolsLoaded() {
    shell.tools = await tools;
  },

  /** @type {(depth: number, title: string, body: string, look: string) => void} */
  drawPanel(depth, title, body, look) {
    const dialog = dialogAt(depth);
    if (!dialog) return;
    dialog.className = look;
    $(dialog.getAttribute("aria-labelledby") ?? "").innerHTML = title;
    if (look.startsWith("pad")) dialog.querySelector("[data-close]")?.replaceChildren("Back");
    shell.tools?.redraw(/** @type {HTMLElement} */ (dialog.lastElementChild), body);
  },

  /** @param {string} cause */
  showCrash(cause) {
    $("crash-cause").textContent = `(${cause})`;
    queueMicrotask(() => same(routes.at(-1), CRASH) || navigate([...routes, CRASH]));
  },
};
