// Keeps the form's controls and the stored settings in step.
// euchre3/session/settings.py describes every setting, and the build writes the form from that.
import { $, all, announce, embedded, parameter, release, root } from "../page.js";
import { store } from "../storage/store.js";
import { resolve, sentenceFor } from "./house-rules.js";

/**
 * @import { Rules, RulesTable } from "./house-rules.js"
 * @typedef {HTMLInputElement & Pick<HTMLSelectElement, "add" | "options" | "selectedOptions">} Control
 * @typedef {Record<string, string>} Words Each setting's word, by its name.
 */

/** @type {{ version: number, defaults: Words, words: Words }} */
const { version, defaults, words: WORDS } = release.settings;
export const { ON, OFF, PERSON, BOT } = WORDS;
/** @type {RulesTable} */
export const table = release.rules;

// An embed has a switch of its own for sound, so that it is silent until it is asked.
if (embedded) all("[name=sound]")[0].setAttribute("name", "embed_sound");
const controls = /** @type {Control[]} */ (all("[name]")).filter(({ name }) => name in defaults);

/**
 * Returns a setting's control, or the radio button for one of its words.
 * @type {(name: string, word?: string) => Control}
 */
export const control = (name, word) =>
  /** @type {Control} */ (
    controls.find((each) => each.name === name && (word === undefined || each.value === word))
  );

/** What the address sets, until the player does. @type {Record<string, string | undefined>} */
const overrides = { pace: parameter("pace"), theme: parameter("theme") };

/** The stored text that the form last read, or null if it has written since. @type {unknown} */
let lastRead = null;

/** @param {Control[]} some @returns {Words} */
function wordsOf(some) {
  const wordOf = (/** @type {HTMLInputElement} */ { type, checked, value }) =>
    type === "checkbox" ? (checked ? ON : OFF) : value;
  const inUse = some.filter((each) => !each.matches("[type=radio]:not(:checked)"));
  return Object.fromEntries(inUse.map((each) => [each.name, wordOf(each)]));
}

/** Returns the settings that apply now. */
export const settings = () => wordsOf(controls.filter((each) => !each.disabled));

/** Returns the settings that don't apply now too, such as the name in a bot's seat. */
export const everySetting = () => wordsOf(controls);

/** Returns the keywords of the house rules that the form has for a game. @param {string} game */
const keywordsOf = (game) =>
  Object.keys(table.variants[table.games[game].variant]).filter((key) => control(`${game}.${key}`));

/** Returns a game with those of its house rules that the form has changed. @returns {Rules} */
export function chosenRules(game = settings().game) {
  const now = settings();
  const changed = keywordsOf(game)
    .map((keyword) => [keyword, now[`${game}.${keyword}`]])
    .filter(([keyword, word]) => word && word !== defaults[`${game}.${keyword}`]);
  return { game, rules: Object.fromEntries(changed) };
}

/**
 * Returns whether a menu has this word. The menu of targets lists only the usual ones, so any
 * other number that the rule allows is added to it, in order.
 * @type {(menu: Control, word: string) => boolean}
 */
function offers(menu, word) {
  const options = [...menu.options];
  if (options.some(({ value }) => value === word)) return true;
  const [game, keyword] = menu.name.split(".");
  if (!keyword || resolve(table, { game, rules: { [keyword]: word } }).rules[keyword] !== word) {
    return false;
  }
  const next = options.find(({ value }) => +value > +word);
  menu.add(new Option(word), next);
  return true;
}

/** Sets the controls to these words, skipping any that isn't a choice. */
function setControls(/** @type {Record<string, unknown>} */ words) {
  for (const each of controls) {
    const word = words[each.name];
    if (typeof word !== "string") continue;
    if (each.matches("[type=checkbox]")) each.checked = word === ON;
    else if (each.matches("[type=radio]")) each.checked ||= each.value === word;
    else if (!each.options || offers(each, word)) each.value = word;
  }
}

/** Sets the form to what is stored. A setting that isn't stored takes its default. */
export function readSettings() {
  if (store.get("settings") === lastRead) return; // A name that is being typed is left alone.
  lastRead = store.get("settings");
  for (const words of [defaults, store.read("settings") ?? {}, overrides]) setControls(words);
  enforceDependencies();
  showSettings();
}

/**
 * Stores only the named settings, so a link's overrides and a newer release's keys are left alone.
 * @param {string[]} names
 */
function save(names) {
  const changed = [...names, ...enforceDependencies()];
  if (names.includes("game")) changed.push("game_for_three");
  const words = wordsOf(controls.filter(({ name }) => changed.includes(name)));
  store.set("settings", JSON.stringify({ version, ...store.read("settings"), ...words }));
  for (const name of changed) delete overrides[name];
  lastRead = null;
}

/** Holds each house rule to those that it depends on. Returns the names of any that were reset. */
function enforceDependencies() {
  const reset = [];
  for (const [game, { variant }] of Object.entries(table.games)) {
    for (const keyword of keywordsOf(game)) {
      const { needs, notBelow, standard } = table.variants[variant][keyword];
      const menu = control(`${game}.${keyword}`);
      if (needs) menu.disabled = !control(`${game}.${needs}`)?.checked;
      if (notBelow && holdAtLeast(menu, +control(`${game}.${notBelow}`).value, +standard)) {
        reset.push(menu.name);
      }
    }
  }
  return reset;
}

/**
 * Rules out a menu's numbers below `least`, and returns whether its choice had to be reset. Its
 * first option stands for the standard value, which rises with `least`, and is labeled as that.
 * @type {(menu: Control, least: number, standard: number) => boolean}
 */
function holdAtLeast(menu, least, standard) {
  const [unset, ...numbers] = menu.options;
  for (const option of numbers) {
    const isStandard = +option.value === Math.max(least, standard);
    if (isStandard) unset.text = option.text;
    option.disabled = +option.value < least;
    option.hidden = option.disabled || (isStandard && !option.selected);
  }
  const tooLow = menu.selectedOptions[0].disabled;
  if (tooLow) unset.selected = true;
  return tooLow;
}

/** Shows the parts of the form that apply, sets the page's look, and announces the change. */
function showSettings() {
  const now = settings();
  setControls({ game_for_three: now.game }); // Its menu takes only a three-handed game.
  for (const part of all("[data-game]")) {
    part.hidden = !part.dataset.game?.split(" ").includes(now.game);
  }
  for (const sentence of all("[data-about]")) {
    const [name, word] = `${sentence.dataset.about}`.split(" ");
    sentence.classList.toggle("unchosen", word !== now[name]);
    if (name === "game") sentence.textContent = sentenceFor(table, chosenRules(word));
  }
  for (const part of all(".seat-choice")) {
    const seat = Number(part.dataset.seat);
    part.hidden = !table.games[now.game].seats.includes(seat);
    const hasPerson = !part.hidden && now[`seat${seat}`] === PERSON;
    for (const input of part.querySelectorAll("input")) input.disabled = !hasPerson;
  }
  $("menu-seen").hidden = now.memory_aid !== ON;
  Object.assign(root.dataset, { theme: now.theme, pace: now.pace, largeCards: now.large_cards });
  announce("settings");
}

/** Changes these settings, as the player might have. @param {Words} words */
export function choose(words) {
  setControls(words);
  save(Object.keys(words));
  queueMicrotask(showSettings); // After the work in hand, so that Python isn't entered twice.
}

/** Chooses this game, with these house rules and the standard ones for the rest. */
export function chooseRules(/** @type {Rules} */ { game, rules }) {
  const words = keywordsOf(game).map((keyword) => {
    const name = `${game}.${keyword}`;
    return [name, rules[keyword] ?? defaults[name]];
  });
  choose({ game, ...Object.fromEntries(words) });
}

/** Chooses a game, and a level if one is given. @type {(game: string, level: string) => void} */
export const chooseGame = (game, level) => choose({ game, ...(level && { level }) });

export function startSettings() {
  readSettings();
  document.addEventListener("change", ({ target }) => {
    const changed = controls.find((each) => each === target);
    if (!changed) return;
    save([changed.name]);
    showSettings();
  });
  $("standard-rules").onclick = () => chooseRules({ game: settings().game, rules: {} });
}
