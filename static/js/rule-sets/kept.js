// The sets of rules that a player has named. docs/formats.md has the stored form.
import { home, release } from "../page.js";
import { titleAndRules } from "../start/address.js";
import { resolve } from "../start/house-rules.js";
import { store } from "../storage/store.js";
import { RULE_SETS } from "./loading.js";

/**
 * @typedef {import("../start/house-rules.js").Rules} Rules
 * @typedef {Rules & { name: string }} RuleSet
 */

const VERSION = 1;

/** @returns {RuleSet[]} */
export function keptSets() {
  const { version, sets } = store.read(RULE_SETS) ?? {};
  if (version !== VERSION || !Array.isArray(sets)) return [];
  return sets.filter(
    (set) => typeof set?.name === "string" && typeof set.game === "string" && set.rules,
  );
}

/** Returns what went wrong, if anything did. @param {RuleSet[]} sets */
export function keepSets(sets) {
  if (store.read(RULE_SETS)?.version > VERSION) {
    return "Your rules were kept by a newer version of the game. Reload to change them.";
  }
  const stored = store.set(RULE_SETS, JSON.stringify({ version: VERSION, sets }));
  return stored
    ? ""
    : "The browser’s storage is full or blocked, so this lasts only until you leave.";
}

/** As euchre3.engine.players.clean_name, less the cutting short. @param {string} typed */
export const cleanName = (typed) =>
  typed.replace(/[\s\p{Cc}\u202a-\u202e\u2066-\u2069]+/gu, " ").trim();

/** @type {(one: string, other: string) => boolean} */
export const sameName = (one, other) => one.toLowerCase() === other.toLowerCase();

/** @param {string} name */
export const setNamed = (name) => keptSets().find((set) => sameName(set.name, name));

/** Whether they are played alike, however they are written. @type {(one: Rules, other: Rules) => boolean} */
export const sameRules = (one, other) =>
  JSON.stringify(resolve(release.rules, one)) === JSON.stringify(resolve(release.rules, other));

/** @param {Rules} set */
export const described = (set) => titleAndRules(set).filter(Boolean).join(" · ");

/** A game link, with the set's name. @param {RuleSet} set */
export const linkTo = ({ game, rules, name }) =>
  `${home.href}?${new URLSearchParams({ game, ...rules, name })}`;
