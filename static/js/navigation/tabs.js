// The tabs at the foot of the start screen. Each is a trail of its own, with one place at most.
import { all } from "../page.js";
import { same } from "./trail.js";

/** @import { Place } from "./trail.js" */

const [bar] = all("#start .tabs");

/** @type {(tabs: Element, place: Place) => HTMLElement | undefined} */
const tabIn = (tabs, place) =>
  [...tabs.querySelectorAll("button")].find((tab) =>
    same(JSON.parse(`${tab.dataset.tab}`), [place]),
  );

/** The name of the tab that leads to this place, if one does. @param {Place} [place] */
export const tabName = (place) => place && tabIn(bar, place)?.textContent;

/** A copy for this tab's page, as a dialog puts all else out of reach. @param {Place} place */
export function tabsFor(place) {
  const copy = /** @type {HTMLElement} */ (bar.cloneNode(true));
  copy.querySelector("[aria-current]")?.removeAttribute("aria-current");
  tabIn(copy, place)?.setAttribute("aria-current", "page");
  return copy;
}
