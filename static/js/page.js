// What every part of the shell needs: the page's address, its release, and small DOM helpers.
export const root = document.documentElement;
export const $ = (id) => document.getElementById(id);
export const release = JSON.parse($("release").textContent);
export const home = new URL(".", location.href);
export const embedded = root.hasAttribute("data-embed");
export const framed = window.parent !== window;
export const parameters = [...new URLSearchParams(location.search)];

export function parameter(name) {
  return parameters.find(([key]) => key.trim().toLowerCase() === name)?.[1].trim().toLowerCase();
}

/** An element with these properties. String children become text, never markup. */
export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

let keyboard = false;
addEventListener("keydown", () => (keyboard = true), { capture: true });
addEventListener("pointerdown", () => (keyboard = false), { capture: true });
let away = false;
addEventListener("blur", () => (away = framed));
addEventListener("focus", () => (away = false));

/** Move the focus, never into a frame that doesn't have it, and with a ring only for those who use keys. */
export function focusOn(target) {
  if (document.hasFocus() && !away) target.focus({ preventScroll: true, focusVisible: keyboard });
}

export function announce(event) {
  document.dispatchEvent(new Event(`euchre3:${event}`));
}

const said = new Set();

/** A line across the top until it is dismissed. The same words are said once a visit. */
export function notice(text, label, action) {
  if (said.has(text)) return;
  said.add(text);
  const line = element("div", {}, element("p", {}, text));
  if (label) line.append(element("button", { onclick: action }, label));
  line.append(element("button", { onclick: () => line.remove() }, "OK"));
  $("notices").append(line);
}

export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "text/plain;charset=utf-8" }));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export async function copy(field, button) {
  field.select();
  const label = (button.dataset.label ??= button.textContent);
  try {
    // The older call also works in a frame that has no clipboard permission.
    if (!document.execCommand("copy")) await navigator.clipboard.writeText(field.value);
    button.textContent = "Copied";
  } catch {
    button.textContent = "Selected: now copy it";
  }
  button.focus();
  setTimeout(() => (button.textContent = label), 2500);
}
