// Every named control of the start screen and its panels is a remembered setting.
import { $, announce, parameter, root } from "./page.js";
import { store } from "./store.js";

const VERSION = 1;
const controls = [...document.querySelectorAll("input[name], select[name]")];
const named = (name) => controls.find((control) => control.name === name);
const valueOf = (control) => (control.type === "checkbox" ? (control.checked ? "on" : "off") : control.value);

/** The settings that apply now, by name. */
export function settings() {
  const live = controls.filter((control) => !control.disabled && (control.type !== "radio" || control.checked));
  return Object.fromEntries(live.map((control) => [control.name, valueOf(control)]));
}

/** The chosen game's house rules that differ from the standard ones, by keyword. */
export function houseRules() {
  const start = `${settings().game}.`;
  const changed = controls.filter((control) =>
    control.name.startsWith(start) && !control.disabled && valueOf(control) !== standard.get(control));
  return Object.fromEntries(changed.map((control) => [control.name.slice(start.length), valueOf(control)]));
}

function put(values) {
  for (const control of controls) {
    const value = values[control.name];
    if (typeof value !== "string") continue;
    if (control.type === "checkbox") control.checked = value === "on";
    else if (control.type === "radio") control.checked ||= control.value === value;
    else if (!control.options || [...control.options].some((option) => option.value === value)) control.value = value;
  }
}

/** Only what changed is written, so a link's overrides and a newer release's keys are left alone. */
function remember(changed) {
  const values = Object.fromEntries(changed.map((control) => [control.name, valueOf(control)]));
  store.set("settings", JSON.stringify({ version: VERSION, ...store.read("settings"), ...values }));
  apply();
}

function apply() {
  for (const rules of document.querySelectorAll("[data-variant]")) {
    const game = rules.dataset.variant;
    const lone = named(`${game}.lone_march_points`);
    rules.hidden = game !== settings().game;
    for (const option of lone.options) option.disabled = option.value && +option.value < named(`${game}.march_points`).value;
    if (lone.selectedOptions[0].disabled) lone.value = "";
    lone.disabled = named(`${game}.dummy`)?.checked === false;
  }
  for (const seat of document.querySelectorAll("[data-seat]")) {
    seat.querySelector("input").disabled = seat.querySelector("select").value !== "person";
  }
  $("menu-seen").hidden = settings().memory_aid !== "on";
  root.dataset.theme = settings().theme;
  root.dataset.largeCards = settings().large_cards;
  announce("settings");
}

const standard = new Map(controls.map((control) => [control, valueOf(control)]));

function reset(start) {
  const some = controls.filter((control) => control.name.startsWith(start));
  put(Object.fromEntries(some.map((control) => [control.name, standard.get(control)])));
  remember(some);
}

export function chooseGame(game) {
  put({ game });
  remember(controls.filter((control) => control.name === "game" && control.checked));
}

export function startSettings() {
  put(store.read("settings") ?? {});
  put({ pace: parameter("pace"), theme: parameter("theme") });
  apply();
  document.addEventListener("change", ({ target }) => controls.includes(target) && remember([target]));
  $("standard-rules").onclick = () => reset(`${settings().game}.`);
  $("just-me").onclick = () => reset("seat");
}
