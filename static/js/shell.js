// All that Python calls, as `window.euchre3`. Its side is euchre3/web.
import { guardTable } from "./input-guard.js";
import { covered, dialogAt, lendTable } from "./navigation/dialogs.js";
import { handOver } from "./navigation/screens.js";
import { firstLook, follow, forgetLink, go, same, trail } from "./navigation/trail.js";
import { ask, notice, withdraw } from "./notices.js";
import { $, announce, embedded, focusOn, home, parameters, release, root } from "./page.js";
import { embedNumber, embedOrigin, iframeLine } from "./start/embed.js";
import { tools } from "./start/loading.js";
import { chooseGame, chooseRules, settings } from "./start/settings.js";
import { store } from "./storage/store.js";
import { wipePicture } from "./table/picture.js";
import { download } from "./taking-away.js";

/** @type {import("./navigation/trail.js").Place} */
const CRASH = ["Sheet", "crash"];

export const shell = {
  ...{ store, release, embedded, firstLook, embedNumber, embedOrigin, iframeLine, chooseGame },
  ...{ notice, withdraw, download, focusOn, covered, ask, forgetLink, handOver, wipePicture },
  lendTable,
  guardTable,
  home: home.href,
  hasRelays: "relays" in root.dataset,
  parameters: JSON.stringify(parameters),
  /** @type {Awaited<typeof tools> | undefined} */
  tools: undefined,

  settings: () => JSON.stringify(settings()),
  /** @param {string} rules */
  chooseRules: (rules) => chooseRules(JSON.parse(rules)),
  trail: () => JSON.stringify(trail),
  /** @param {string} places */
  navigate(places) {
    follow(JSON.parse(places));
    queueMicrotask(() => announce("trail"));
  },

  /** The event waits for the work in hand, so that its listeners don't enter Python twice. */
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
    queueMicrotask(() => same(trail.at(-1), CRASH) || go([...trail, CRASH]));
  },
};
