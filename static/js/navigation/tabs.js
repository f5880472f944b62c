// The tabs at the foot of the start screen. Each leads to a stack of one route at most.
import { all } from "../page.js";
import { same } from "./routes.js";

/** @import { Route } from "./routes.js" */

const [bar] = all("#start .tabs");

/** @type {(tabs: Element, route: Route) => HTMLElement | undefined} */
const tabIn = (tabs, route) =>
  [...tabs.querySelectorAll("button")].find((tab) =>
    same(JSON.parse(`${tab.dataset.tab}`), [route]),
  );

/** Return the name of the tab that leads to this route, if one does. @param {Route} [route] */
export const tabName = (route) => route && tabIn(bar, route)?.textContent;

/** Copy the tabs for a tab's page, whose dialog blocks the originals. @param {Route} route */
export function tabsFor(route) {
  const copy = /** @type {HTMLElement} */ (bar.cloneNode(true));
  copy.querySelector("[aria-current]")?.removeAttribute("aria-current");
  tabIn(copy, route)?.setAttribute("aria-current", "page");
  return copy;
}
