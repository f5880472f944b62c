// What only Python uses. It loads beside Python, so that a lost connection can't take it away.
import morphdom from "morphdom";
import { focusOn, home, loadStyles, release } from "./page.js";

export { keepAwake } from "./awake.js";
export { idle, painted } from "./scheduling.js";
export * as history from "./storage/history.js";
export * as room from "./storage/room.js";
export * as cards from "./table/cards.js";
export * as motion from "./table/motion.js";
export * as sound from "./table/sound.js";

/** @type {typeof import("./relay/index.js") | undefined} */
export let relay;
let attempts = 0;

/** Fetch the script and the styles of play across devices. Resolves to whether they came. */
export async function loadRelay() {
  if (relay) return true;
  const folder = new URL(`${release.remote}/`, home);
  const styled = loadStyles(new URL("style.css", folder));
  try {
    // A browser never tries the address of a failed import again, so each try has its own.
    [relay] = await Promise.all([import(`${folder}relay.js#${attempts++}`), styled]);
    return true;
  } catch {
    return false;
  }
}

/** Add a stylesheet, after all the others. @param {string} css */
export function addStyles(css) {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
}

/**
 * Change only what differs between the element's content and this, so that the focus stays put.
 * @type {(target: HTMLElement, html: string) => void}
 */
export function morph(target, html) {
  morphdom(target, `<div>${html}</div>`, { childrenOnly: true });
}

/** What has just been done, and a question about what is to be. */
const NEWS = [".outcome", ".asking"];

/**
 * Change the element's content to this, keeping the focus, the scrolling and what is unfolded.
 * It scrolls only to a new `.problem`, `.outcome` or `.asking`, and to the top for a `.latest` with a new id.
 * A new question's field takes the focus. If the focused control is removed or disabled, the first
 * field in `.takes-focus` takes it, or else the element itself.
 * @param {HTMLElement} target
 * @param {string} html
 */
export function redraw(target, html) {
  const focused = target.contains(document.activeElement);
  const problem = target.querySelector(".problem")?.textContent;
  const news = NEWS.map((selector) => target.querySelector(selector)?.textContent);
  const latest = target.querySelector(".latest")?.id;
  morphdom(target, `<div>${html}</div>`, {
    childrenOnly: true,
    onBeforeElUpdated(shown, wanted) {
      if (shown instanceof HTMLDetailsElement) wanted.toggleAttribute("open", shown.open);
      const typing = shown === document.activeElement && shown.matches("[data-input]:read-write");
      return !typing && !shown.matches("[type=file]");
    },
  });
  const lost =
    !target.contains(document.activeElement) || document.activeElement?.matches(":disabled");
  if (focused && lost) focusOn(target.querySelector(".takes-focus input") ?? target);
  if (target.querySelector(".latest")?.id !== latest) target.scrollTop = 0;
  const line = target.querySelector(".problem:not(:empty)");
  if (line && line.textContent !== problem) line.scrollIntoView(false);
  for (const [index, selector] of NEWS.entries()) {
    const box = target.querySelector(selector);
    if (!box?.textContent || box.textContent === news[index]) continue;
    box.scrollIntoView({ block: "nearest" });
    focusOn(box.querySelector("input"));
  }
}
