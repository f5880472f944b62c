// Keeps one element for each face-up card on the table, so that it can slide from place to place.
import { $, element } from "../page.js";

/**
 * @typedef {object} Face A card as euchre3/web/moving_cards.py describes it.
 * @property {string} card
 * @property {string} holder The id of the element that it lies in.
 * @property {string} html
 * @property {string} bower The label across a bower, which is all of the picture that can change.
 * @property {string} label What a screen reader says.
 * @property {Record<string, string | null>} attributes
 */

/** @typedef {{ face: Face, node: HTMLElement }} Shown */

/** The cards on the table. @type {Map<string, Shown>} */
export let shown = new Map();

/** The cards that the last drawing took off the felt. @type {Shown[]} */
export let taken = [];

export function clear() {
  draw("[]");
  $("flights").replaceChildren();
}

/** Show these cards and no others. @param {string} json A list of `Face`. */
export function draw(json) {
  /** @type {Face[]} */
  const faces = JSON.parse(json);
  const holders = new Map(faces.map(({ card, holder }) => [card, holder]));
  const leaving = [...shown.values()].filter(({ face }) => holders.get(face.card) !== face.holder);
  for (const { face, node } of leaving) {
    node.remove();
    shown.delete(face.card);
  }
  taken = leaving.filter(({ face }) => !holders.has(face.card) && face.holder !== "hand");
  shown = new Map(faces.map((face) => [face.card, { face, node: updated(face) }]));

  const hand = $("hand");
  const inHand = [...shown.values()].filter(({ face }) => face.holder === "hand");
  for (const [index, { node }] of inHand.entries()) {
    if (hand.children[index] !== node) hand.insertBefore(node, hand.children.item(index));
  }
}

/** Bring a card's element up to date, or make one if the card has none. @param {Face} face */
function updated(face) {
  const before = shown.get(face.card);
  const node = before?.node ?? element(face.holder === "hand" ? "button" : "span");
  if (before?.face.bower !== face.bower) node.innerHTML = face.html;
  else if (before.face.label !== face.label) node.lastElementChild?.replaceChildren(face.label);
  for (const [name, value] of Object.entries(face.attributes)) {
    if (!value) node.removeAttribute(name);
    else if (node.getAttribute(name) !== value) node.setAttribute(name, value);
  }
  if (!before && face.holder !== "hand") $(face.holder).append(node);
  return node;
}
