// localStorage that never throws. Keys carry the site's path: projects on one host share storage.
import { home } from "../page.js";

export const prefix = `euchre3:${home.pathname}:`;

/**
 * @template T
 * @param {(storage: Storage) => T} action
 * @returns {T | undefined}
 */
function attempt(action) {
  try {
    return action(localStorage);
  } catch {
    return undefined;
  }
}

/** @param {string} key */
const stored = (key) => attempt((storage) => storage.getItem(prefix + key) ?? undefined);

/**
 * What storage refused. It stands until the page closes, or another tab writes the same key.
 * @type {Map<string, {text: string, over: string | undefined}>}
 */
const refused = new Map();

export const store = {
  /** @param {string} key */
  get(key) {
    const text = stored(key);
    const kept = refused.get(key);
    return kept && (kept.over === text || text === undefined) ? kept.text : text;
  },

  /** @type {(key: string, text: string) => boolean} */
  set(key, text) {
    attempt((storage) => storage.setItem(prefix + key, text));
    const over = stored(key);
    if (over === text) refused.delete(key);
    else refused.set(key, { text, over });
    return over === text;
  },

  /** @param {string} key */
  remove(key) {
    refused.delete(key);
    attempt((storage) => storage.removeItem(prefix + key));
  },

  /** @param {string} start */
  names(start) {
    const ours = (attempt(Object.keys) ?? []).filter((key) => key.startsWith(prefix));
    const keys = new Set([...ours.map((key) => key.slice(prefix.length)), ...refused.keys()]);
    return [...keys].filter((key) => key.startsWith(start)).map((key) => key.slice(start.length));
  },

  /** @param {string} key */
  read(key) {
    try {
      return JSON.parse(store.get(key) ?? "");
    } catch {
      return undefined;
    }
  },
};
