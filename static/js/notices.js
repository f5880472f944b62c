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

/**
 * Asks a question, given as markup. Resolves to whether `yes` was pressed rather than No.
 * @type {(question: string, yes: string) => Promise<boolean>}
 */
export function ask(question, yes) {
  const line = element("div", {}, element("p", { innerHTML: question }));
  $("notices").append(line);
  return new Promise((answer) => {
    line.append(
      element("button", { onclick: () => answer(true) }, yes),
      element("button", { onclick: () => answer(false) }, "No"),
    );
  }).finally(() => line.remove());
}

/** @param {string} text */
export function withdraw(text) {
  said.get(text)?.remove();
  said.delete(text);
}
