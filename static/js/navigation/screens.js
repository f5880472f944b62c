// Shows the trail: its last screen, and the dialogs over that.
import { notice } from "../notices.js";
import { $, all, element, embedded, focusOn, home, root } from "../page.js";
import { addressRules, titleAndRules } from "../start/address.js";
import { refreshStart } from "../start/continue.js";
import { leadOut } from "../start/embed.js";
import { keptTap, showPicture, wipePicture } from "../table/picture.js";
import { showDialogs } from "./dialogs.js";
import { tabName } from "./tabs.js";
import { follow, go, LINKED_GAME, markRead, same, trail } from "./trail.js";

/** @import { Place } from "./trail.js" */

/** @type {Record<string, string>} */
const SCREENS = {
  ...{ Table: "table", Lesson: "table", Puzzle: "puzzle", Shuffling: "shuffling" },
  ...{ Lobby: "lobby", Invited: "lobby", SharedTable: "table" },
};
/** @type {Record<string, string>} */
const FOCUS = { start: "deal", table: "prompt" };

let pythonIsUp = false;
/** @type {Place | undefined} */
let puzzleShown;

/** @param {Place[]} places How many of them there are up to the last screen. */
const screenDepth = (places) => places.map(([kind]) => kind in SCREENS).lastIndexOf(true) + 1;

/** Whether only Python can show the trail. */
export function needsPython() {
  const shown = trail.slice(Math.max(0, screenDepth(trail) - 1));
  return shown.some(([kind]) => kind !== "Sheet" && kind !== "Puzzle");
}

/** Python takes over. Returns the intent that was waiting for it, if any. */
export function handOver() {
  pythonIsUp = true;
  markRead();
  const [kind, intent] = trail[screenDepth(trail) - 1] ?? [];
  // This place is the shell's alone: it holds a tap that only Python can answer.
  follow(trail.filter(([each]) => each !== "Shuffling"));
  return kind === "Shuffling" ? String(intent) : keptTap();
}

const failed = () => $("loading").classList.contains("failed");

/** While Python loads: a stored picture of the table, or else the cards being shuffled. */
function standIn(/** @type {Place | undefined} */ place) {
  if (place ? place[0] === "Puzzle" : trail[0][0] !== "Review") return "start";
  return place?.[0] === "Table" && !failed() && showPicture(`${place[1]}`) ? "table" : "shuffling";
}

/** Name what a link has asked for, while it loads. @param {Place} place */
function nameAwaited(place) {
  const name = { Invited: "Your friend’s table", Review: "A game to look back on" }[place[0]];
  const [title, rules] = same(place, LINKED_GAME) ? titleAndRules(addressRules()) : [name];
  $("awaited").textContent = title ?? "";
  $("awaited-rules").textContent = rules ?? "";
}

/** A failed download is told where the player waits, so that Try again keeps what they asked for. */
function placeStatus(/** @type {boolean} */ onShuffling) {
  if (onShuffling === $("shuffling").contains($("loading"))) return;
  if (onShuffling) $("shuffling").append($("loading"));
  else all("#start .home")[0].after($("loading"));
}

export function showTrail() {
  const depth = screenDepth(trail);
  const place = trail[depth - 1];
  const waiting = !pythonIsUp && needsPython();
  let screen = place ? SCREENS[place[0]] : "start";
  if (waiting) screen = standIn(place);
  if (screen !== "table") wipePicture();
  if (screen === "shuffling") nameAwaited(place ?? trail[0]);
  placeStatus(screen === "shuffling" && failed());
  const inTab = depth === 0 && !embedded && Boolean(tabName(trail[0]));
  // While Python loads, only the sheets that were opened last can be shown.
  // A tab's pages wait in place, unless the start screen has a failure to tell.
  const withheld = waiting && (!inTab || failed());
  const first = withheld ? trail.map(([kind]) => kind === "Sheet").lastIndexOf(false) + 1 : depth;
  const changed = root.dataset.screen !== screen;
  root.dataset.screen = screen;
  root.toggleAttribute("data-apart", place?.[0] === "SharedTable");
  if (screen === "start") refreshStart();
  const dialogs = trail.map((each, at) => ({ place: each, depth: at })).slice(first);
  const shown = dialogs.filter(({ place: [kind] }) => kind !== "Within");
  showDialogs(shown, inTab && !withheld);
  if (changed && first === trail.length && screen in FOCUS) focusOn($(FOCUS[screen]));
  if (screen !== "puzzle") puzzleShown = undefined;
  else if (!same(place, puzzleShown)) showPuzzle(place, depth);
  offerWaysBack(trail.slice(0, Math.max(0, depth - 1)));
}

/** @param {Place[]} before The trail that led to the table. */
function offerWaysBack(before) {
  const game = before.findIndex(([kind]) => kind === "Table");
  $("menu-game").hidden = game < 0;
  $("menu-game").onclick = () => go(before.slice(0, game + 1));
  const last = before.at(-1)?.[0] ?? "";
  const name = { Review: "review", Puzzle: "puzzle" }[last];
  $("menu-up").hidden = !name;
  $("menu-up").textContent = `Back to the ${name}`;
  $("menu-up").onclick = () => go(before);
}

function wayOut() {
  const link = element("a", { href: home.href }, embedded ? "Play" : "Start screen");
  if (embedded) leadOut(link, home);
  return link;
}

/** @type {(place: Place, depth: number) => Promise<void>} */
async function showPuzzle(place, depth) {
  puzzleShown = place;
  $("puzzle").replaceChildren();
  try {
    await (await import("../puzzle/page.js")).showPuzzle(String(place[1]), wayOut());
    focusOn($("question"));
  } catch (error) {
    if (error instanceof TypeError) return showUnloaded();
    notice(/** @type {Error} */ (error).message);
    go(trail.slice(0, depth - 1));
  }
}

/** The puzzle stays in the address, for a reload to try again. */
function showUnloaded() {
  const retry = element("button", { className: "go" }, "Try again");
  retry.dataset.reload = "";
  const cause = element("p", { role: "alert" }, "The puzzle couldn’t load. Check your connection.");
  $("puzzle").replaceChildren(element("div", { className: "unloaded" }, cause, retry, wayOut()));
}
