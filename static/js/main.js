// The shell: everything that must work before Python is up, and what Python needs from it after.
import { boot } from "./boot.js";
import { embedNumber, showPoster, writeEmbedLine } from "./embed.js";
import { keepOffline, offerInstall } from "./offline.js";
import { $, copy, download, embedded, focusOn, home, notice, parameter, parameters, release, root } from "./page.js";
import { closePanel, closePanels, closePassing, openPanel, setPlace, topPanel } from "./panels.js";
import { settings, startSettings } from "./settings.js";
import { refreshStart, showFailure, showLoaded, showProgress, showScreen } from "./start.js";
import { store } from "./store.js";

/** Python's side is euchre3/web/shell.py. */
const shell = (window.euchre3 = {
  store, release, embedded, home: home.href, embedNumber, notice, download, focusOn, showScreen, refreshStart,
  openPanel, closePanel, closePanels, topPanel, setPlace,
  offerDownload: (text, name, content) => notice(text, "Download", () => download(name, content)),
  settings: () => JSON.stringify(settings()),
  parameters: JSON.stringify(parameters),
  slot: history.state?.slot ?? "",
  /** What was pressed before Python was up. */
  pending: "",
});

let share = 0;
let booting = false;

async function start() {
  if (booting) return;
  booting = true;
  const linked = Boolean(parameter("game") || parameter("seed") || shell.slot);
  const report = () => $("loading").classList.contains("failed") || showProgress(share, linked || shell.pending);
  report();
  try {
    await boot((downloaded) => {
      share = downloaded;
      report();
    });
  } catch (error) {
    document.addEventListener("euchre3:running", running); // A stalled download may yet finish.
    return showFailure(error);
  }
  running();
}

function running() {
  showLoaded();
  root.dataset.ready = "";
  if (!embedded) keepOffline();
}

function press(event) {
  const button = event.target.closest("button");
  if (!button) return;
  // The second click of a double click would land on whatever the first one put there.
  if (event.detail > 1 && !("repeats" in button.dataset)) return event.stopPropagation();
  const { open, close, reload, copy: field, do: intent } = button.dataset;
  if (open === "embed") writeEmbedLine();
  if (open) openPanel(open);
  else if (close !== undefined) closePanel(button.closest("dialog").id);
  else if (reload !== undefined) location.reload();
  else if (field) copy($(field), button);
  else if (intent) {
    closePassing();
    if ("ready" in root.dataset) return;
    shell.pending = intent;
    if ($("retry").hidden) showProgress(share, true);
    start();
  }
}

if (!root.hasAttribute("data-unsupported")) {
  startSettings();
  addEventListener("click", press, { capture: true });
  addEventListener("keydown", (event) => {
    if (event.repeat && ["Enter", " "].includes(event.key) && event.target.closest("button")) event.preventDefault();
  }, { capture: true });
  $("embed-theme").onchange = writeEmbedLine;
  addEventListener("storage", refreshStart);
  refreshStart();
  if (embedded) showPoster();
  else {
    offerInstall();
    // After the first paint, so that the start screen never waits behind the runtime.
    requestAnimationFrame(() => setTimeout(start));
    if (document.hidden) start();
  }
}
