// localStorage that never throws. Keys carry the site's path: projects on one host share storage.
import { home } from "./page.js";

export const prefix = `euchre3:${home.pathname}:`;

function attempt(action, otherwise) {
  try {
    return action(localStorage);
  } catch {
    return otherwise;
  }
}

const stored = (key) => attempt((storage) => storage.getItem(key) ?? undefined);
/** What storage refused. It stands until the page closes, or another tab writes the same key. */
const refused = new Map();

export const store = {
  prefix,
  get(key) {
    const text = stored(prefix + key), kept = refused.get(prefix + key);
    return kept && kept.over === text ? kept.text : text;
  },
  set(key, text) {
    const taken = attempt((storage) => (storage.setItem(prefix + key, text), true), false);
    if (taken) refused.delete(prefix + key);
    else refused.set(prefix + key, { text, over: stored(prefix + key) });
    return taken;
  },
  remove(key) {
    refused.delete(prefix + key);
    attempt((storage) => storage.removeItem(prefix + key));
  },
  names: (start) => [...new Set([...attempt((storage) => Object.keys(storage), []), ...refused.keys()])]
    .filter((key) => key.startsWith(prefix + start))
    .map((key) => key.slice((prefix + start).length)),
  read(key) {
    try {
      return JSON.parse(store.get(key));
    } catch {
      return undefined;
    }
  },
};
