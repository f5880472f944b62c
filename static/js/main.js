// The shell: everything that must work before Python is up, and what Python needs from it after.
import { boot } from "./boot.js";
import { embedNumber, iframeLine, showPoster, writeEmbedLine } from "./embed.js";
import { keepOffline, offerInstall } from "./offline.js";
import { $, copy, download, embedded, focusOn, home, notice, parameter, parameters, release, root } from "./page.js";
import { closePanel, closePanels, closePassing, openPanel, setPlace, topPanel } from "./panels.js";
import { chooseGame, settings, startSettings } from "./settings.js";
import { finishedSlots, refreshStart, showFailure, showLoaded, showProgress, showScreen } from "./start.js";
import { store } from "./store.js";

const isLink = (address) => /#[phg]\d+-/i.test(address);

/** Python's side is euchre3/web/shell.py. */
const shell = (window.euchre3 = {
  store, release, embedded, home: home.href, embedNumber, notice, download, focusOn, showScreen, refreshStart,
  openPanel, closePanel, closePanels, topPanel, setPlace, iframeLine, finishedSlots, chooseGame, showPuzzle,
  history: () => import("./history.js"),
  /** After the event that Python is handling, so that it isn't entered twice. */
  clickSoon: (selector) => queueMicrotask(() => document.querySelector(selector)?.click()),
  offerDownload: (text, name, content) => notice(text, "Download", () => download(name, content)),
  settings: () => JSON.stringify(settings()),
  parameters: JSON.stringify(parameters),
  slot: history.state?.slot ?? "",
  /** What was pressed before Python was up. */
  pending: "",
  /** The position, hand or game that the page was opened on. */
  link: isLink(location.hash) ? location.hash : "",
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

async function showPuzzle(link) {
  shell.link = link;
  try {
    (await import("./puzzle.js")).show(link);
  } catch (error) {
    shell.link = "";
    showScreen("start");
    if (embedded) showPoster();
    else start();
    notice(error instanceof TypeError ? "The puzzle couldn’t load. Check your connection, and reload." : error.message);
  }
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
    closePanels();
    showScreen("start"); // It has the progress bar.
    if ($("retry").hidden) showProgress(share, true);
    start();
  }
}

if (!root.hasAttribute("data-unsupported")) {
  startSettings();
  addEventListener("click", press, { capture: true });
  addEventListener("keydown", (event) => {
    if (event.repeat && ["Enter", " "].includes(event.key) && event.target.closest("button")) event.preventDefault();
    if (event.key === "Enter" && event.target.matches("dialog [type=text]")) {
      const button = event.target.closest("dialog").querySelector("[data-enter]");
      if (button) event.preventDefault();
      button?.click();
    }
  }, { capture: true });
  $("embed-theme").onchange = writeEmbedLine;
  addEventListener("storage", refreshStart);
  document.addEventListener("euchre3:settings", refreshStart);
  addEventListener("hashchange", ({ oldURL, newURL }) => (isLink(oldURL) || isLink(newURL)) && location.reload());
  refreshStart();
  if (embedded) showPoster(shell.link);
  else offerInstall();
  if (root.dataset.screen === "puzzle") showPuzzle(shell.link);
  else if (!embedded) {
    if (shell.link) shell.pending = "link";
    // After the first paint, so that the start screen never waits behind the runtime.
    requestAnimationFrame(() => setTimeout(start));
    if (document.hidden) start();
  }
}
