// The trail: the places from the start screen to the present one, as euchre3/app/routes.py has them.
// Each has an entry in the browser's history, so Back goes up one step and a reload stays put.
import { linkKind, withoutGaps } from "../link/kind.js";
import { announce, framed, home, parameters } from "../page.js";

/**
 * @typedef {[string, ...unknown[]]} Place Its kind, and then its fields.
 * @typedef {object} Entry
 * @property {Place[]} trail
 * @property {number} floor The length of the shortest trail that has an entry just beneath.
 * @property {string} [link] The address that led to the trail's first place, if one did.
 * @property {boolean} [unread] Whether Python has yet to read that address's parameters.
 */

/** @type {(one: unknown, other: unknown) => boolean} */
export const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** @returns {Place | undefined} Where a link in the address leads. */
export function linkedPlace() {
  // Whatever starts like an invite goes to Python, which opens it or says that it is damaged.
  if (/^#t\d/.test(withoutGaps(location.hash.toLowerCase()))) return ["Invited", location.hash];
  const kind = linkKind(location.hash);
  if (kind === "p") return ["Puzzle", location.hash];
  return kind && ["Review", ["Pasted", location.hash, null], 0, null, 0, 0];
}

/** The wait for the game that the address asks for. @type {Place} */
export const LINKED_GAME = ["Shuffling", JSON.stringify(["FollowAddress"])];

/** Whether this is a reload or a step back, and so has a trail already. */
export const restored = !framed && Boolean(history.state?.trail);

/** Whether Python has yet to read this address, as after a reload during the download. */
export const firstLook = !restored || Boolean(history.state.unread);

/** The page's address less whatever starts a game, which must not happen again elsewhere. */
const plain = new URL(home);
for (const [name, value] of parameters) {
  if (/^\s*(pace|theme|embed)\s*$/i.test(name)) plain.searchParams.append(name, value);
}

/** @type {Place[]} */
export let trail = restored ? history.state.trail : [];
let link = restored ? history.state.link : location.href;
let unread = firstLook;
let goingBack = false;
let show = () => {};

/** @param {Place[]} places @param {() => void} shows Shows the trail, after each change. */
export function beginTrail(places, shows) {
  trail = places;
  show = shows;
  if (!framed && !restored) history.replaceState({ trail, floor: trail.length, link, unread }, "");
  follow(trail);
}

/** Note that Python has read the address. */
export function markRead() {
  unread = false;
  if (!framed) history.replaceState({ ...history.state, unread }, "");
}

/** Take the link out of the address bar. */
export function forgetLink() {
  link = undefined;
  settle();
}

/** Show this trail. Python, which asked for it, knows already. @param {Place[]} places */
export function follow(places) {
  const arrived = trail.length && trail[0][0] !== "Sheet" && !same(trail[0], LINKED_GAME);
  if (arrived && !sameStart(trail, places)) link = undefined;
  trail = places;
  show();
  queueMicrotask(settle);
}

/** Show this trail, and tell Python. @param {Place[]} places */
export function go(places) {
  follow(places);
  announce("trail");
}

/** @type {(one: Place[], other: Place[]) => boolean} */
const sameStart = (one, other) => same(one[0]?.slice(0, 2), other[0]?.slice(0, 2));

/** @type {(how: "pushState" | "replaceState", length: number, floor: number) => void} */
function write(how, length, floor) {
  try {
    history[how]({ trail: trail.slice(0, length), floor, link, unread }, "", link ?? plain);
  } catch {
    // Safari refuses a long run of changes. The next one puts it right.
  }
}

/** Bring the browser's history into line. A frame's entries would take over the post's Back. */
function settle() {
  if (goingBack || framed || !history.state) return;
  /** @type {Entry} */
  const { trail: shown, floor } = history.state;
  let shared = 0;
  while (shared < shown.length && same(shown[shared], trail[shared])) shared++;
  if (shared === shown.length - 1 && trail.length > shared) {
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
  while (shared < trail.length) write("pushState", ++shared, lowest);
}

addEventListener("popstate", ({ state }) => {
  if (goingBack) {
    goingBack = false;
    settle();
  } else if (state?.trail) {
    trail = state.trail;
    link = state.link;
    go(trail);
  } else if (linkedPlace()) {
    location.reload(); // Another link was put in the address bar.
  } else if (!framed) {
    write("replaceState", trail.length, trail.length);
  }
});
