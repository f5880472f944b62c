// Animates the table's cards from where they were. Python says what moves, and this measures where.
import { $, element } from "../page.js";
import { shown, taken } from "./cards.js";

/** @typedef {{ x: number, y: number, width: number }} Spot A card's center and width. */
/** @typedef {{ duration: number, delay?: number }} Timing In milliseconds. */
/** @typedef {Timing & { start: string, end: string, html: string }} Flight */

/**
 * @typedef {object} Plan A Motion as euchre3/web/moving_cards.py describes it. Places are ids.
 * @property {string} comesFrom
 * @property {string} goesTo
 * @property {Flight[]} flights
 * @property {Record<"slide" | "fade" | "turnOver" | "leave", Timing>} timings
 */

const EASE = "cubic-bezier(.2,.8,.2,1)";
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** @type {Map<string, Spot>} */
let before = new Map();

/** Note where the cards are, before the table is drawn again. */
export function noteSpots() {
  before = spotsOfCards();
}

/** Slide each card from its old spot, or have it arrive or leave. @param {string} json A `Plan`. */
export function animate(json) {
  /** @type {Plan} */
  const { comesFrom, goesTo, flights, timings } = JSON.parse(json);
  const reduced = reducedMotion.matches;

  // All is measured before anything moves, or each measure would lay the page out again.
  const ids = [comesFrom, goesTo, ...flights.flatMap(({ start, end }) => [start, end])];
  const places = Object.fromEntries(ids.filter(Boolean).map((id) => [id, spotAt(id)]));
  for (const [card, spot] of spotsOfCards()) {
    const start = before.get(card) ?? places[comesFrom];
    if (start && Math.abs(start.x - spot.x) + Math.abs(start.y - spot.y) < 1) continue;
    const node = shown.get(card)?.node;
    if (reduced) run(node, { opacity: [0, 1] }, timings.fade);
    else if (start) run(node, between(start, spot, spot), timings.slide);
    else run(node, { scale: ["0 1", "1 1"], opacity: [0, 1] }, timings.turnOver);
  }
  for (const { face, node } of taken) {
    const start = before.get(face.card);
    if (!start || !goesTo) continue;
    node.removeAttribute("data-card");
    fly(node, start, reduced ? start : places[goesTo], [1, 1, 0], timings.leave);
  }
  for (const { start, end, html, ...timing } of reduced ? [] : flights) {
    fly(element("div", { innerHTML: html }), places[start], places[end], [0, 1, 1, 1, 0], timing);
  }
}

/** @type {(node: HTMLElement) => Spot} */
function spotOf(node) {
  const box = node.getBoundingClientRect();
  return { x: box.x + box.width / 2, y: box.y + box.height / 2, width: node.offsetWidth };
}

const spotsOfCards = () => new Map([...shown].map(([card, { node }]) => [card, spotOf(node)]));

/** The spot at which cards leave or reach a seat, a pile or the hand. @param {string} id */
function spotAt(id) {
  const pile = ["extra", "kitty"].includes(id) && $(id).firstElementChild;
  const node = pile instanceof HTMLElement && pile.offsetWidth ? pile : $(id);
  const size = ["hand", "upcard"].includes(id) ? 0.8 : 0.4;
  return { ...spotOf(node), width: $("upcard").offsetWidth * size };
}

/**
 * Move an element above the table, and remove it when it lands.
 * @type {(node: HTMLElement, start: Spot, end: Spot, opacity: number[], timing: Timing) => void}
 */
function fly(node, start, end, opacity, timing) {
  const [left, top] = [start.x - start.width / 2, start.y - start.width * 0.7];
  node.style.cssText = `--w:${start.width}px;left:${left}px;top:${top}px`;
  $("flights").append(node);
  const frames = start === end ? { opacity } : { ...between(start, end, start), opacity };
  const animation = node.animate(frames, { ...timing, easing: "ease-in-out", fill: "backwards" });
  animation.onfinish = animation.oncancel = () => node.remove();
}

/** @type {(node: HTMLElement | undefined, frames: PropertyIndexedKeyframes, timing: Timing) => void} */
function run(node, frames, timing) {
  node?.animate(frames, { ...timing, easing: EASE, fill: "backwards" });
}

/**
 * The keyframes from one spot to another, for an element that lies at `rest`.
 * @type {(start: Spot, end: Spot, rest: Spot) => PropertyIndexedKeyframes}
 */
function between(start, end, rest) {
  return {
    translate: [start, end].map(({ x, y }) => `${x - rest.x}px ${y - rest.y}px`),
    scale: [start, end].map(({ width }) => width / (rest.width || 1)),
  };
}
