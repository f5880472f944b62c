// What every part of the shell needs: the page's address, its release, and small DOM helpers.
export const root = document.documentElement;

/** @param {string} id */
export const $ = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {string} selector */
export const all = (selector) =>
  /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);

export const release = JSON.parse($("release").textContent ?? "");
export const home = new URL(".", location.href);
export const embedded = root.hasAttribute("data-embed");
export const framed = window.parent !== window;
export const parameters = [...new URLSearchParams(location.search)];

/** Every value that the address gives this parameter, in lower case. @param {string} name */
export const parameterValues = (name) =>
  parameters
    .filter(([key]) => key.trim().toLowerCase() === name)
    .map(([, word]) => word.trim().toLowerCase());

/** @type {(name: string) => string | undefined} */
export const parameter = (name) => parameterValues(name)[0];

/**
 * An element with these properties. String children become text, never markup.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children
 */
export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return /** @type {HTMLElementTagNameMap[Tag]} */ (made);
}

/** Fetch and apply a stylesheet. It fails with a TypeError, as `import()` does. @param {URL} url */
export function loadStyles(url) {
  if ([...document.styleSheets].some(({ href }) => href === url.href)) return Promise.resolve();
  const link = element("link", { rel: "stylesheet", href: url.href });
  return new Promise((resolve, reject) => {
    link.onload = resolve;
    link.onerror = () => {
      link.remove();
      reject(new TypeError(`${url} didn’t load.`));
    };
    document.head.append(link);
  });
}

let keyboard = false;
let away = false;
for (const type of ["keydown", "pointerdown"]) {
  const note = () => {
    keyboard = type === "keydown";
  };
  addEventListener(type, note, { capture: true });
}
for (const type of ["blur", "focus"]) {
  addEventListener(type, () => {
    away = framed && type === "blur";
  });
}

/**
 * Move the focus: never into a frame that doesn't have it, and with a ring only for keys.
 * @param {HTMLElement | null} target
 */
export function focusOn(target) {
  const options = { preventScroll: true, focusVisible: keyboard };
  if (document.hasFocus() && !away) target?.focus(options);
}

/** @param {"settings" | "routes"} what Tell Python, and any script, that it has changed. */
export function announce(what) {
  document.dispatchEvent(new Event(`euchre3:${what}`));
}
