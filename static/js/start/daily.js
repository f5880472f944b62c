// Works out what the Today's game tile says. It is loaded on demand, as it reads the history.
import { release } from "../page.js";
import { summaries } from "../storage/history.js";
import { store } from "../storage/store.js";
import { table } from "./settings.js";
import { today } from "./today.js";

/** @type {{ version: number, fields: string[] }} */
const { version, fields } = release.summary;

/** Returns a field of a finished game's summary, which is a list of its version and its fields. */
const field = (/** @type {string[]} */ row, /** @type {string} */ name) =>
  row[1 + fields.indexOf(name)];

/** Resolves to the tile's words, or to nothing if the history's summaries don't tell. */
export async function dailyState() {
  const date = today();
  // The saves are read first, because a game leaves them only once the history has it.
  const saves = store.names("game:").map((id) => store.read(`game:${id}`));
  const saved = saves.filter((save) => save?.daily === date).map((save) => save.summary);
  if (saved.some(({ finished }) => !finished)) return "In progress";

  const lines = (await summaries()).split("\n").filter((line) => line.includes(date));
  const rows = lines.map((line) => JSON.parse(line));
  if (rows.some((row) => row[0] > version || field(row, "daily") === undefined)) return undefined;
  const inHistory = rows
    .filter((row) => field(row, "daily") === date)
    .map((row) => table.games[field(row, "game")].title);
  const finished = [...new Set([...inHistory, ...saved.map(({ game }) => game)])];
  if (finished.length === 0) {
    /** @type {string[]} */
    const seen = store.read("dailies-seen")?.seen ?? [];
    return seen.some((each) => each.startsWith(date)) ? "Seen before" : "Not played yet";
  }
  if (finished.length === 1) return `${finished[0]} finished`;
  return `${finished.length} of ${Object.keys(table.games).length} finished`;
}
