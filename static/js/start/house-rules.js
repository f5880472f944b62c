// Works out which rules some words come to, as euchre3/engine/rules.py does.
// The table that it goes by is written by euchre3/site/descriptions.py.

/**
 * @typedef {{ game: string, rules: Record<string, string> }} Rules
 * @typedef {object} HouseRule
 * @property {string} standard
 * @property {string} says What is said of it once it is changed, with # for its number.
 * @property {number} [most] Its highest number. A switch has none.
 * @property {string} [notBelow] The rule whose number it may not be below.
 * @property {string} [needs] The switch that must be on for it to apply.
 * @typedef {object} Game
 * @property {string} title
 * @property {string} variant
 * @property {number[]} seats
 * @property {number[][]} teams The seats that score together.
 * @property {string[]} bots The bot's name for each seat.
 * @property {string[]} company What Deal says of the players, by the number of people.
 * @property {Record<string, string>} fixed The house rules that make it this game.
 * @property {string} sentence
 * @property {{ by: string[], sentence: string }} altered What is said if one of these is changed.
 * @typedef {object} RulesTable
 * @property {Record<string, Game>} games
 * @property {Record<string, Record<string, HouseRule>>} variants
 * @property {Record<string, string>} switchWords The stored word for each way to type one.
 * @property {string} off The stored word for a switch that is off.
 */

/** @type {(table: RulesTable, rule: HouseRule, word: string) => string | undefined} */
function readWord({ switchWords }, { most }, word) {
  if (!most) return Object.hasOwn(switchWords, word) ? switchWords[word] : undefined;
  return /^\d{1,8}$/.test(word) && +word >= 1 && +word <= most ? `${+word}` : undefined;
}

/**
 * Returns the one way to write these rules: their game, and how they differ from its standard ones.
 * The words that can't apply are returned as `refused`.
 * @type {(table: RulesTable, given: Rules) => Rules & { refused: Record<string, string> }}
 */
export function resolve(table, { game, rules: words }) {
  if (!Object.hasOwn(table.games, game)) return { game, rules: {}, refused: words };
  const { variant, fixed } = table.games[game];
  const rows = Object.entries(table.variants[variant]);
  const refused = { ...words };
  /** @type {Record<string, string>} */
  const values = {};
  /** @type {Record<string, string>} */
  const changes = {};
  const dependent = rows.filter(([, rule]) => rule.needs || rule.notBelow);
  for (const [keyword, rule] of [...rows.filter((row) => !dependent.includes(row)), ...dependent]) {
    if (rule.needs && values[rule.needs] === table.off) continue;
    const least = rule.notBelow ? +values[rule.notBelow] : 0;
    const standard = rule.most ? `${Math.max(+rule.standard, least)}` : rule.standard;
    const value = readWord(table, rule, words[keyword]);
    const taken = value !== undefined && !(+value < least);
    if (taken) delete refused[keyword];
    values[keyword] = taken ? value : (fixed[keyword] ?? standard);
    if (values[keyword] !== standard) changes[keyword] = values[keyword];
  }
  const named = Object.entries(table.games).find(([name, each]) => {
    const defining = Object.entries(each.fixed).every(([key, word]) => values[key] === word);
    return each.variant === variant && name !== variant && defining;
  });
  for (const keyword of Object.keys(named?.[1].fixed ?? {})) delete changes[keyword];
  return { game: named?.[0] ?? variant, rules: changes, refused };
}

/** @type {(table: RulesTable, chosen: Rules) => string} */
export const targetOf = (table, { game, rules }) =>
  rules.target ?? table.variants[table.games[game].variant].target.standard;

/**
 * Returns a phrase for each changed house rule but the target, such as "stick the dealer".
 * @type {(table: RulesTable, chosen: Rules) => string[]}
 */
export const rulesSaid = (table, { game, rules }) =>
  Object.entries(table.variants[table.games[game].variant])
    .filter(([keyword]) => keyword !== "target" && keyword in rules)
    .map(([keyword, { says }]) => says.replace("#", rules[keyword]));

/** Returns the start screen's sentence about a game. @type {(table: RulesTable, chosen: Rules) => string} */
export function sentenceFor(table, chosen) {
  const { game, rules } = resolve(table, chosen);
  const { sentence, altered } = table.games[game];
  return altered.by.some((keyword) => keyword in rules) ? altered.sentence : sentence;
}
