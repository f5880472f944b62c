// The game that the page's parameters ask for, as far as it can be told before Python is up.
// It is euchre3/session/setup.py that deals it, and names any parameter that is bad.
import { parameter, parameterValues, release } from "../page.js";
import { resolve } from "./house-rules.js";
import { labelOf, rulesSaid } from "./line-up.js";

/** @import { Rules } from "./house-rules.js" */

/** @type {string[]} */
const keywords = Object.values(release.rules.variants).flatMap(Object.keys);

export const asksForGame = [...release.gameParameters, ...keywords].some(
  (name) => parameter(name) !== undefined,
);

/** @returns {Rules} */
export function addressRules() {
  const games = Object.keys(release.rules.games);
  const game = parameterValues("game").find((word) => games.includes(word)) ?? games[0];
  const words = keywords.map((keyword) => [keyword, parameter(keyword) ?? ""]);
  return resolve(release.rules, { game, rules: Object.fromEntries(words) });
}

/** Such as "Exchange to 5" and "Need a trump to call". @param {Rules} chosen */
export function titleAndRules({ game, rules }) {
  const [target, ...others] = rulesSaid(game, rules);
  const said = others.join(" · ").replace(/./, (first) => first.toUpperCase());
  return [`${labelOf("game", game)} ${target}`, said];
}
