// Every named control of the start screen and its sheets is a remembered setting.
import { $, all, announce, embedded, parameter, release, root } from "../page.js";
import { store } from "../storage/store.js";
import { sentenceFor } from "./house-rules.js";

/** @typedef {HTMLInputElement & Pick<HTMLSelectElement, "options" | "selectedOptions">} Control */

const VERSION = 1;
// An embed is silent until it is asked, whatever the full page's switch says.
if (embedded) Object.assign($("sound"), { name: "embed_sound", checked: false });
// A derived control only shows or sets others, and isn't remembered itself.
const controls = /** @type {Control[]} */ (all(":is(input, select)[name]:not([data-derived] *)"));

/** @param {string | undefined} name */
const named = (name) => controls.find((control) => control.name === name);

/** @param {Control} control */
function wordOf(control) {
  if (control.type !== "checkbox") return control.value;
  return control.checked ? "on" : "off";
}

/** @type {(some: Control[], word?: (control: Control) => string) => Record<string, string>} */
const byName = (some, word = wordOf) =>
  Object.fromEntries(some.map((control) => [control.name, word(control)]));

const standard = new Map(controls.map((control) => [control, wordOf(control)]));

/** Of each group of radio buttons, only the checked one. */
const inUse = () => controls.filter((each) => each.type !== "radio" || each.checked);

const defaults = byName(inUse());

/** What the address sets, until the player does. @type {Record<string, string | undefined>} */
const overrides = { pace: parameter("pace"), theme: parameter("theme") };

/** The stored text that the form last read, or null if it has written since. @type {unknown} */
let lastRead = null;

/** The settings that apply now. */
export const settings = () => byName(inUse().filter((each) => !each.disabled));

/** A game's house rules that differ from the standard ones, by keyword. */
export function houseRules(game = settings().game) {
  const start = `${game}.`;
  const changed = controls.filter(
    (each) => each.name.startsWith(start) && !each.disabled && wordOf(each) !== standard.get(each),
  );
  return Object.fromEntries(changed.map((each) => [each.name.slice(start.length), wordOf(each)]));
}

/** @param {Record<string, unknown>} words */
function put(words) {
  for (const control of controls) {
    const word = words[control.name];
    if (typeof word !== "string") continue;
    const offered = !control.options || [...control.options].some(({ value }) => value === word);
    if (control.type === "checkbox") control.checked = word === "on";
    else if (control.type === "radio") control.checked ||= control.value === word;
    else if (offered) control.value = word;
  }
}

/**
 * Only what changed is written, so a link's overrides and a newer release's keys are left alone.
 * @param {Control[]} changed
 */
function remember(changed) {
  const words = byName([...changed, ...keepDependencies()]);
  if (Object.keys(words).length) write(words);
  apply();
}

/** @param {Record<string, string>} words */
function write(words) {
  store.set("settings", JSON.stringify({ version: VERSION, ...store.read("settings"), ...words }));
  for (const name of Object.keys(words)) delete overrides[name];
  lastRead = null;
}

/** Set the form to what is stored. A setting that isn't takes its default. */
export function readSettings() {
  if (store.get("settings") === lastRead) return; // A name that is being typed is left alone.
  lastRead = store.get("settings");
  for (const words of [defaults, store.read("settings") ?? {}, overrides]) put(words);
  keepDependencies();
  apply();
}

/** Hold each house rule to what the form says it depends on. Returns those that had to change. */
function keepDependencies() {
  return controls.filter((control) => {
    const { needs, atLeast } = control.dataset;
    if (needs) control.disabled = !named(needs)?.checked;
    if (!atLeast) return false;
    for (const option of control.options) {
      option.disabled = option.value !== "" && Number(option.value) < Number(named(atLeast)?.value);
    }
    const tooLow = control.selectedOptions[0].disabled;
    if (tooLow) control.value = "";
    return tooLow;
  });
}

function apply() {
  const now = settings();
  for (const part of all("[data-game]")) part.hidden = part.dataset.game !== now.game;
  for (const sentence of all("[data-about]")) {
    const [name, value] = `${sentence.dataset.about}`.split(" ");
    sentence.classList.toggle("unchosen", now[name] !== value);
    if (name !== "game") continue;
    sentence.textContent = sentenceFor(release.rules, { game: value, rules: houseRules(value) });
  }
  for (const part of all("[data-for-person]")) {
    const isBot = now[`${part.dataset.forPerson}`] !== "person";
    for (const input of part.querySelectorAll("input")) input.disabled = isBot;
  }
  $("menu-seen").hidden = now.memory_aid !== "on";
  root.dataset.theme = now.theme;
  root.dataset.pace = now.pace;
  root.dataset.largeCards = now.large_cards;
  announce("settings");
}

/** Set these controls, as the player might have. @param {Record<string, string>} words */
export function choose(words) {
  put(words);
  remember(inUse().filter((control) => control.name in words));
}

/**
 * This game, with these house rules and the standard ones for the rest.
 * @type {(game: string, rules?: Record<string, string>) => Record<string, string>}
 */
function wordsFor(game, rules = {}) {
  const start = `${game}.`;
  const some = controls.filter((control) => control.name.startsWith(start));
  const word = (/** @type {Control} */ control) =>
    rules[control.name.slice(start.length)] ?? standard.get(control);
  return { game, ...byName(some, word) };
}

/** @type {(game: string, rules?: Record<string, string>) => void} */
export const chooseRules = (game, rules) => choose(wordsFor(game, rules));

/** @type {(game: string, level: string) => void} With no level, that stays as it is. */
export function chooseGame(game, level) {
  const chosen = { game, ...(level && { level }) };
  put(chosen);
  write(chosen);
  queueMicrotask(apply); // After the work in hand, so that Python isn't entered twice.
}

export function startSettings() {
  readSettings();
  document.addEventListener("change", ({ target }) => {
    const changed = controls.filter((control) => control === target);
    if (changed.length) remember(changed);
  });
  $("standard-rules").onclick = () => chooseRules(settings().game);
}
