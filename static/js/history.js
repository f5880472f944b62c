// Finished games in IndexedDB: each one's save, and a summary that is quick to read. Only text is stored.
import { prefix } from "./store.js";

const NEARLY_FULL = 0.9;

const done = (request) => new Promise((resolve, reject) => {
  request.onsuccess = () => resolve(request.result);
  request.onerror = () => reject(request.error);
});

/** Do the work in one transaction, so that all of it is kept or none. */
async function inTransaction(mode, work) {
  const opening = indexedDB.open(`${prefix}history`);
  opening.onupgradeneeded = () => ["games", "summaries"].forEach((name) => opening.result.createObjectStore(name));
  const database = await done(opening);
  try {
    const transaction = database.transaction(["games", "summaries"], mode);
    const finished = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error ?? new Error("aborted"));
    });
    const [result] = await Promise.all([work(transaction.objectStore("games"), transaction.objectStore("summaries")), finished]);
    return result;
  } finally {
    database.close();
  }
}

/** `rows` is JSON: an id, a summary and a save for each game. Resolves to how many were new. */
export const add = (rows) => inTransaction("readwrite", async (games, summaries) => {
  const known = new Set(await done(summaries.getAllKeys()));
  const before = known.size;
  for (const [id, summary, save] of JSON.parse(rows)) {
    if (known.has(id)) continue;
    known.add(id);
    games.put(save, id);
    summaries.put(summary, id);
  }
  return known.size - before;
});

export const summaries = () => inTransaction("readonly", async (_, all) => (await done(all.getAll())).join("\n"));
export const game = (id) => inTransaction("readonly", (all) => done(all.get(id)));
export const games = () => inTransaction("readonly", (all) => done(all.getAll()));

export async function nearlyFull() {
  const { usage, quota } = (await navigator.storage?.estimate?.().catch(() => {})) ?? {};
  return usage / quota > NEARLY_FULL;
}
