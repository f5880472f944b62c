// Shows the last full screen in the stack of routes, and the dialogs over it.
import { notice } from "../notices.js";
import { $, all, element, embedded, focusOn, home, loadStyles, release, root } from "../page.js";
import { addressRules, titleAndRules } from "../start/address.js";
import { refreshStart } from "../start/continue.js";
import { leadOut } from "../start/embed.js";
import { keptTap, showPicture, wipePicture } from "../table/picture.js";
import { showDialogs } from "./dialogs.js";
import { LINKED_GAME, markRead, navigate, routes, same, setRoutes } from "./routes.js";
import { tabName } from "./tabs.js";

/** @import { Route } from "./routes.js" */

/**
 * The id of the section that shows each full screen. Shuffling is a route that only scripts know:
 * it holds a tap until Python can answer it.
 * @type {Record<string, string>}
 */
const SCREENS = { ...release.fullScreens, Shuffling: "shuffling" };
/** @type {Record<string, string>} */
const FOCUS = { start: "deal", table: "prompt" };

let pythonIsUp = false;
/** @type {Route | undefined} */
let puzzleShown;

/** Count the routes up to the last full screen. @param {Route[]} stack */
const screenDepth = (stack) => stack.map(([kind]) => kind in SCREENS).lastIndexOf(true) + 1;

/** Tell whether only Python can show the routes. */
export function needsPython() {
  const shown = routes.slice(Math.max(0, screenDepth(routes) - 1));
  return shown.some(([kind]) => kind !== "Sheet" && kind !== "Puzzle");
}

/** Let Python take over, and return the intent that was waiting for it, if any. */
export function passToPython() {
  pythonIsUp = true;
  markRead();
  const [kind, intent] = routes[screenDepth(routes) - 1] ?? [];
  setRoutes(routes.filter(([each]) => each !== "Shuffling"));
  return kind === "Shuffling" ? String(intent) : keptTap();
}

const failed = () => $("loading").classList.contains("failed");

/** Return the screen to show until Python is up, which may be a stored picture of the table. */
function screenWhileLoading(/** @type {Route | undefined} */ route) {
  if (route ? route[0] === "Puzzle" : routes[0][0] !== "Review") return "start";
  return route?.[0] === "Table" && !failed() && showPicture(`${route[1]}`) ? "table" : "shuffling";
}

/** Name what a link has asked for, while it loads. @param {Route} route */
function nameAwaited(route) {
  const name = { Invited: "Your friend’s table", Review: "A game to look back on" }[route[0]];
  const [title, rules] = same(route, LINKED_GAME) ? titleAndRules(addressRules()) : [name];
  $("awaited").textContent = title ?? "";
  $("awaited-rules").textContent = rules ?? "";
}

/** Move a failure's message to where the player waits, so that Try again keeps their request. */
function placeStatus(/** @type {boolean} */ onShuffling) {
  if (onShuffling === $("shuffling").contains($("loading"))) return;
  if (onShuffling) $("shuffling").append($("loading"));
  else all("#start .home")[0].after($("loading"));
}

/** Make the page show the present routes. */
export function showRoutes() {
  const depth = screenDepth(routes);
  const route = routes[depth - 1];
  const waiting = !pythonIsUp && needsPython();
  let screen = route ? SCREENS[route[0]] : "start";
  if (waiting) screen = screenWhileLoading(route);
  if (screen !== "table") wipePicture();
  if (screen === "shuffling") nameAwaited(route ?? routes[0]);
  placeStatus(screen === "shuffling" && failed());
  const inTab = depth === 0 && !embedded && Boolean(tabName(routes[0]));
  // While Python loads, only the sheets that were opened last can be shown.
  // A tab's pages wait in place, unless the start screen has a failure to tell.
  const withheld = waiting && (!inTab || failed());
  const first = withheld ? routes.map(([kind]) => kind === "Sheet").lastIndexOf(false) + 1 : depth;
  const changed = root.dataset.screen !== screen;
  root.dataset.screen = screen;
  root.toggleAttribute("data-apart", route?.[0] === "SharedTable");
  if (screen === "start") refreshStart();
  const dialogs = routes.map((each, at) => ({ route: each, depth: at })).slice(first);
  const shown = dialogs.filter(({ route: [kind] }) => kind !== "Within");
  showDialogs(shown, inTab && !withheld);
  if (changed && first === routes.length && screen in FOCUS) focusOn($(FOCUS[screen]));
  if (screen !== "puzzle") puzzleShown = undefined;
  else if (!same(route, puzzleShown)) showPuzzle(route, depth);
  offerWaysBack(routes.slice(0, Math.max(0, depth - 1)));
}

/** Offer ways back in the table's menu. @param {Route[]} before The routes that led here. */
function offerWaysBack(before) {
  const game = before.findIndex(([kind]) => kind === "Table");
  $("menu-game").hidden = game < 0;
  $("menu-game").onclick = () => navigate(before.slice(0, game + 1));
  const last = before.at(-1)?.[0] ?? "";
  const name = { Review: "review", Puzzle: "puzzle" }[last];
  $("menu-up").hidden = !name;
  $("menu-up").textContent = `Back to the ${name}`;
  $("menu-up").onclick = () => navigate(before);
}

function homeLink() {
  const link = element("a", { href: home.href }, embedded ? "Play" : "Start screen");
  if (embedded) leadOut(link, home);
  return link;
}

/** @type {(route: Route, depth: number) => Promise<void>} */
async function showPuzzle(route, depth) {
  puzzleShown = route;
  $("puzzle").replaceChildren();
  try {
    const styled = loadStyles(new URL("puzzle.css", import.meta.url));
    const [page] = await Promise.all([import("../puzzle/page.js"), styled]);
    await page.showPuzzle(String(route[1]), homeLink());
    focusOn($("question"));
  } catch (error) {
    if (error instanceof TypeError) return showUnloaded();
    notice(/** @type {Error} */ (error).message);
    navigate(routes.slice(0, depth - 1));
  }
}

/** Say that the puzzle's script didn't load. Its link stays in the address, for a reload. */
function showUnloaded() {
  const retry = element("button", { className: "go" }, "Try again");
  retry.dataset.reload = "";
  const cause = element("p", { role: "alert" }, "The puzzle couldn’t load. Check your connection.");
  $("puzzle").replaceChildren(element("div", { className: "unloaded" }, cause, retry, homeLink()));
}
