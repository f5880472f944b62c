// Starts the shell: everything that must work before Python is up.
import { guardInput } from "./input-guard.js";
import {
  firstLook,
  LINKED_GAME,
  linkedRoute,
  restored,
  routes,
  setRoutes,
  startRouting,
} from "./navigation/routes.js";
import { needsPython, showRoutes } from "./navigation/screens.js";
import { offerInstall } from "./offline.js";
import { $, embedded, root } from "./page.js";
import { shell } from "./shell.js";
import { asksForGame } from "./start/address.js";
import { refreshStart } from "./start/continue.js";
import { keepEmbedLine, showPoster } from "./start/embed.js";
import { startLineUp } from "./start/line-up.js";
import { startPython } from "./start/loading.js";
import { showRuleSets } from "./start/rule-sets.js";
import { readSettings, startSettings } from "./start/settings.js";
import { store } from "./storage/store.js";
import { listenForTaps } from "./taps.js";

/** The sheets that answer a moment, and mean nothing after a reload. */
const NOT_RESTORED = ["menu", "overtaken", "crash"];
const LOOPBACK = /^(127\.[\d.]+|\[::1\]|(.+\.)?localhost)$/;

function firstRoutes() {
  if (restored)
    return routes.filter(([kind, name]) => kind !== "Sheet" || !NOT_RESTORED.includes(`${name}`));
  const linked = linkedRoute();
  return linked && (!embedded || linked[0] === "Puzzle") ? [linked] : [];
}

/** A poster or a puzzle needs no Python until it is played. */
function loadIfWanted() {
  if (!needsPython() && (embedded || root.dataset.screen === "puzzle")) return;
  startPython();
}

/** Catch up with what an import or another tab has stored. */
function showStored() {
  readSettings();
  refreshStart();
  showRuleSets();
}

if (!root.hasAttribute("data-unsupported")) {
  Object.assign(window, { euchre3: shell });
  root.toggleAttribute("data-local", LOOPBACK.test(location.hostname));
  root.toggleAttribute("data-shares", "canShare" in navigator);
  const returning = !firstLook || store.names("").length > 0;
  $("first-visit").hidden = $("newcomer").hidden = returning;
  document.addEventListener("euchre3:settings", showRuleSets);
  startSettings();
  startLineUp();
  keepEmbedLine();
  guardInput();
  listenForTaps();
  const linked = linkedRoute();
  if (embedded) showPoster(linked?.[0] === "Review" ? linked : undefined);
  else offerInstall();
  startRouting(firstRoutes(), showRoutes);
  if (asksForGame && !restored && !linked && !embedded) setRoutes([LINKED_GAME]);
  // The date may have changed while the page was out of sight.
  addEventListener("visibilitychange", refreshStart);
  for (const change of ["storage", "pageshow"]) addEventListener(change, showStored);
  // After the work in hand, so that Python isn't entered twice.
  document.addEventListener("euchre3:stored", () => queueMicrotask(showStored));
  document.addEventListener("euchre3:routes", loadIfWanted);
  // After the first paint, so that the start screen never waits behind the runtime.
  requestAnimationFrame(() => setTimeout(loadIfWanted));
  if (document.hidden) loadIfWanted();
}
