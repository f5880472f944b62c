// Starts Python when it is wanted, and says how that is going.
import { boot } from "../boot.js";
import { needsPython, showRoutes } from "../navigation/screens.js";
import { keepOffline } from "../offline.js";
import { $, all, embedded, root } from "../page.js";

/** The share of the bar that the download fills. The rest is Python starting. */
const DOWNLOAD = 90;

let share = 0;
let booting = false;

/** @type {Promise<typeof import("../tools.js")>} */
export let tools;

function showProgress() {
  if ($("loading").classList.contains("failed") || "ready" in root.dataset) return;
  for (const bar of all("#progress, .python-progress")) {
    Object.assign(bar, { hidden: false, value: Math.round(share * DOWNLOAD) });
  }
  const stage = share < 1 ? "Loading the cards…" : "Getting the table ready…";
  const text = needsPython() ? "It will open as soon as it has loaded…" : stage;
  if ($("status").textContent !== text) $("status").textContent = text;
}

/** @param {unknown} error */
function causeOf(error) {
  if (!navigator.onLine) return "you are offline";
  if (error instanceof TypeError) return "the connection failed";
  const message = error instanceof Error ? error.message : String(error);
  return message.trim().split("\n").at(-1);
}

/** @param {unknown} error */
function showFailure(error) {
  $("progress").hidden = true;
  $("loading").className = "failed";
  $("status").textContent = `The game couldn’t load: ${causeOf(error)}.`;
  $("retry").hidden = false;
  showRoutes();
}

function running() {
  for (const part of all("#progress, .python-progress, #retry")) part.hidden = true;
  $("loading").className = $("status").textContent = "";
  root.dataset.ready = "";
  if (!embedded) keepOffline();
}

export async function startPython() {
  showProgress();
  if (booting) return;
  booting = true;
  // Not when `boot` ends: a stalled download may yet finish.
  document.addEventListener("euchre3:running", running);
  tools = import("../tools.js");
  const booted = boot((downloaded) => {
    share = downloaded;
    showProgress();
  });
  await Promise.all([tools, booted]).catch(showFailure);
}
