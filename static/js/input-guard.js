// The one guard against stray input, by touch, mouse or keyboard. An unsteady hand presses twice,
// and the second press lands on whatever the first one put there. docs/playing.md has the rules.
import { $, all, root } from "./page.js";

/** How long after a press a second one counts as a bounce: at the table, and elsewhere. */
const [TABLE_BOUNCE_MS, PAGE_BOUNCE_MS] = [850, 600];
/** Reading on in a lesson and entering Ask's bids come in quick runs, and put nothing at stake. */
const STEP_BOUNCE_MS = 400;
const STEPS = /^\["(GoOn|EnterMove|StepBack)"/;
/** New buttons on the table ignore presses this long, as the thumb was on its way to the old ones. */
const NEW_BUTTONS_MS = 300;
/** A run of bounces is believed in the end, because someone who keeps pressing means it. */
const PATIENCE_MS = 2000;
const NEAR_PX = 24;
const MOVES_FOCUS = /^(Tab|Arrow.*)$/;
/** A second press on one of these would undo the first. */
const TOGGLES = "[type=checkbox], summary";
const TAKES_TEXT = "textarea, select, input";

/**
 * @typedef {object} Press
 * @property {number} time
 * @property {string} [key] The shortcut, or "Enter" for either key that presses a button.
 * @property {{ x: number, y: number, count: number }} [tap] Its count is 2 in a double click.
 * @property {Element | null} [button]
 */

/**
 * The last press that was let through, and the time of its latest bounce.
 * @type {(Press & { latest: number, box?: DOMRect }) | undefined}
 */
let last;
/** @type {number | undefined} */
let newButtonsTimer;

/** Whether this press is with the same key or on the same spot as the last one. @param {Press} press */
function repeatsLast({ key, tap }) {
  if (!tap) return key === last?.key;
  return Boolean(last?.tap && Math.hypot(tap.x - last.tap.x, tap.y - last.tap.y) < NEAR_PX);
}

/** Whether this is the second half of a double click on the last button. @param {Press} press */
function isDoubleClick({ tap }) {
  const box = last?.box;
  if (!tap || !box || tap.count < 2) return false;
  return tap.x >= box.left && tap.x <= box.right && tap.y >= box.top && tap.y <= box.bottom;
}

/** Whether this press is on one of the STEPS. @param {Press | undefined} press */
function isStep(press) {
  return STEPS.test(press?.button?.getAttribute("data-do") ?? "");
}

/** Whether this press is only a bounce of the last one. @param {Press} press */
function isBounce(press) {
  const { button, key, time } = press;
  if (!last || button?.hasAttribute("data-repeats")) return false;
  if (isDoubleClick(press)) return true;
  if (isStep(last) && isStep(press) && time - last.time >= STEP_BOUNCE_MS) return false;
  const atTable = root.dataset.screen === "table" || Boolean(button?.closest("#table"));
  if (time - last.latest >= (atTable ? TABLE_BOUNCE_MS : PAGE_BOUNCE_MS)) return false;
  // A friend's cards are guarded at every pace, however long the run, and against any key: the
  // focus came to that button by itself.
  if (button?.closest("#hand-over")) return Boolean(key) || repeatsLast(press);
  const acts = atTable
    ? !button?.hasAttribute("data-close")
    : button?.matches(`[data-do], ${TOGGLES}`);
  const patient = time - last.time < PATIENCE_MS;
  return Boolean(acts) && patient && root.dataset.pace !== "instant" && repeatsLast(press);
}

/** @param {Event} event */
function drop(event) {
  event.stopImmediatePropagation();
  event.preventDefault();
}

/** Drop the press if it is a bounce, or else remember it. @type {(event: Event, press: Press) => void} */
function judge(event, press) {
  if (last && isBounce(press)) {
    last.latest = press.time;
    drop(event);
  } else {
    const pressed = press.button?.closest("label") ?? press.button;
    last = { ...press, latest: press.time, box: pressed?.getBoundingClientRect() };
  }
}

/** @param {MouseEvent} event */
function clicked(event) {
  const { clientX: x, clientY: y, detail: count, timeStamp: time } = event;
  const target = /** @type {Element} */ (event.target);
  const button = target.closest(`button, ${TOGGLES}`);
  // A label hands its click on to its control, and that second click is the one to judge.
  if (!button && target.closest("label") && !target.matches(TAKES_TEXT)) return;
  if (count) judge(event, { time, button, tap: { x, y, count } });
  else if (button && event.isTrusted) judge(event, { time, button, key: "Enter" });
  if (button?.closest("[data-guarded] :is(#actions, #aside, #hand-over)")) drop(event);
}

/** @param {KeyboardEvent} event */
function keyPressed(event) {
  const { key, timeStamp: time } = event;
  const target = /** @type {Element} */ (event.target);
  const typing = target.matches(TAKES_TEXT) || event.ctrlKey || event.metaKey || event.altKey;
  const pressesButton = ["Enter", " "].includes(key) && target.closest("button");
  const isShortcut = key.length === 1 && key !== " " && !typing;
  if (MOVES_FOCUS.test(key)) {
    last = undefined; // Whoever moves the focus has chosen where the next press lands.
  } else if (event.repeat && (pressesButton || isShortcut)) {
    if (last) last.latest = time;
    drop(event); // A key that is held down is one press.
  } else if (isShortcut) {
    judge(event, { time, key });
  }
}

/** Let the table's buttons count, and give them the `data-move` that says so. */
function armTable() {
  newButtonsTimer = undefined;
  $("table").removeAttribute("data-guarded");
  for (const button of all("#table [data-soon]")) {
    button.dataset.move = button.dataset.soon;
    delete button.dataset.soon;
  }
}

/**
 * Guard the table's buttons for a moment if they are new. Python calls this after each drawing.
 * @param {boolean} newButtons
 */
export function guardTable(newButtons) {
  if (newButtons) {
    const sinceLastPress = performance.now() - (last?.time ?? Number.NEGATIVE_INFINITY);
    const bounce = isStep(last) ? STEP_BOUNCE_MS : TABLE_BOUNCE_MS;
    const wait = Math.max(NEW_BUTTONS_MS, bounce - sinceLastPress);
    clearTimeout(newButtonsTimer);
    newButtonsTimer = window.setTimeout(armTable, wait);
    $("table").setAttribute("data-guarded", "");
  } else if (newButtonsTimer === undefined) {
    armTable();
  }
}

/** Start guarding. This must come before any other listener for clicks and keys. */
export function guardInput() {
  addEventListener("click", clicked, { capture: true });
  addEventListener("keydown", keyPressed, { capture: true });
}
