// Finished games in IndexedDB: each one's save, and a summary that is quick to read.
// Only text is stored. Arguments come as JSON, and several texts go back as lines of one.
import { prefix } from "./store.js";

const TABLES = ["games", "summaries"];

/** @type {<T>(request: IDBRequest<T>) => Promise<T>} */
const done = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/**
 * Do the work in one transaction, so that all of it is kept or none.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(games: IDBObjectStore, summaries: IDBObjectStore) => Promise<T>} work
 */
async function inTransaction(mode, work) {
  const opening = indexedDB.open(`${prefix}history`);
  opening.onupgradeneeded = () => TABLES.map((name) => opening.result.createObjectStore(name));
  const database = await done(opening);
  try {
    const transaction = database.transaction(TABLES, mode, { durability: "strict" });
    const finished = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error ?? new Error("aborted"));
    });
    const [games, summaries] = TABLES.map((name) => transaction.objectStore(name));
    const [result] = await Promise.all([work(games, summaries), finished]);
    return result;
  } finally {
    database.close();
  }
}

/** @param {string} rows An id, a summary and a save for each game. Resolves to the new ids. */
export const add = (rows) =>
  inTransaction("readwrite", async (games, summaries) => {
    const known = new Set(await done(summaries.getAllKeys()));
    const added = [];
    for (const [id, summary, save] of JSON.parse(rows)) {
      if (known.has(id)) continue;
      known.add(id);
      added.push(id);
      games.put(save, id);
      summaries.put(summary, id);
    }
    return added.join("\n");
  });

/** @param {string} ids A list. */
export const remove = (ids) =>
  inTransaction("readwrite", async (games, summaries) => {
    for (const id of JSON.parse(ids)) {
      games.delete(id);
      summaries.delete(id);
    }
  });

export const summaries = () =>
  inTransaction("readonly", async (_, table) => (await done(table.getAll())).join("\n"));

/** @param {string} byId */
export const replaceSummaries = (byId) =>
  inTransaction("readwrite", async (_, table) => {
    for (const [id, summary] of Object.entries(JSON.parse(byId))) table.put(summary, id);
  });

/** @param {string} ids A list, or null for all. */
export const saves = (ids) =>
  inTransaction("readonly", async (games) => {
    /** @type {string[] | null} */
    const wanted = JSON.parse(ids);
    const found = wanted
      ? Promise.all(wanted.map((id) => done(games.get(id))))
      : done(games.getAll());
    return (await found).filter(Boolean).join("\n");
  });
