// Shows the player's saved sets of rules as choices under Options, and names the one in use.
// euchre3/features/rule_sets/ saves and edits them. This much must work before Python is up.
import { notice } from "../notices.js";
import { $, element, focusOn, release } from "../page.js";
import { store } from "../storage/store.js";
import { resolve } from "./house-rules.js";
import { chooseRules, chosenRules, table } from "./settings.js";

/** @typedef {import("./house-rules.js").Rules & { name: string }} RuleSet */

/** @returns {RuleSet[]} */
function savedSets() {
  const { version, sets } = store.read(release.ruleSets.key) ?? {};
  if (version !== release.ruleSets.version || !Array.isArray(sets)) return [];
  return sets.filter((set) => typeof set?.name === "string" && set.rules);
}

/** Returns whether the form has this set's rules, however they are written. @param {RuleSet} set */
const isChosen = (set) =>
  JSON.stringify(resolve(table, set)) === JSON.stringify(resolve(table, chosenRules()));

/** @param {RuleSet} set */
function use(set) {
  const { refused, ...rules } = resolve(table, set);
  if (Object.hasOwn(table.games, set.game) && !Object.keys(refused).length) chooseRules(rules);
  else notice("This version of the game doesn’t have all of these rules.");
}

export function showRuleSets() {
  const sets = savedSets();
  const inUse = sets.find(isChosen);
  $("rule-set-name").replaceChildren(inUse ? element("bdi", {}, inUse.name) : "");

  const choices = $("rule-set-choices");
  const focused = [...choices.children].findIndex((each) => each.matches(":focus"));
  const buttons = sets.map((set) => {
    const ariaPressed = String(isChosen(set));
    return element("button", { ariaPressed, dir: "auto", onclick: () => use(set) }, set.name);
  });
  choices.replaceChildren(...buttons);
  focusOn(buttons[focused]);
}
