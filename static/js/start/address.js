// Reads the game that the page's parameters ask for, to name it while Python loads.
// euchre3/session/setup.py is what deals it, and reports any parameter that is bad.
import { parameter, parameterValues, release } from "../page.js";
import { resolve, rulesSaid, targetOf } from "./house-rules.js";
import { table } from "./settings.js";

/** @import { Rules } from "./house-rules.js" */

/** @type {string[]} */
const given = release.gameParameters.filter(
  (/** @type {string} */ name) => parameter(name) !== undefined,
);

export const asksForGame = given.length > 0;

/** Returns the game that a word such as "two handed" or "2handed" means. @param {string} word */
function gameNamed(word) {
  const letters = word.replace(/[ _-]/g, "").replace("2", "two");
  return Object.keys(table.games).find((game) => game.replace("-", "") === letters);
}

/** @returns {Rules} */
export function addressRules() {
  const named = parameterValues("game").map(gameNamed).find(Boolean);
  const rules = Object.fromEntries(given.map((name) => [name, `${parameter(name)}`]));
  return resolve(table, { game: named ?? release.settings.defaults.game, rules });
}

/** Returns two lines, such as "Exchange to 5" and "Need a trump to call". @param {Rules} chosen */
export function titleAndRules(chosen) {
  const said = rulesSaid(table, chosen).join(" · ");
  const title = `${table.games[chosen.game].title} to ${targetOf(table, chosen)}`;
  return [title, said.replace(/./, (first) => first.toUpperCase())];
}
