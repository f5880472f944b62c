// The stack of routes from the start screen to the present one, as euchre3/app/routes.py has them.
// Each route has an entry in the browser's history, so Back goes up one step and a reload stays put.
import { linkKind, withoutGaps } from "../link/kind.js";
import { announce, framed, home, parameters } from "../page.js";

/**
 * @typedef {[string, ...unknown[]]} Route The name of its class, and then its fields.
 * @typedef {object} Entry The state of one entry in the history. A later release may read it, so
 *   its keys are a stored format.
 * @property {Route[]} trail The stack of routes.
 * @property {number} floor The length of the shortest stack that has an entry just beneath.
 * @property {string} [link] The address that led to the first route, if one did.
 * @property {boolean} [unread] Whether Python has yet to read that address's parameters.
 */

/** @type {(one: unknown, other: unknown) => boolean} */
export const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** Return the route that a link in the address leads to. @returns {Route | undefined} */
export function linkedRoute() {
  // Whatever starts like an invite goes to Python, which opens it or says that it is damaged.
  if (/^#t\d/.test(withoutGaps(location.hash.toLowerCase()))) return ["Invited", location.hash];
  const kind = linkKind(location.hash);
  if (kind === "p") return ["Puzzle", location.hash];
  return kind && ["Review", ["Pasted", location.hash, null], 0, null, 0, 0];
}

/** The route that waits for the game that the address asks for. @type {Route} */
export const LINKED_GAME = ["Shuffling", JSON.stringify(["FollowAddress"])];

/** Whether this is a reload or a step back, and so has routes already. */
export const restored = !framed && Boolean(history.state?.trail);

/** Whether Python has yet to read this address, as after a reload during the download. */
export const firstLook = !restored || Boolean(history.state.unread);

/** The page's address less whatever starts a game, which must not happen again elsewhere. */
const plain = new URL(home);
for (const [name, value] of parameters) {
  if (/^\s*(pace|theme|embed)\s*$/i.test(name)) plain.searchParams.append(name, value);
}

/** @type {Route[]} */
export let routes = restored ? history.state.trail : [];
let link = restored ? history.state.link : location.href;
let unread = firstLook;
let goingBack = false;
let show = () => {};

/**
 * Show the page's first routes.
 * @param {Route[]} stack
 * @param {() => void} shows Shows the routes after each change.
 */
export function startRouting(stack, shows) {
  routes = stack;
  show = shows;
  if (!framed && !restored)
    history.replaceState({ trail: routes, floor: routes.length, link, unread }, "");
  setRoutes(routes);
}

/** Note that Python has read the address. */
export function markRead() {
  unread = false;
  if (!framed) history.replaceState({ ...history.state, unread }, "");
}

/** Take the link out of the address bar. */
export function forgetLink() {
  link = undefined;
  syncHistory();
}

/** Show these routes without announcing the change. @param {Route[]} stack */
export function setRoutes(stack) {
  const arrived = routes.length && routes[0][0] !== "Sheet" && !same(routes[0], LINKED_GAME);
  if (arrived && !sameStart(routes, stack)) link = undefined;
  routes = stack;
  show();
  queueMicrotask(syncHistory);
}

/** Show these routes, and tell Python and the other scripts. @param {Route[]} stack */
export function navigate(stack) {
  setRoutes(stack);
  announce("routes");
}

/** @type {(one: Route[], other: Route[]) => boolean} */
const sameStart = (one, other) => same(one[0]?.slice(0, 2), other[0]?.slice(0, 2));

/** @type {(how: "pushState" | "replaceState", length: number, floor: number) => void} */
function write(how, length, floor) {
  try {
    history[how]({ trail: routes.slice(0, length), floor, link, unread }, "", link ?? plain);
  } catch {
    // Safari refuses a long run of changes. The next one puts it right.
  }
}

/** Make the history match the routes, except in a frame, where that would take over Back. */
function syncHistory() {
  if (goingBack || framed || !history.state) return;
  /** @type {Entry} */
  const { trail: shown, floor } = history.state;
  let shared = 0;
  while (shared < shown.length && same(shown[shared], routes[shared])) shared++;
  if (shared === shown.length - 1 && routes.length > shared) {
    write("replaceState", ++shared, floor);
  } else if (shared < floor) {
    // There is no entry to go back to, so go on. Back then returns to what was left.
    write("pushState", shared, shared);
  } else if (shared < shown.length) {
    goingBack = true;
    history.go(shared - shown.length);
    return;
  } else if (!link && location.href !== plain.href) {
    write("replaceState", shared, floor);
  }
  const lowest = Math.min(floor, shared);
  while (shared < routes.length) write("pushState", ++shared, lowest);
}

addEventListener("popstate", ({ state }) => {
  if (goingBack) {
    goingBack = false;
    syncHistory();
  } else if (state?.trail) {
    routes = state.trail;
    link = state.link;
    navigate(routes);
  } else if (linkedRoute()) {
    location.reload(); // Another link was put in the address bar.
  } else if (!framed) {
    write("replaceState", routes.length, routes.length);
  }
});
