// Lines across the top of the page, which stay until they are dismissed or no longer true.
import { $, element } from "./page.js";

/** @type {Map<string, HTMLElement>} */
const said = new Map();

/** @param {string} text The same words are said once, unless they were withdrawn. */
export function notice(text) {
  if (said.has(text)) return;
  const dismiss = element("button", { onclick: () => line.remove() }, "OK");
  const line = element("div", {}, element("p", {}, text), dismiss);
  said.set(text, line);
  $("notices").append(line);
}

/** @param {string} text */
export function withdraw(text) {
  said.get(text)?.remove();
  said.delete(text);
}
