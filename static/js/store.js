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

export const store = {
  prefix,
  get: (key) => attempt((storage) => storage.getItem(prefix + key) ?? undefined),
  set: (key, text) => attempt((storage) => (storage.setItem(prefix + key, text), true), false),
  remove: (key) => attempt((storage) => storage.removeItem(prefix + key)),
  names: (start) => attempt((storage) => Object.keys(storage), [])
    .filter((key) => key.startsWith(prefix + start))
    .map((key) => key.slice((prefix + start).length)),
  read: (key) => attempt(() => JSON.parse(store.get(key))),
};
